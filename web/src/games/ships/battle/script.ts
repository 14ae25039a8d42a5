// Lays a turn's events out in time: wind-up, flight, impact, results. Events never change order.
import { clamp } from "../../../stage/geometry";
import type { Timeline } from "../../../stage/timeline";
import type { Acted, ShipsEvent } from "../wire";

export type Cue =
  | { kind: "windup"; action: Acted; target: number }
  | { kind: "shot"; action: Acted; target: number }
  | { kind: "impact"; action: Acted; target: number; landed: boolean }
  | { kind: "event"; event: ShipsEvent; index: number };

export const WINDUP_MS = 170;
const BANNER_MS = 450;
const SETTLE_MS = 650;
const SINKING_MS = 350;
/** However many ships act, their shots start within about this long. */
const BARRAGE_MS = 4200;

const OPENERS = new Set(["action", "upkeep", "round", "rest", "end", "deploy"]);

/** Splits events into beats: an opener, and the results that follow it. */
function beatsOf(events: ShipsEvent[]): ShipsEvent[][] {
  const beats: ShipsEvent[][] = [];
  for (const event of events) {
    const open = OPENERS.has(event.type) ? undefined : beats.at(-1);
    if (open) open.push(event);
    else beats.push([event]);
  }
  return beats;
}

/** Where the shots go. The order's own targets aren't enough: some abilities name none, and some stray. */
export function destinations(action: Acted, results: ShipsEvent[]): number[] {
  const own = (event: ShipsEvent) =>
    "cause" in event && event.cause.id === action.ability && !event.cause.how;
  const unitsOf = (test: (event: ShipsEvent) => boolean) =>
    results.flatMap((event) => ("unit" in event && test(event) ? [event.unit] : []));
  const struck = unitsOf((event) => event.type === "dodge" || (event.type === "damage" && own(event))).filter(
    (unit) => unit !== action.unit,
  );
  if (struck.length > 0 && !struck.some((unit) => action.targets.includes(unit))) return struck;
  if (action.targets.length > 0) return action.targets;
  const touched = unitsOf((event) => (event.type === "heal" || event.type === "status") && own(event));
  return touched.length > 0 ? [...new Set(touched)] : [action.unit];
}

function weight(event: ShipsEvent): number {
  if (event.type === "status") return event.change > 0 ? 1 : 0;
  return ["damage", "heal", "dodge", "blocked", "death", "disabled"].includes(event.type) ? 1 : 0;
}

export function script(events: ShipsEvent[], flightOf: (ability: string) => number): Timeline<Cue> {
  const cues: Timeline<Cue>["cues"] = [];
  const actions = events.filter(({ type }) => type === "action").length;
  const gap = Math.min(720, BARRAGE_MS / Math.max(1, actions));
  const step = Math.min(110, 2000 / Math.max(1, events.filter(weight).length));
  let index = 0;
  // When the next ship may begin, and when the last event was shown.
  let cursor = 0;
  let shown = 0;
  const show = (event: ShipsEvent, at: number) => {
    shown = Math.max(shown, at);
    cues.push({ kind: "event", event, index: index++, at: shown });
  };

  for (const [opener, ...results] of beatsOf(events) as [ShipsEvent, ...ShipsEvent[]][]) {
    if (opener.type === "action") {
      const targets = destinations(opener, results);
      const flight = flightOf(opener.ability);
      const impact = Math.max(cursor + WINDUP_MS + flight, shown);
      const start = impact - flight - WINDUP_MS;
      cues.push({ kind: "windup", action: opener, target: targets[0] ?? opener.unit, at: start });
      show(opener, start);
      for (const target of targets) {
        const landed = !results.some(
          (event) =>
            (event.type === "dodge" && event.unit === target) ||
            (event.type === "miss" && event.target === target),
        );
        cues.push({ kind: "shot", action: opener, target, at: start + WINDUP_MS });
        cues.push({ kind: "impact", action: opener, target, landed, at: impact });
      }
      shown = impact;
      cursor = start + gap;
    } else if (opener.type === "round") {
      show(opener, index === 0 ? 0 : shown + SETTLE_MS);
      cursor = shown + BANNER_MS;
    } else if (opener.type === "upkeep") {
      show(opener, results.some(weight) ? Math.max(shown, cursor) + 300 : shown);
      cursor = Math.max(cursor, shown);
    } else {
      show(opener, shown);
    }

    const pace = Math.min(
      step,
      (opener.type === "action" ? 360 : 1500) / Math.max(1, results.filter(weight).length),
    );
    for (const event of results) {
      show(event, shown);
      shown += pace * weight(event);
      if (event.type === "death") cursor += clamp(gap - 400, 0, SINKING_MS);
    }
  }

  const eventful = events.some(({ type }) => type === "round");
  const finale = events.some(({ type }) => type === "end") ? SETTLE_MS : 0;
  return { cues: cues.sort((a, b) => a.at - b.at), length: shown + (eventful ? SETTLE_MS + finale : 0) };
}
