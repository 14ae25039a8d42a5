// Blocks on the home page.
import icon from "icon:cubes";
import type { Cover } from "../../shell/games";
import { t } from "./cover-text";
import { MOST_PLAYERS, modes, requestFor } from "./modes";
import { ACCENT, SKYLINE } from "./scenery";
import "./theme.css";
import type { BlocksView } from "./wire";

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icon,
  place: 4,
  accent: ACCENT,
  scenery: SKYLINE,
  quickStart: () => ({ request: requestFor(["easy"]), summary: t("quickStart") }),
  modes,
  describe: ({ players }) => (players === 1 ? t("solo") : t("players", { count: Number(players ?? 2) })),
  soloEnd: () => t("gameOver"),
  online: {
    options: () => ({}),
    seats: [2, MOST_PLAYERS],
    seated: (options, players) => ({ ...options, players }),
    isOut: (view, seat) => (view as BlocksView).boards[seat]?.place !== null,
    editor: async () => (await import("./menus/Presets")).RoomOptions,
  },
} satisfies Cover;
