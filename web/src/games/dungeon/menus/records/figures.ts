// What the records add up to.
import type { DungeonView, RunRecord } from "../../wire";

type Floors = { areas: number }[];

interface Depth {
  floor: number;
  area: number;
}

/** Counts areas from the top. A record from a longer version of the pack is held within this one. */
export function areasTo(floors: Floors, { floor, area }: Depth): number {
  const above = floors.slice(0, Math.max(0, floor - 1)).reduce((sum, { areas }) => sum + areas, 0);
  return above + Math.min(area, floors[floor - 1]?.areas ?? 0);
}

export const everyArea = (floors: Floors): Depth[] =>
  floors.flatMap(({ areas }, above) =>
    Array.from({ length: areas }, (_, at) => ({ floor: above + 1, area: at + 1 })),
  );

export const isRecordOf = (run: RunRecord, { hero, totals }: DungeonView, seed: string | null): boolean =>
  run.seed === seed &&
  run.character === hero.character &&
  Object.entries(totals).every(([name, total]) => run.totals[name as keyof typeof totals] === total);

/** The bests that the newest run beat. A first run has none to beat. */
export function bestsBrokenBy([newest, ...earlier]: RunRecord[]) {
  const beats = (better: (run: RunRecord, other: RunRecord) => boolean) =>
    !!newest && earlier.length > 0 && earlier.every((other) => better(newest, other));
  return {
    depth: beats((run, other) => (run.floor - other.floor || run.area - other.area) > 0),
    time: beats((run, other) => run.ending.won && (!other.ending.won || run.seconds < other.seconds)),
    kills: beats((run, other) => run.totals.kills > other.totals.kills),
    hit: beats((run, other) => run.totals.best_hit > other.totals.best_hit),
    currency: beats((run, other) => run.totals.currency > other.totals.currency),
  };
}

/** Groups the items by name, the commonest first. */
export function commonest<T extends { name: string }>(items: T[]): { item: T; count: number }[] {
  const groups = new Map<string, { item: T; count: number }>();
  for (const item of items) groups.set(item.name, { item, count: (groups.get(item.name)?.count ?? 0) + 1 });
  return [...groups.values()].sort((a, b) => b.count - a.count);
}
