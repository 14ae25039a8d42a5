// Units part-way through a turn. Events carry the new values, so no rule is repeated here.
import { asCombat, type GameEvent } from "./events";
import type { Stats } from "./numbers";
import type { Holding, PoolChanged } from "./wire";

export interface Unit {
  hp: number;
  shield: number;
  alive: boolean;
  statuses: Holding[];
  stats?: Stats;
}

/** A view leaves out a pool that isn't shown, and the maximum of one that has none. */
export function statsAfter(stats: Stats, { pool, amount, max }: PoolChanged): Stats {
  if (!stats || !Object.hasOwn(stats, pool)) return stats;
  return { ...stats, [pool]: amount, ...(`max_${pool}` in stats && { [`max_${pool}`]: max }) };
}

/** `unit` is number `number`. If the event leaves it alone it keeps its identity, so its card isn't redrawn. */
export function unitAfter<U extends Unit>(unit: U, number: number, happened: GameEvent): U {
  const event = asCombat(happened);
  if (!event || !("unit" in event) || event.unit !== number) return unit;
  switch (event.type) {
    case "damage":
      return { ...unit, hp: event.hp, shield: event.shield };
    case "heal":
      return { ...unit, hp: event.hp };
    case "status":
      return { ...unit, statuses: event.statuses, shield: event.shield };
    case "pool":
      return { ...unit, stats: statsAfter(unit.stats, event) };
    case "death":
      return { ...unit, alive: false, hp: 0 };
    default:
      return unit;
  }
}
