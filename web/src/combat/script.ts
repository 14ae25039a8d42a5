// Lays a turn's events out in time. Those that change one unit never change order.
import type { CueSheet } from "../stage/cues";
import { lengthOf, markersOf, type Roles } from "../stage/roles";
import type { Timeline } from "../stage/staging";
import { asCombat, type GameEvent } from "./events";
import { isPrelude, landings } from "./landing";
import type { Acted } from "./wire";

export type Cue<E> =
  | ({ kind: "skill"; ability: string; missed: number[] } & Roles)
  /** Once it is shown, so are the turn's first `told` events. */
  | { kind: "event"; event: E; told: number };

/** A game's say in the timing, in ms. */
export interface Pacing<E> {
  /** Its own events that begin something new, by type. With no `after`, `before` needs something to show. */
  pauses: Record<string, { before: number; after: number }>;
  /** From one action's start to the next's. Without it, each waits for the one before to end. */
  gap?: number;
  /** After the last event is shown. */
  settle: number;
  /** In place of `touched`. */
  targets?(action: Acted, results: E[]): number[];
  /** The unit, if any, that one of its own events says was missed. That counts as a hit. */
  missed?(event: E): number | undefined;
}

const FINALE_MS = 650;
/** Results with no action, such as burning, follow each other this closely, and take at most this long. */
const TICK_MS = 110;
const TICKS_MS = 1500;
/** How far back a result looks for its action. */
const MOST_NESTED = 12;

/** An action's own targets, and any others that it reached; the caster only if there is nobody else. */
export function touched(action: Acted, results: GameEvent[]): number[] {
  const reached = results.flatMap((result) => {
    const event = asCombat(result);
    const own = event && "cause" in event && event.cause.id === action.ability && !event.cause.how;
    return own && "unit" in event && event.type !== "pool" && !isPrelude(event) ? [event.unit] : [];
  });
  const others = reached.filter((unit) => unit !== action.unit);
  const units = [...new Set([...action.targets, ...others])];
  return units.length > 0 ? units : [action.unit];
}

function isVisible(result: GameEvent): boolean {
  const event = asCombat(result);
  return event?.type === "status" || event?.type === "field" ? event.change > 0 : !isPrelude(result);
}

/** Whether a result can only be the doing of this action. */
function comesOf(result: GameEvent, opener: GameEvent): boolean {
  const [event, action] = [asCombat(result), asCombat(opener)];
  if (action?.type !== "action" || !event || !("cause" in event)) return false;
  const { table, id } = event.cause;
  if (table === "statuses" || table === "passives" || id !== action.ability) return false;
  return event.type !== "damage" || event.attacker === action.unit;
}

/**
 * A hook's action, such as a counter, comes in the middle of another. What is left of that other is shown
 * with it, before the counter, unless the counter has changed the same unit.
 */
function beatFor<E extends GameEvent>(result: E, beats: [E, ...E[]][]): E[] | undefined {
  const changes = (event: E) =>
    "unit" in event && "unit" in result && event.unit === result.unit && !isPrelude(event);
  for (const beat of beats.slice(-MOST_NESTED).reverse()) {
    if (comesOf(result, beat[0])) return beat;
    if (beat[0].type !== "action" || !("unit" in result) || beat.slice(1).some(changes)) break;
  }
  return beats.at(-1);
}

/** Splits events into beats: an opener, and the results that follow it. */
function beatsOf<E extends GameEvent>(events: E[], { pauses }: Pacing<E>): [E, ...E[]][] {
  const beats: [E, ...E[]][] = [];
  for (const event of events) {
    const opens = event.type === "action" || event.type === "end" || event.type in pauses;
    const open = opens ? undefined : beatFor(event, beats);
    if (open) open.push(event);
    else beats.push([event]);
  }
  return beats;
}

export function script<E extends GameEvent>(
  events: E[],
  timelineOf: (ability: string) => Timeline,
  pacing: Pacing<E>,
): CueSheet<Cue<E>> {
  const cues: CueSheet<Cue<E>>["cues"] = [];
  const times = new Map<E, number>();
  const changed = new Map<number, number>();
  // When the next action may begin, when the last one first hit, the latest event, and the latest animation.
  let [cursor, struck, shown, busy] = [0, 0, 0, 0];

  const show = (event: E, earliest: number) => {
    const changes = "unit" in event && event.type !== "action" && !isPrelude(event);
    const at = changes ? Math.max(earliest, changed.get(event.unit as number) ?? 0) : earliest;
    if (changes) changed.set(event.unit as number, at);
    times.set(event, at);
    shown = Math.max(shown, at);
  };

  function act(action: E & Acted, results: E[]): void {
    const { ability } = action;
    const targets = (pacing.targets ?? touched)(action, results);
    const roles = { casters: [action.unit, ...action.partners], targets };
    const timeline = timelineOf(ability);
    const markers = markersOf(timeline, roles);
    const lead = Math.min(...[...markers.values()].flat(), lengthOf(timeline, roles));
    // A quick shot doesn't overtake a slow one, but nor does its wait hold up those after it.
    // A counter waits for what it answers.
    const start = Math.max(cursor, struck - lead, changed.get(action.unit) ?? 0);
    const harmed = results.flatMap((result) => {
      const event = asCombat(result);
      return event?.type === "damage" ? [event.unit] : [];
    });
    const missed = results
      .flatMap((event) => pacing.missed?.(event) ?? [])
      .filter((unit) => !harmed.includes(unit));
    cues.push({ kind: "skill", ability, ...roles, missed, at: start });
    show(action, start);
    for (const [index, time] of landings(results, ability, markers, pacing.missed).entries())
      show(results[index] as E, start + time);
    struck = start + lead;
    busy = Math.max(busy, start + lengthOf(timeline, roles));
    cursor = pacing.gap === undefined ? Math.max(busy, shown) : cursor + pacing.gap;
  }

  function pause(opener: E, results: E[]): void {
    const { before, after } = pacing.pauses[opener.type] ?? { before: 0, after: 0 };
    const visible = results.filter(isVisible).length;
    const waits = times.size > 0 && before > 0 && (after > 0 || visible > 0);
    let at = waits ? Math.max(shown + before, busy) : shown;
    show(opener, at);
    at += after;
    for (const event of results) {
      show(event, at);
      if (isVisible(event)) at += Math.min(TICK_MS, TICKS_MS / visible);
    }
    if (after > 0 || visible > 0) cursor = Math.max(cursor, at);
  }

  for (const [opener, ...results] of beatsOf(events, pacing)) {
    if (opener.type === "action") act(opener as E & Acted, results);
    else pause(opener, results);
  }

  const timeOf = (index: number) => times.get(events[index] as E) as number;
  const order = [...events.keys()].sort((a, b) => timeOf(a) - timeOf(b));
  const seen = new Set<number>();
  let told = 0;
  for (const index of order) {
    seen.add(index);
    while (seen.has(told)) told++;
    cues.push({ kind: "event", event: events[index] as E, told, at: timeOf(index) });
  }
  const finale = events.some(({ type }) => type === "end") ? FINALE_MS : 0;
  const length = Math.max(shown + pacing.settle, busy) + finale;
  return { cues: cues.sort((a, b) => a.at - b.at), length };
}
