// Adds a match's events up into a few facts about each side.
import type { ShipsEvent, ShipView } from "../wire";

export interface Tally {
  dealt: number;
  healed: number;
  hardest: number;
  /** The ship that dealt the most. */
  best: number | null;
}

/** A side is credited with all that the other side's hulls and shields lost, burning and bombs included. */
export function tally(events: ShipsEvent[], ships: ShipView[], side: number): Tally {
  const own = new Set(ships.filter((ship) => ship.side === side).map(({ ship }) => ship));
  const facts: Tally = { dealt: 0, healed: 0, hardest: 0, best: null };
  const byShip = new Map<number | null, number>();
  for (const event of events) {
    if (event.type === "heal" && own.has(event.unit)) facts.healed += event.amount;
    if (event.type !== "damage" || own.has(event.unit)) continue;
    const harm = event.lost + event.absorbed;
    facts.dealt += harm;
    if (event.attacker === null || !own.has(event.attacker)) continue;
    facts.hardest = Math.max(facts.hardest, harm);
    const total = (byShip.get(event.attacker) ?? 0) + harm;
    if (total > (byShip.get(facts.best) ?? 0)) facts.best = event.attacker;
    byShip.set(event.attacker, total);
  }
  return facts;
}
