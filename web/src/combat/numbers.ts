// A unit's numbers in the stats and pools that its pack declares.
import type { Glossary } from "./catalog";
import { amount } from "./figures";
import type { StatEntry } from "./wire";

/** A view's `stats`: each value by id, and each pool's maximum as max_ID. */
export type Stats = Record<string, number> | null | undefined;

export interface OwnNumber {
  entry: StatEntry;
  value: number;
  max?: number;
}

/** In the pack's order. */
export function ownNumbers(stats: Stats, { own }: Pick<Glossary, "own">): OwnNumber[] {
  return own.stats.flatMap((entry) =>
    stats && Object.hasOwn(stats, entry.id)
      ? [{ entry, value: stats[entry.id] ?? 0, max: entry.pool ? stats[`max_${entry.id}`] : undefined }]
      : [],
  );
}

/** A pool with no maximum can't be a bar, and one that holds nothing is no part of this unit. */
export function shapeOf({ entry, max }: OwnNumber): StatEntry["shown"] | "none" {
  if (max === 0) return "none";
  return entry.shown === "bar" && max === undefined ? "chip" : entry.shown;
}

/** Those that a unit's own card draws in this shape. A side's pools are drawn once, for the side. */
export const onCard = (stats: Stats, catalog: Pick<Glossary, "own">, shape: "bar" | "chip"): OwnNumber[] =>
  ownNumbers(stats, catalog).filter((each) => !each.entry.shared && shapeOf(each) === shape);

export const numberText = ({ value, max }: OwnNumber): string =>
  max === undefined ? amount(value) : `${amount(value)} / ${amount(max)}`;

/** For a screen reader. */
export const spokenNumbers = (stats: Stats, catalog: Pick<Glossary, "own">): string[] =>
  [...onCard(stats, catalog, "bar"), ...onCard(stats, catalog, "chip")].map(
    (each) => `${each.entry.name} ${numberText(each)}`,
  );
