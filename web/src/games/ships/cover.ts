// Ships on the home page.
import icon from "icon:galleon";
import type { Cover } from "../../shell/games";
import { botName } from "../../shell/seats";
import { t } from "./cover-text";
import { firstChallenge, requestFor } from "./ladder";
import { modes, modeTitle } from "./modes";
import { ACCENT, HARBOUR } from "./scenery";

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icon,
  place: 1,
  accent: ACCENT,
  scenery: HARBOUR,
  quickStart() {
    const challenge = firstChallenge();
    return { request: requestFor(challenge), summary: t("quickStart", { bot: botName(challenge.bot) }) };
  },
  modes,
  describe: (options) => modeTitle(options.mode),
  online: {
    options: () => ({ mode: "advanced" }),
    seats: [2, 2],
    sideName: (side) => t(side ? "secondSide" : "firstSide"),
    editor: async () => (await import("./setup/RoomOptions")).RoomOptions,
  },
} satisfies Cover;
