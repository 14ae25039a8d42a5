// Whether an ability can be used, in words.
import { costText, usesText } from "../../../combat/Cost";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { ShipView } from "../wire";

export function conditionOf(
  { id, state, wait, uses }: ShipView["abilities"][number],
  catalog: Catalog,
): string {
  const condition = t(`state.${state}`, { wait, cost: costText(`skills.${id}`, catalog) });
  return uses ? `${condition} · ${usesText(uses)}` : condition;
}
