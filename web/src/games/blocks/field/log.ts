// The debug log's lines for an event: above all, how each attack was worked out.
import { amount } from "../../../combat/figures";
import { haltText } from "../../../combat/halts";
import { ownLines } from "../../../combat/log";
import type { Catalog } from "../catalog";
import { rowsText, t } from "../text";
import type { BlocksEvent } from "../wire";

export function logLines(event: BlocksEvent, names: string[], catalog: Catalog): string[] {
  if (event.type === "end") return [];
  if (event.type === "halted") return [haltText(event)];
  if (event.type === "pool" || event.type === "field" || event.type === "intercept")
    return ownLines(event, { catalog, sides: names, sign: (seat) => names[seat] ?? "" }).map(
      ({ text }) => text,
    );
  const name = names[event.unit] ?? "";
  const said = (text: string) => [t("log.said", { name, text })];
  switch (event.type) {
    case "clear": {
      const { combo, points, base, level_bonus, combo_bonus, attack } = event;
      const cleared = t("log.clear", { name, rows: rowsText(event.rows.length), combo, points });
      const breakdown = t("log.breakdown", { base, level: level_bonus, combo: combo_bonus, attack });
      return names.length > 1 ? [cleared, breakdown] : [cleared];
    }
    case "attack":
      return [
        t(`log.${event.outcome}`, { name, target: names[event.target] ?? "", rows: rowsText(event.rows) }),
      ];
    case "cancel":
      return said(t("cancelled", { rows: rowsText(event.rows) }));
    case "status":
      return event.change > 0 ? said(`${catalog.status(event.status).name} +${amount(event.change)}`) : [];
    case "use":
      return said(catalog.power(event.cause).name);
    case "found":
      return said(t("found", { name: catalog.item(event.item).name }));
    case "achievement":
      return said(t("achieved", { name: catalog.achievement(event.achievement).name }));
    case "out":
      return said(t(`out.${event.why}`));
    default:
      return [];
  }
}

export const writeLog = (events: BlocksEvent[], first: number, cast: { names: string[]; catalog: Catalog }) =>
  events
    .slice(first)
    .flatMap((event, index) =>
      logLines(event, cast.names, cast.catalog).map((text) => ({ at: first + index, text })),
    );
