// How far a character is towards its next level.
import { t } from "./text";
import type { Member } from "./wire";

export const progressOf = ({ level_xp, level_span }: Member): number =>
  level_span > 0 ? level_xp / level_span : 1;

export const xpLabel = ({ level_xp: xp, level_span: span }: Member): string =>
  span > 0 ? t("xpOf", { xp, span }) : t("topLevel");
