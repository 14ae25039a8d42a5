// Party on the home page.
import icon from "icon:swords-emblem";
import { api } from "../../net/http";
import type { Cover } from "../../shell/games";
import { chosenPack } from "./campaign/memory";
import { t } from "./cover-text";
import { modes } from "./modes";
import { DUSK } from "./scenery";
import "./theme.css";
import type { CampaignView, PartyCodex } from "./wire";

export default {
  title: () => t("title"),
  tagline: () => t("tagline"),
  icon,
  place: 2,
  accent: "#ffc45e",
  scenery: DUSK,
  quickStart: () => ({ mode: "campaign", summary: t("quickStart") }),
  async progress(game) {
    const { begun, encounter, battles } = (await api.career(game.name, chosenPack(game)?.name))
      .view as CampaignView;
    if (!begun) return null;
    return encounter ? t("progress", { number: encounter.number, count: battles }) : t("won");
  },
  modes,
  describe: ({ battle }, career) => t(career ? "campaign" : battle ? "battle" : "skirmish"),
  subject: async ({ battle }, entries) =>
    battle ? ((await entries()) as PartyCodex).battles.find(({ id }) => id === battle)?.title : undefined,
  online: {
    options: () => ({ mode: "skirmish" }),
    seats: [2, 2],
    sideName: (side) => t(side ? "side1" : "side0"),
    editor: async () => (await import("./setup/RoomOptions")).RoomOptions,
  },
} satisfies Cover;
