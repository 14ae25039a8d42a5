// Dungeon on the home page.
import characters from "icon:cowled";
import menu from "icon:dungeon-gate";
import records from "icon:podium";
import icon from "icon:rolling-dices";
import { api } from "../../net/http";
import type { Cover } from "../../shell/games";
import { t } from "./cover-text";
import { chosenPack, GAME } from "./pack";
import { TORCHLIT } from "./scenery/sceneries";
import "./theme.css";

const ICONS = { menu, characters, records };

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icon,
  place: 3,
  accent: "#ff9442",
  scenery: TORCHLIT,
  quickStart: (game) => ({
    request: { game: GAME, career: true, pack: chosenPack(game)?.name },
    summary: t("quickStart"),
  }),
  progress: async (game) => ((await api.career(GAME, chosenPack(game)?.name)).room ? t("underWay") : null),
  modes: () =>
    (["menu", "characters", "records"] as const).map((id) => ({
      id,
      icon: ICONS[id],
      title: t(id),
      blurb: t(`${id}.blurb`),
    })),
  describe: (_, career) => t(career ? "run" : "practice"),
  online: { options: () => ({}), seats: [1, 1] },
} satisfies Cover;
