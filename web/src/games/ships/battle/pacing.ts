// The timing of a round. Ships fire over each other, the closer together the more of them there are.
import type { Pacing } from "../../../combat/script";
import type { Acted, ShipsEvent } from "../wire";

const SETTLE_MS = 650;
const LONGEST_GAP_MS = 720;
/** However many ships act, their shots start within about this long. */
const BARRAGE_MS = 4200;
const NO_PAUSE = { before: 0, after: 0 };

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

export function pacing(events: ShipsEvent[]): Pacing<ShipsEvent> {
  const actions = events.filter(({ type }) => type === "action").length;
  return {
    pauses: {
      round: { before: SETTLE_MS, after: 450 },
      upkeep: { before: 300, after: 0 },
      rest: NO_PAUSE,
      deploy: NO_PAUSE,
    },
    gap: Math.min(LONGEST_GAP_MS, BARRAGE_MS / Math.max(1, actions)),
    settle: events.some(({ type }) => type === "round") ? SETTLE_MS : 0,
    targets: destinations,
    missed: (event) =>
      event.type === "dodge" ? event.unit : event.type === "miss" ? event.target : undefined,
  };
}
