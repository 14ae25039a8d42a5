// Writes combat events as lines of a log, in the chosen language.
import { type Cast, type Glossary, ownCause } from "./catalog";
import { amount, percent } from "./figures";
import { haltText } from "./halts";
import { t } from "./text";
import type {
  Cause,
  CombatEvent,
  Damaged,
  FieldChanged,
  Holding,
  Intercepted,
  PoolChanged,
  Rolled,
  StatusChanged,
} from "./wire";

export interface LogLine {
  tone: "heading" | "deed" | "harm" | "help" | "grave" | "note";
  text: string;
  side?: number;
}

/** Names the cause, unless it is just the action that the line sits under. */
export function because(line: string, cause: Cause, { catalog }: Cast): string {
  const { how, table } = cause;
  if (how === "splash" || how === "reflect" || how === "lifesteal")
    return t("log.because", { line, cause: t(`how.${how}`) });
  if (how) return line;
  const entry = catalog.cause(cause);
  const isHook = ["statuses", "passives", "units"].includes(table) || entry === ownCause(cause, catalog.own);
  return isHook ? t("log.because", { line, cause: entry.name }) : line;
}

/** For a status that gained no stacks. `held` is what is left of it. */
function lossLines(
  { change, cause }: StatusChanged | FieldChanged,
  held: Holding | undefined,
  values: Record<string, string>,
): LogLine[] {
  const note = (text: string): LogLine[] => [{ tone: "note", text }];
  if (!held) return note(t("log.clear", values));
  if (cause.how === "fade") return [];
  if (change < 0) return note(t("log.lose", values));
  return held.lasts == null ? [] : note(t("log.renewed", { ...values, lasts: amount(held.lasts) }));
}

/** Whatever names those in a game's log. */
interface Names {
  catalog: Pick<Glossary, "stat" | "status"> & { cause(cause: Cause): { name: string } | undefined };
  sides: string[];
  sign(unit: number): string;
}

/** The lines for what only a pack's own rules do. `explained` adds the cause to a line. */
export function ownLines(
  event: PoolChanged | FieldChanged | Intercepted,
  { catalog, sides, sign }: Names,
  explained = (line: string) => line,
): LogLine[] {
  if (event.type === "intercept") {
    const { unit, to, cause } = event;
    const values = { unit: sign(unit), to: sign(to ?? unit), cause: catalog.cause(cause)?.name ?? cause.id };
    return [{ tone: "note", text: t(to === null ? "log.stopped" : "log.redirected", values) }];
  }
  const [gained, size] = [event.change > 0, amount(Math.abs(event.change))];
  if (event.type === "pool") {
    const { name: pool, missing } = catalog.stat(event.pool);
    const key = gained ? "log.poolGain" : event.cause.how === "cost" ? "log.poolCost" : "log.poolLoss";
    const text = t(key, { unit: sign(event.unit), pool, amount: size, now: amount(event.amount) });
    const isItsOwnRule = event.cause.table === "stats" && event.cause.id === event.pool;
    return missing ? [] : [{ tone: gained ? "help" : "note", text: isItsOwnRule ? text : explained(text) }];
  }
  const { name: status, harmful } = catalog.status(event.status);
  const values = { unit: event.side === null ? t("field") : (sides[event.side] ?? ""), status, count: size };
  if (gained) return [{ tone: harmful ? "harm" : "help", text: explained(t("log.gain", values)) }];
  const held = event.field.findLast(({ status, side }) => status === event.status && side === event.side);
  return lossLines(event, held, values);
}

function damageText({ lost, absorbed, hp, shield }: Damaged, unit: string): string {
  if (absorbed > 0) return t("log.absorbed", { unit, amount: amount(absorbed), shield: amount(shield) });
  return lost > 0
    ? t("log.damage", { unit, amount: amount(lost), hp: amount(hp) })
    : t("log.unharmed", { unit });
}

function statusLines(event: StatusChanged, cast: Cast): LogLine[] {
  const { name: status, harmful, absorbs } = cast.catalog.status(event.status);
  const values = { unit: cast.sign(event.unit), status, count: amount(Math.abs(event.change)) };
  if (event.change > 0)
    return [{ tone: harmful ? "harm" : "help", text: because(t("log.gain", values), event.cause, cast) }];
  const held = event.statuses.findLast((each) => each.status === event.status);
  // A shield's losses are told with the damage that caused them.
  return held && absorbs && event.change < 0 ? [] : lossLines(event, held, values);
}

/**
 * Only an action's failed chance is news: a success is told by its effect, and passives fail all the time.
 * What it was a chance of is quoted from the row's own description, if just one sentence gives those odds.
 */
function failureLines({ unit, chance, cause }: Rolled, { catalog, sign }: Cast): LogLine[] {
  if (cause.table === "statuses" || cause.table === "passives") return [];
  const { name, text = "" } = catalog.cause(cause);
  const odds = new RegExp(`(?<![\\d.])${percent(chance)}`);
  const [clause, ...others] = text.split(/\.(?: |$)|。/).filter((sentence) => odds.test(sentence));
  const values = { unit: sign(unit), ability: name, chance: percent(chance), clause: clause ?? "" };
  return [{ tone: "note", text: t(clause && others.length === 0 ? "log.failedTo" : "log.failed", values) }];
}

export function combatLines(event: CombatEvent, cast: Cast): LogLine[] {
  const { catalog, sides, sign, name } = cast;
  const line = (tone: LogLine["tone"], text: string) => [{ tone, text }];
  switch (event.type) {
    case "action": {
      const values = {
        unit: [event.unit, ...event.partners].map(name).join(" + "),
        ability: catalog.ability(event.ability).name,
        targets: event.targets.map(sign).join(", "),
      };
      return line("deed", t(event.targets.length > 0 ? "log.aimed" : "log.action", values));
    }
    case "roll":
      return event.passed ? [] : failureLines(event, cast);
    case "crit":
      return line("harm", because(t("log.crit", { factor: amount(event.factor) }), event.cause, cast));
    case "damage":
      return line("harm", because(damageText(event, sign(event.unit)), event.cause, cast));
    case "heal": {
      const text = t("log.heal", {
        unit: sign(event.unit),
        amount: amount(event.amount),
        hp: amount(event.hp),
      });
      return event.amount > 0 ? line("help", because(text, event.cause, cast)) : [];
    }
    case "status":
      return statusLines(event, cast);
    case "pool":
    case "field":
    case "intercept":
      return ownLines(event, cast, (text) => because(text, event.cause, cast));
    case "blocked":
      return line(
        "note",
        t("log.blocked", {
          unit: sign(event.unit),
          status: catalog.status(event.status).name,
          cause: catalog.cause(event.by).name,
        }),
      );
    case "death":
      return line("grave", because(t("log.death", { unit: name(event.unit) }), event.cause, cast));
    case "halted":
      return line("grave", haltText(event));
    case "end":
      return line(
        "heading",
        event.winner === null ? t("log.drawn") : t("log.won", { name: sides[event.winner] ?? "" }),
      );
  }
}

/** The lines of the events from `first` on, each with its event and that event's place. */
export function placedLines<E>(events: E[], first: number, linesOf: (event: E) => LogLine[]) {
  return events
    .slice(first)
    .flatMap((event, index) => linesOf(event).map((line) => ({ ...line, event, at: first + index })));
}
