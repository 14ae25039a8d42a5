// The battle part-way through a turn. Events carry the new values, so no rule is repeated here.
import { unitAfter } from "../../../combat/units";
import type { Acted, FighterView, PartyEvent, PartyView } from "../wire";

export interface Moment {
  fighters: FighterView[];
  round: number;
  order: number[];
  /** Null during the reckoning. */
  actor: number | null;
  action: Acted | null;
}

export const momentOf = ({ fighters, round, order, actor }: PartyView): Moment => ({
  fighters,
  round,
  order,
  actor,
  action: null,
});

function fighterAfter(fighter: FighterView, event: PartyEvent, actor: number | null): FighterView {
  const own = "unit" in event && event.unit === fighter.unit;
  switch (event.type) {
    case "order":
      return { ...fighter, due: event.units.includes(fighter.unit) };
    case "turn":
      return own && event.skipped_by ? { ...fighter, due: false } : fighter;
    case "action":
      // An action out of turn, such as a counter, doesn't use up a turn.
      if (event.unit !== actor) return fighter;
      return own || event.partners.includes(fighter.unit) ? { ...fighter, due: false } : fighter;
    case "mp":
      return own ? { ...fighter, mp: event.mp } : fighter;
    case "limits":
      return own
        ? { ...fighter, hp: event.hp, max_hp: event.max_hp, mp: event.mp, max_mp: event.max_mp }
        : fighter;
    default:
      return unitAfter(fighter, fighter.unit, event);
  }
}

export function after(before: Moment, event: PartyEvent): Moment {
  const moment = {
    ...before,
    fighters: before.fighters.map((fighter) => fighterAfter(fighter, event, before.actor)),
  };
  switch (event.type) {
    case "round":
      return { ...moment, round: event.round, actor: null, action: null };
    case "order":
      return { ...moment, order: event.units };
    case "turn":
      return { ...moment, actor: event.unit, action: null };
    case "action":
      return { ...moment, action: event };
    case "death":
      return { ...moment, order: moment.order.filter((unit) => unit !== event.unit) };
    default:
      return moment;
  }
}
