// The decision owed at this screen: who acts, with what, and with whom.
import { useMemo, useState } from "preact/hooks";
import { type Point, useAiming } from "../../combat/aiming";
import type { BattleView } from "../../combat/wire";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import type { BattleCatalog } from "../catalog";
import type { Turn } from "../edition";
import { actorsOf, handOf, movesOf, optionsOf } from "./options";

const FRIENDLY = ["self", "ally", "allies"];

/** `turn` is null while nothing is owed, or while `auto` answers for the player. */
export function useTurn(
  room: Room,
  view: BattleView,
  catalog: BattleCatalog,
  auto: boolean,
): { turn: Turn | null; point: Point } {
  const { shown } = useStore(room.feed);
  const { seat, choices } = shown;
  const [picked, pickActor] = useState(-1);
  const actors = actorsOf(view, seat);
  const hand = handOf(view.piles, seat, catalog);
  // Any of them could play a card, so with a hand the dock is one actor's at a time.
  const listed = hand.length === 0 ? actors : actors.includes(picked) ? [picked] : actors.slice(0, 1);
  const { options, aims } = useMemo(() => {
    const options = optionsOf(view, listed, hand, catalog);
    return { options, aims: movesOf(view, options, choices) };
  }, [shown, listed.join(), catalog]);
  const attack = aims.find(
    ({ skill }) => !FRIENDLY.includes(catalog.ability(options[skill]?.id ?? "").targets),
  );

  const { aiming, point } = useAiming(room, {
    aims,
    skillCount: Math.max(1, options.length),
    commandOf: ({ command }) => command,
    auto,
    armed: hand.length > 0 && options.length > 0 ? -1 : (attack ?? aims[0])?.skill,
    // A rival's secret choice comes as an update, which must not change the skill in hand.
    decision: view.asking === "plan" ? [view.round, view.phase, seat, actors].join() : undefined,
  });
  if (!aiming) return { turn: null, point };
  const end = choices.find(({ verb }) => verb === "end");
  const turn = {
    ...aiming,
    ...{ view, options, actors, pickActor },
    actor: options[aiming.armed]?.unit ?? listed[0],
    partners: aims.find(({ skill }) => skill === aiming.armed)?.partners ?? [],
    pass: end && (() => aiming.send(end)),
  };
  return { turn, point };
}
