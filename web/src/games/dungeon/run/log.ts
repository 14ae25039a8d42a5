// Writes events as lines of the log, in the chosen language and theme.
import { amount, change } from "../../../combat/figures";
import { haltText } from "../../../combat/halts";
import { type LogLine, ownLines, placedLines } from "../../../combat/log";
import type { Catalog } from "../catalog";
import type { DungeonEvent } from "../wire";
import { wordingOf } from "./text";

function linesOf(event: DungeonEvent, catalog: Catalog): LogLine[] {
  const t = wordingOf(catalog);
  const line = (tone: LogLine["tone"], text: string) => [{ tone, text }];
  switch (event.type) {
    case "area": {
      const { name, areas } = catalog.floor(event.floor);
      return line("heading", `${name} · ${t("areaNumber", { n: event.area, of: areas })}`);
    }
    case "foe":
      return line("deed", catalog.enemy(event.foe.enemy).name);
    case "throw": {
      const faces = event.throw.dice.map(({ faces }) => faces[0]).join(" ");
      return line("note", t(faces ? "log.throw" : "log.fortune", { faces, event: event.throw.event }));
    }
    case "reroll":
      return line(
        "note",
        t(`log.${event.why}`, { faces: event.throw.dice[event.die]?.faces.join("+") ?? "" }),
      );
    case "shift":
      return line("note", t("log.shift", { n: event.face }));
    case "outcome":
      return event.outcome ? [] : line("note", t("nothing"));
    case "answer":
      return event.answer === "miss" || event.answer === "stunned"
        ? line("note", t(`log.${event.answer}`, { name: catalog.enemy(event.enemy).name }))
        : [];
    case "use":
      return line("deed", catalog.cause(event)?.name ?? event.id);
    case "sale":
      return line("deed", t("log.sold", { name: catalog.ware(event.ware).name }));
    case "damage": {
      const text = t(event.unit ? "log.dealt" : "log.hurt", { n: amount(event.lost) });
      const { table, id } = event.cause;
      const cause =
        id === "hunger" && table === "rules" ? catalog.theme.terms.hunger : catalog.cause(event.cause)?.name;
      const named = cause && table !== "characters" ? t("log.because", { line: text, cause }) : text;
      return line(event.unit ? "note" : "harm", named);
    }
    case "heal":
      return event.amount > 0 && event.unit === 0
        ? line("help", `+${amount(event.amount)} ${catalog.resource("hp").name}`)
        : [];
    case "resource": {
      const text = `${change(0, event.change, event.change)} ${catalog.resource(event.resource).name}`;
      return event.change === 0 ? [] : line(event.change > 0 ? "help" : "harm", text);
    }
    case "status": {
      const { name, harmful } = catalog.status(event.status);
      // Only its time has changed.
      if (event.change === 0) return [];
      if (event.change < 0) return line("note", t("log.cured", { name }));
      return event.unit
        ? line("note", t("log.foeStatus", { name }))
        : line(harmful ? "harm" : "help", t("log.status", { name }));
    }
    case "pool":
    case "field":
    case "intercept": {
      const sides = [t("log.hero"), t("log.enemy")];
      return ownLines(event, { catalog, sides, sign: (unit) => sides[unit] ?? "" });
    }
    case "level":
      return line("grave", t(event.up ? "levelUp" : "levelDown", { n: event.level }));
    case "bag": {
      const { name } = catalog.consumable(event.consumable);
      if (event.how === "taken") return line("help", t("log.taken", { name }));
      return event.how === "dropped" || event.how === "lost" ? line("note", t("log.gone", { name })) : [];
    }
    case "cleared":
      return event.evaded ? line("note", t("room.evaded")) : [];
    case "halted":
      return line("grave", haltText(event));
    case "death":
      return line("grave", t(event.unit ? "log.slain" : "log.fallen"));
    default:
      return [];
  }
}

/** The room that each event first shows the hero to be in: a move, or a reveal if the move was blind. */
function arrivals(events: DungeonEvent[]): Map<DungeonEvent, string> {
  const found = new Map<DungeonEvent, string>();
  const known = new Map<number, string>();
  let here = 0;
  for (const event of events) {
    if (event.type === "area") {
      known.clear();
      here = 0;
    }
    if (event.type === "move") here = event.at;
    if (event.type === "reveal") known.set(event.at, event.event);
    const room = known.get(here);
    if (room && (event.type === "move" || event.type === "reveal") && event.at === here)
      found.set(event, room);
  }
  return found;
}

export function writeLog(events: DungeonEvent[], first: number, catalog: Catalog) {
  const rooms = arrivals(events);
  return placedLines(events, first, (event): LogLine[] => {
    const id = rooms.get(event);
    if (!id) return linesOf(event, catalog);
    const { name, enemies } = catalog.event(id);
    // A fight is headed by its enemy.
    return enemies.length > 0 ? [] : [{ tone: "deed", text: name }];
  });
}
