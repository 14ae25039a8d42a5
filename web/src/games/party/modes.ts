// The ways to play.
import swords from "icon:crossed-swords";
import scroll from "icon:scroll-unfurled";
import map from "icon:treasure-map";
import { t } from "./cover-text";

export const GAME = "party";

const ICONS = { campaign: map, skirmish: swords, battle: scroll };

export const modes = () =>
  (["campaign", "skirmish", "battle"] as const).map((id) => ({
    id,
    icon: ICONS[id],
    title: t(id),
    blurb: t(`${id}.blurb`),
  }));
