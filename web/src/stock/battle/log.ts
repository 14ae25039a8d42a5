// Writes events as lines of the log, in the chosen language.
import { asCombat } from "../../combat/events";
import { amount } from "../../combat/figures";
import { because, combatLines, type LogLine, placedLines } from "../../combat/log";
import type { BattleEvent, CardMoved, Cause, Moved } from "../../combat/wire";
import type { Cast } from "../edition";
import { t } from "../text";

const note = (text: string): LogLine[] => [{ tone: "note", text }];

/** Only a card that is new, or that leaves play, is news. The rest are seen in the hand. */
function cardLines({ card, source, to, cause }: CardMoved, { catalog }: Cast): LogLine[] {
  const zone = to && catalog.zone(to.zone);
  const isPutAway = cause.table === "skills" && cause.id === card;
  if (!card || !zone || source || isPutAway) return [];
  return note(t("log.card", { card: catalog.ability(card).name, zone: zone.name }));
}

function moveLines({ unit, zone }: Moved, { catalog, name }: Cast): LogLine[] {
  if (zone === null) return [];
  const values = { unit: name(unit), zone: catalog.zone(zone).name };
  return note(t(zone === catalog.field.id ? "log.enters" : "log.moves", values));
}

function logLines(event: BattleEvent, cast: Cast): LogLine[] {
  const { catalog } = cast;
  const by = (key: "log.skipped" | "log.immune", unit: number, cause: Cause) =>
    t(key, { unit: cast.name(unit), cause: catalog.cause(cause).name });
  switch (event.type) {
    case "round":
      return [{ tone: "heading", text: t("round", { round: event.round }) }];
    case "wave":
      return [{ tone: "heading", text: t("wave", { wave: event.wave }) }];
    case "turn":
      return event.skipped_by
        ? [{ tone: "deed", text: by("log.skipped", event.unit, event.skipped_by) }]
        : [];
    case "immune":
      return note(by("log.immune", event.unit, event.by));
    case "mp": {
      if (event.cause.how === "cost" || event.change === 0) return [];
      const gained = event.change > 0;
      const values = { unit: cast.name(event.unit), amount: amount(Math.abs(event.change)) };
      const text = because(t(gained ? "log.mpGain" : "log.mpLoss", values), event.cause, cast);
      return [{ tone: gained ? "help" : "harm", text }];
    }
    case "action": {
      const aimed = ["one", "ally"].includes(catalog.ability(event.ability).targets);
      return combatLines(aimed ? event : { ...event, targets: [] }, cast);
    }
    case "revive":
      return [
        { tone: "help", text: t("log.revived", { unit: cast.name(event.unit), hp: amount(event.hp) }) },
      ];
    case "move":
      return moveLines(event, cast);
    case "card":
      return cardLines(event, cast);
    case "shuffle":
      return note(t("log.shuffled", { zone: catalog.zone(event.zone).name }));
    case "full":
      return note(t("log.full", { zone: catalog.zone(event.zone).name }));
    case "fought":
      return combatLines({ ...event, type: "end" }, cast);
    default: {
      const told = event.type === "halted" ? event : asCombat(event);
      return told ? combatLines(told, cast) : [];
    }
  }
}

/** A run's last fight has one verdict, though the match ends with it. */
export const writeLog = (events: BattleEvent[], first: number, cast: Cast) =>
  placedLines(events, first, (event) =>
    event.type === "end" && events.some(({ type }) => type === "fought") ? [] : logLines(event, cast),
  );
