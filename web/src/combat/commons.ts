// What belongs to a side or to the whole field, part-way through a turn.
import { asCombat, type GameEvent } from "./events";
import { type OwnNumber, ownNumbers, type Stats, shapeOf } from "./numbers";
import type { FieldHolding, OwnRules, PoolChanged } from "./wire";

/** `changes` are the turn's changes to pools so far. Each names one unit, though its whole side may share it. */
export interface Commons {
  field: FieldHolding[];
  changes: PoolChanged[];
}

export const commonsOf = (view: unknown): Commons => ({
  field: (view as { field?: FieldHolding[] | null }).field ?? [],
  changes: [],
});

export function commonsAfter(commons: Commons, happened: GameEvent): Commons {
  const event = asCombat(happened);
  if (event?.type === "field") return { ...commons, field: event.field };
  return event?.type === "pool" ? { ...commons, changes: [...commons.changes, event] } : commons;
}

/** A unit's number is its place among them. */
export type Members = { side: number; stats?: Stats }[];

/** The pools that a side shares and shows. */
export function sharedNumbers(
  side: number,
  units: Members,
  changes: PoolChanged[],
  own: OwnRules,
): OwnNumber[] {
  return ownNumbers(units.find((unit) => unit.side === side && unit.stats)?.stats, { own })
    .filter((each) => each.entry.shared && ["bar", "chip"].includes(shapeOf(each)))
    .map((each) => {
      const last = changes.findLast(({ pool, unit }) => pool === each.entry.id && units[unit]?.side === side);
      return last ? { ...each, value: last.amount, max: each.max && last.max } : each;
    });
}
