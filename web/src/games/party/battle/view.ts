// Party's view, as the stock battle screen reads it.
import type { BattleView } from "../../../combat/wire";
import { FIELD } from "../catalog";
import type { PartyView } from "../wire";

/** Each unit keeps its `FighterView`'s fields too. */
export function battleOf({ field, round, last_round, order, actor, fighters, aims }: PartyView): BattleView {
  const unit = actor ?? -1;
  return {
    ...{ field, round, last_round, order, phase: null, piles: [] },
    asking: actor === null ? "nothing" : "turn",
    asked: actor === null ? [] : [actor],
    units: fighters.map((fighter) => ({
      ...fighter,
      ...{ kind: fighter.character, speed: fighter.real.speed, stunned: fighter.helpless },
      ...{ zone: FIELD.id, picked: false, plan: null },
    })),
    moves: aims.map((aim) => ({ ...aim, unit, skill: fighters[unit]?.skills[aim.skill]?.id ?? "" })),
  };
}
