// The first game's hints, each shown at the moment that it applies.
import { wantsHints } from "../../../shell/settings";
import { t } from "../text";
import type { Ordering } from "./ordering";

export function hintFor({ view, question, canUndo }: Ordering): string | null {
  if (!wantsHints("ships") || view.round > 4) return null;
  if (view.round > 2) return canUndo ? null : t("hint.cooldown");
  if (!question) return t("hint.fire");
  if (question.aiming?.aims_at !== "enemy") return null;
  if (canUndo) return t("hint.next");
  return t(matchMedia("(hover: none)").matches ? "hint.touch" : "hint.aim");
}
