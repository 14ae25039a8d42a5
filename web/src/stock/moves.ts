// Sorts a seat's moves into the buttons of its dock: one for each skill of each unit that may act.
import type { Aim } from "../combat/aims";
import type { Use } from "../combat/wire";
import type { WireCommand } from "../net/wire";

export type Button = Pick<Use, "unit" | "skill">;

/** An aim's `skill` is its button's place. A view lists its `moves` in the order of the seat's `choices`. */
export function sortMoves(moves: Use[], choices: WireCommand[]) {
  const buttons: Button[] = [];
  const aims = moves.flatMap(({ unit, skill, target, area }, at): (Aim & { command: WireCommand })[] => {
    const known = buttons.findIndex((button) => button.unit === unit && button.skill === skill);
    const command = choices[at];
    return command
      ? [{ skill: known < 0 ? buttons.push({ unit, skill }) - 1 : known, target, area, command }]
      : [];
  });
  return { buttons, aims };
}
