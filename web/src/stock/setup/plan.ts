// One fight being set up: who is on each side, and the options that say so.
import type { Catalog } from "../catalog";

export const SIDES = ["first", "second"] as const;
const GAP = "_";

/** For each side, ids of units or teams. */
export type Lineup = string[][];

/** What the options leave out, or name wrongly, is the pack's own. */
export function lineupOf(options: Record<string, unknown>, { entries }: Catalog): Lineup {
  const known = [GAP, ...[...entries.units, ...entries.teams].map(({ id }) => id)];
  return SIDES.map((side, at) => {
    const given = options[side];
    const ids = typeof given === "string" ? given.split(/[\s,;]+/).filter(Boolean) : [];
    return ids.length > 0 && ids.every((id) => known.includes(id)) ? ids : (entries.sides[at] ?? []);
  });
}

export const optionsOf = ([first = [], second = []]: Lineup) => ({
  mode: "fight",
  first: first.join(),
  second: second.join(),
});

export const unitsOf = (ids: string[], catalog: Catalog): string[] =>
  ids.flatMap((id) => catalog.members(id)).filter((id) => id !== GAP);

export function offeredTo(side: number, { entries }: Catalog) {
  const isOffered = ({ offered }: { offered: string }) => offered === "both" || offered === SIDES[side];
  return { units: entries.units.filter(isOffered), teams: entries.teams.filter(isOffered) };
}

/** Where the usual match is one unit against a team, that side is one hero. */
export function mostOn(side: number, catalog: Catalog): number {
  const { sides, teams, run } = catalog.entries;
  const isTeam = (ids: string[] = []) => teams.some(({ id }) => ids.includes(id));
  return sides[side]?.length === 1 && !isTeam(sides[side]) && isTeam(sides[1 - side]) ? 1 : run.room;
}

/** On a side that is full, the newcomer takes the last place. */
export const joined = (ids: string[], unit: string, side: number, catalog: Catalog): string[] => [
  ...unitsOf(ids, catalog).slice(0, mostOn(side, catalog) - 1),
  unit,
];

export function anySide(side: number, catalog: Catalog): string[] {
  const { units, teams } = offeredTo(side, catalog);
  const size = unitsOf(catalog.entries.sides[side] ?? [], catalog).length;
  const rest = (teams.length > 0 ? teams : units).map(({ id }) => id);
  const count = Math.min(teams.length > 0 ? 1 : size, rest.length);
  return Array.from({ length: count }, () => rest.splice(Math.random() * rest.length, 1)).flat();
}
