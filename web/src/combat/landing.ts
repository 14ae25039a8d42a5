// When each result of one action is shown: the nth marker shows each target's nth hit.
import { asCombat, type GameEvent } from "./events";
import type { Cause } from "./wire";

/** Rolls and crits come before the hit that they decide, and are shown with it. */
export const isPrelude = ({ type }: GameEvent): boolean => type === "roll" || type === "crit";

/** What an action costs is paid as it begins. */
const isCost = (event: GameEvent): boolean => "cause" in event && (event.cause as Cause).how === "cost";

/**
 * A time for each result. Hits left over land on the target's last marker. What isn't a hit comes with
 * its target's latest hit, or, if it befalls someone else, with the result before it.
 */
export function landings<E extends GameEvent>(
  results: E[],
  ability: string,
  markers: Map<number, number[]>,
  missed: (event: E) => number | undefined = () => undefined,
): number[] {
  const hits = new Map<number, number>();
  let previous = markers.size > 0 ? Math.min(...[...markers.values()].flat()) : 0;
  const times = results.map((result) => {
    if (isCost(result)) return 0;
    const event = asCombat(result);
    const unit = missed(result) ?? (event && "unit" in event ? event.unit : -1);
    const cause = event && "cause" in event ? event.cause : null;
    const own = markers.get(unit);
    if (!own || cause?.how || isPrelude(result)) return previous;
    const isHit = !event || ((event.type === "damage" || event.type === "heal") && cause?.id === ability);
    const count = (hits.get(unit) ?? 0) + Number(isHit);
    hits.set(unit, count);
    previous = own[Math.min(Math.max(1, count), own.length) - 1] ?? previous;
    return previous;
  });
  for (let index = results.length - 2; index >= 0; index--)
    if (isPrelude(results[index] as E)) times[index] = times[index + 1] as number;
  return times;
}
