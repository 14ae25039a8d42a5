// Finds, among the moves that the server lists, the one that the player means.
import type { WireCommand } from "../../../net/wire";
import type { Aim } from "../wire";

export const commandOf = ({ skill, target }: Aim): WireCommand => ({
  verb: "use",
  args: target === null ? [skill] : [skill, target],
});

/** The cards that can be pressed to use a skill: its targets or, if it isn't aimed, its area. */
export const marksOf = (aims: Aim[], skill: number): number[] =>
  aims
    .filter((aim) => aim.skill === skill)
    .flatMap(({ target, area }) => (target === null ? area : [target]));

/** A skill that can go only one way needs no pointing. */
export function aimOf(aims: Aim[], skill: number, pointed: number | null): Aim | undefined {
  const open = aims.filter((aim) => aim.skill === skill);
  return open.length === 1 ? open[0] : open.find(({ target }) => target === pointed);
}
