// Writes events as lines of the log, in the chosen language.
import type { Cast as CombatCast } from "../../../combat/catalog";
import { percent } from "../../../combat/figures";
import { because, combatLines, type LogLine, placedLines } from "../../../combat/log";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { ShipsEvent } from "../wire";

export type Cast = CombatCast<Catalog>;

export function logLines(event: ShipsEvent, cast: Cast): LogLine[] {
  const { catalog, sides, sign, name } = cast;
  const line = (tone: LogLine["tone"], text: string) => [{ tone, text }];
  switch (event.type) {
    case "deploy":
      return line("deed", t("log.deploy"));
    case "round":
      return [
        {
          tone: "heading",
          side: event.side,
          text: `${t("round", { round: event.round })} · ${sides[event.side]}`,
        },
      ];
    case "rest":
      return line("deed", t("log.rest", { ship: name(event.unit) }));
    case "upkeep":
      return [
        ...line("deed", t("log.upkeep")),
        ...event.stunned.flatMap((ship) => line("note", t("log.satOut", { ship: sign(ship) }))),
      ];
    case "dodge":
      return line("note", t("log.dodge", { ship: sign(event.unit), chance: percent(event.chance) }));
    case "miss":
      return line("note", t("log.miss", { ship: sign(event.target) }));
    case "disabled":
      return line(
        "note",
        t("log.disabled", { ship: sign(event.unit), ability: catalog.ability(event.ability).name }),
      );
    case "death":
      return line("grave", because(t("log.death", { ship: name(event.unit) }), event.cause, cast));
    default:
      return combatLines(event, cast);
  }
}

/** The log from event `first` on. An upkeep in which nothing happened is left out. */
export function writeLog(events: ShipsEvent[], first: number, cast: Cast) {
  const lines = placedLines(events, first, (event) => logLines(event, cast));
  const idle = (index: number) => ["deed", "heading", undefined].includes(lines[index + 1]?.tone);
  return lines.filter(
    ({ event, tone }, index) => !(event.type === "upkeep" && tone === "deed" && idle(index)),
  );
}
