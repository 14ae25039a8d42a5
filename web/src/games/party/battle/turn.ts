// The turn owed at this screen: who acts, and with whom.
import { type Aiming, type Point, useAiming } from "../../../combat/aiming";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import type { WireCommand } from "../../../net/wire";
import type { Aim, FighterView, PartyView } from "../wire";

/** `armed` is an index into the actor's skills. */
export interface Turn extends Aiming<Aim> {
  view: PartyView;
  actor: FighterView;
  partners: number[];
}

export const commandOf = ({ skill, target }: Aim): WireCommand => ({
  verb: "use",
  args: target === null ? [skill] : [skill, target],
});

/** `turn` is null while nothing is owed, or while `auto` answers for the player. */
export function useTurn(room: Room, auto: boolean): { turn: Turn | null; point: Point } {
  const view = useStore(room.feed).shown.view as PartyView;
  const { aims } = view;
  const actor = view.fighters[view.actor ?? -1];
  const { aiming, point } = useAiming(room, { aims, skillCount: actor?.skills.length ?? 0, commandOf, auto });
  if (!aiming || !actor) return { turn: null, point };
  const partners = aims.find(({ skill }) => skill === aiming.armed)?.partners ?? [];
  return { turn: { ...aiming, view, actor, partners }, point };
}
