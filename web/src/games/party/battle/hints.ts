// The first battle's hints, each shown at the moment that it applies.
import { wantsHints } from "../../../shell/settings";
import type { Turn } from "../../../stock/edition";
import { GAME } from "../modes";
import { t } from "../text";

export function hintFor({ view, actor = -1, aim, aims }: Turn): string | null {
  if (!wantsHints(GAME) || view.round > 1) return null;
  if (aim?.target === null) return t("hint.use");
  const taken = view.units.filter(
    ({ side, due }, unit) => side === view.units[actor]?.side && !due && unit !== actor,
  ).length;
  if (taken === 0) return t(matchMedia("(hover: none)").matches ? "hint.touch" : "hint.aim");
  if (aims.some(({ partners }) => partners.length > 0)) return t("hint.joint");
  return taken > 4 ? null : t(taken > 2 ? "hint.auto" : "hint.order");
}
