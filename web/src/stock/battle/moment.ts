// The battle part-way through a turn. Events carry the new values, so no rule is repeated here.
import { asCombat } from "../../combat/events";
import { unitAfter } from "../../combat/units";
import type {
  Acted,
  BattleEvent,
  BattleUnit,
  BattleView,
  CardMoved,
  Moved,
  Pile,
  Spot,
  Summoned,
  ZoneEntry,
} from "../../combat/wire";

/** One that has just left a line that closes up is drawn, shrinking, ahead of the slot that it `left`. */
export type Fighter = BattleUnit & { left?: number };

export interface Moment {
  units: Fighter[];
  piles: Pile[];
  round: number;
  order: number[];
  /** Null between turns. */
  actor: number | null;
  action: Acted | null;
  /** The kind of unit whose own hook has just acted. */
  prompted: string | null;
  /** The wave that has just come, if one has. */
  wave: number | null;
}

export const momentOf = ({ units, piles, round, order, asking, asked }: BattleView): Moment => ({
  units,
  piles,
  round,
  order,
  actor: asking === "turn" ? (asked[0] ?? null) : null,
  action: null,
  prompted: null,
  wave: null,
});

function fighterAfter(fighter: Fighter, number: number, event: BattleEvent, actor: number | null): Fighter {
  const own = "unit" in event && event.unit === number;
  switch (event.type) {
    case "round":
      return fighter.left === undefined ? fighter : { ...fighter, left: undefined };
    case "order":
      return { ...fighter, due: event.units.includes(number) };
    case "turn":
      return own && event.skipped_by ? { ...fighter, due: false, plan: null } : fighter;
    case "action":
      // An action out of turn, such as a counter, doesn't use up a turn.
      if (event.unit !== actor) return fighter;
      return own || event.partners.includes(number) ? { ...fighter, due: false, plan: null } : fighter;
    case "mp":
      return own ? { ...fighter, mp: event.mp } : fighter;
    case "limits":
      return own
        ? { ...fighter, hp: event.hp, max_hp: event.max_hp, mp: event.mp, max_mp: event.max_mp }
        : fighter;
    case "intent":
      return own ? { ...fighter, plan: { skill: event.skill, target: event.target } } : fighter;
    case "revive":
      return own ? { ...fighter, alive: true, hp: event.hp } : fighter;
    default:
      return unitAfter(fighter, number, event);
  }
}

const newcomer = ({ side, kind, hp, mp, stats }: Summoned): Fighter => ({
  ...{ side, kind, hp, mp, stats, max_hp: hp, max_mp: mp, zone: null, slot: 0, statuses: [], shield: 0 },
  ...{ alive: true, speed: 0, due: false, stunned: false, picked: false, plan: null, skills: [] },
});

/** Every zone closes up, but for a field with fixed slots. */
function unitsAfter(units: Fighter[], { unit, zone, slot }: Moved, field: ZoneEntry): Fighter[] {
  const mover = units[unit];
  if (!mover) return units;
  const closes = (id: string | null) => id !== null && (id !== field.id || field.closes);
  const left = zone === null && mover.zone === field.id && field.closes ? mover.slot : undefined;
  return units.map((each, number) => {
    if (number === unit) return { ...each, zone, slot, left, picked: false };
    if (each.side !== mover.side || !closes(each.zone)) return each;
    const closed = each.slot - Number(each.zone === mover.zone && each.slot > mover.slot);
    return { ...each, slot: closed + Number(each.zone === zone && closed >= slot) };
  });
}

function pileAfter(pile: Pile, { card, source, to }: CardMoved): Pile {
  const isHere = (spot: Spot | null) => spot?.side === pile.side && spot.zone === pile.zone;
  if (isHere(source) === isHere(to)) return pile;
  if (isHere(to))
    return { ...pile, count: pile.count + 1, cards: card ? pile.cards && [...pile.cards, card] : null };
  const at = pile.cards?.indexOf(card ?? "");
  return { ...pile, count: pile.count - 1, cards: pile.cards?.filter((_, place) => place !== at) ?? null };
}

export function after(before: Moment, event: BattleEvent, field: ZoneEntry): Moment {
  const moment = {
    ...before,
    units: before.units.map((fighter, number) => fighterAfter(fighter, number, event, before.actor)),
  };
  const result = asCombat(event);
  if (result && "cause" in result && result.cause.table === "units") moment.prompted = result.cause.id;
  const afresh = { action: null, prompted: null, wave: null };
  switch (event.type) {
    case "round":
      return { ...moment, ...afresh, round: event.round, actor: null };
    case "order":
      return { ...moment, order: event.units };
    case "turn":
      return { ...moment, ...afresh, actor: event.unit };
    case "action":
      return { ...moment, ...afresh, action: event };
    case "wave":
      return { ...moment, ...afresh, wave: event.wave };
    case "death":
      return { ...moment, order: moment.order.filter((unit) => unit !== event.unit) };
    case "summon":
      return { ...moment, units: [...moment.units.slice(0, event.unit), newcomer(event)] };
    case "move":
      return { ...moment, units: unitsAfter(moment.units, event, field) };
    case "card":
      return { ...moment, piles: moment.piles.map((pile) => pileAfter(pile, event)) };
    default:
      return moment;
  }
}
