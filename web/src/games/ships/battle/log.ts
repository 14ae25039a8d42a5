// Writes events as lines of the log, in the chosen language.
import type { Catalog } from "../catalog";
import { amount, percent } from "../figures";
import { t } from "../text";
import type { Cause, Damaged, ShipsEvent, StatusChanged } from "../wire";

export interface LogLine {
  tone: "heading" | "deed" | "harm" | "help" | "grave" | "note";
  text: string;
  side?: number;
}

export interface Cast {
  catalog: Catalog;
  sides: string[];
  /** "A1", and "A1 Frigate". */
  sign(ship: number): string;
  name(ship: number): string;
}

/** Names the cause, unless it is just the action that the line sits under. */
function because(line: string, cause: Cause, { catalog }: Cast): string {
  const { how, table } = cause;
  if (how === "splash" || how === "reflect" || how === "lifesteal")
    return t("log.because", { line, cause: t(`how.${how}`) });
  if (how || (table !== "statuses" && table !== "passives")) return line;
  return t("log.because", { line, cause: catalog.cause(cause).name });
}

function damageText({ lost, absorbed, hp, shield }: Damaged, ship: string): string {
  if (absorbed > 0) return t("log.absorbed", { ship, amount: amount(absorbed), shield: amount(shield) });
  return lost > 0
    ? t("log.damage", { ship, amount: amount(lost), hp: amount(hp) })
    : t("log.unharmed", { ship });
}

function statusLines(event: StatusChanged, cast: Cast): LogLine[] {
  const { name: status, harmful, absorbs } = cast.catalog.status(event.status);
  const values = { ship: cast.sign(event.unit), status, count: amount(Math.abs(event.change)) };
  if (event.change > 0)
    return [{ tone: harmful ? "harm" : "help", text: because(t("log.gain", values), event.cause, cast) }];
  if (!event.statuses.some((held) => held.status === event.status))
    return [{ tone: "note", text: t("log.clear", values) }];
  // A shield's losses are told with the damage that caused them.
  return absorbs || event.cause.how === "fade" ? [] : [{ tone: "note", text: t("log.lose", values) }];
}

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
    case "action": {
      const values = {
        ship: name(event.unit),
        ability: catalog.ability(event.ability).name,
        targets: event.targets.map(sign).join(", "),
      };
      return line("deed", t(event.targets.length > 0 ? "log.aimed" : "log.action", values));
    }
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
    case "roll":
      return line(
        "note",
        because(
          t(event.passed ? "log.passed" : "log.failed", { chance: percent(event.chance) }),
          event.cause,
          cast,
        ),
      );
    case "crit":
      return line("harm", because(t("log.crit", { factor: amount(event.factor) }), event.cause, cast));
    case "damage":
      return line("harm", because(damageText(event, sign(event.unit)), event.cause, cast));
    case "heal": {
      const text = t("log.heal", {
        ship: sign(event.unit),
        amount: amount(event.amount),
        hp: amount(event.hp),
      });
      return event.amount > 0 ? line("help", because(text, event.cause, cast)) : [];
    }
    case "status":
      return statusLines(event, cast);
    case "blocked":
      return line(
        "note",
        t("log.blocked", {
          ship: sign(event.unit),
          status: catalog.status(event.status).name,
          cause: catalog.cause(event.by).name,
        }),
      );
    case "death":
      return line("grave", because(t("log.death", { ship: name(event.unit) }), event.cause, cast));
    case "end":
      return line(
        "heading",
        event.winner === null ? t("log.drawn") : t("log.won", { name: sides[event.winner] ?? "" }),
      );
    default:
      return [];
  }
}

/** The log of `events`, each line keyed by its place. An upkeep in which nothing happened is left out. */
export function writeLog(events: ShipsEvent[], first: number, cast: Cast): (LogLine & { key: string })[] {
  const lines = events.slice(first).flatMap((event, index) =>
    logLines(event, cast).map((line, part) => ({
      ...line,
      key: `${first + index}.${part}`,
      upkeep: event.type === "upkeep" && part === 0,
    })),
  );
  return lines.filter(
    ({ upkeep }, index) => !upkeep || !["deed", "heading", undefined].includes(lines[index + 1]?.tone),
  );
}
