// Writes events as lines of the log, in the chosen language.
import { amount } from "../../../combat/figures";
import { because, combatLines, type LogLine, placedLines } from "../../../combat/log";
import type { Cause } from "../../../combat/wire";
import { t } from "../text";
import type { PartyEvent } from "../wire";
import type { Cast } from "./cast";

export function logLines(event: PartyEvent, cast: Cast): LogLine[] {
  const note = (key: "log.skipped" | "log.immune", unit: number, by: Cause) =>
    t(key, { unit: cast.name(unit), cause: cast.catalog.cause(by).name });
  switch (event.type) {
    case "round":
      return [{ tone: "heading", text: t("round", { round: event.round }) }];
    case "order":
    case "limits":
      return [];
    case "turn":
      return event.skipped_by
        ? [{ tone: "deed", text: note("log.skipped", event.unit, event.skipped_by) }]
        : [];
    case "immune":
      return [{ tone: "note", text: note("log.immune", event.unit, event.by) }];
    case "mp": {
      if (event.cause.how === "cost" || event.change === 0) return [];
      const gained = event.change > 0;
      const values = { unit: cast.name(event.unit), amount: amount(Math.abs(event.change)) };
      const text = because(t(gained ? "log.mpGain" : "log.mpLoss", values), event.cause, cast);
      return [{ tone: gained ? "help" : "harm", text }];
    }
    case "action": {
      const aimed = ["one", "ally"].includes(cast.catalog.ability(event.ability).targets);
      return combatLines(aimed ? event : { ...event, targets: [] }, cast);
    }
    default:
      return combatLines(event, cast);
  }
}

export const writeLog = (events: PartyEvent[], first: number, cast: Cast) =>
  placedLines(events, first, (event) => logLines(event, cast));
