// Finds, among the moves that the server lists, the one that the player means.

/** `skill` is its place among those on offer. A skill that isn't aimed has no `target`. */
export interface Aim {
  skill: number;
  target: number | null;
  area: number[];
}

/** The cards that can be pressed to use a skill: its targets or, if it isn't aimed, its area. */
export const marksOf = (aims: Aim[], skill: number): number[] =>
  aims
    .filter((aim) => aim.skill === skill)
    .flatMap(({ target, area }) => (target === null ? area : [target]));

/** A skill that can go only one way needs no pointing. */
export function aimOf<A extends Aim>(aims: A[], skill: number, pointed: number | null): A | undefined {
  const open = aims.filter((aim) => aim.skill === skill);
  return open.length === 1 ? open[0] : open.find(({ target }) => target === pointed);
}
