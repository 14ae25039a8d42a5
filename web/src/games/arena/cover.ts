// Arena on the home page.
import icon from "icon:sword-clash";
import type { Cover } from "../../shell/games";
import { t } from "./cover-text";
import { MOST_A_SIDE, matchRequest, modes } from "./modes";
import { ACCENT, GROVE } from "./scenery";
import "./theme.css";

/** How many seats each side has. The first side's come first. */
function sizes({ players, first, second }: Record<string, unknown>) {
  const [ours, theirs] = [first, second].map((side) => (Array.isArray(side) ? side.length : 0)) as [
    number,
    number,
  ];
  const seats = Number(players) || (ours || theirs || 1) + (theirs || ours || 1);
  const size = ours || (theirs ? seats - theirs : Math.ceil(seats / 2));
  return { first: size, second: seats - size };
}

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icon,
  place: 5,
  accent: ACCENT,
  scenery: GROVE,
  quickStart: () => ({ request: matchRequest([], ["easy"]), summary: t("quickStart") }),
  modes,
  describe: (options) => (options.mode === "practice" ? t("practice") : t("sides", sizes(options))),
  sideOf: (options, seat) => Number(seat >= sizes(options).first),
  temporary: (options) => options.mode === "practice",
  online: {
    options: () => ({}),
    seats: [2, 2 * MOST_A_SIDE],
    seated: (options, players) => ({ ...options, players }),
    editor: async () => (await import("./menus/Ground")).RoomOptions,
  },
} satisfies Cover;
