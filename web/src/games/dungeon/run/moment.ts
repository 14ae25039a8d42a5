// The run part-way through an update. Events carry the new values, so no rule is repeated here.
import { statsAfter } from "../../../combat/units";
import type { DungeonEvent, DungeonView, RoomView } from "../wire";

/** The script adds two beats of its own: the dice come to rest, and the update is nearly over. */
export type Beat = DungeonEvent | { type: "landed" } | { type: "tail" };

export interface Moment extends DungeonView {
  /** The dice in the air: all of them, or one. */
  rolling: "all" | number | null;
  /** Whether an area is being dealt, and whether a new floor is being announced. */
  dealing: boolean;
  announcing: boolean;
  tail: boolean;
}

export const momentOf = (view: DungeonView): Moment => ({
  ...view,
  rolling: null,
  dealing: false,
  announcing: false,
  tail: false,
});

function withRoom(moment: Moment, at: number, changes: Partial<RoomView>): RoomView[] {
  const room = moment.rooms.find((each) => each.at === at) ?? { at, event: null, state: "revealed" };
  return [...moment.rooms.filter((each) => each !== room), { ...room, ...changes }];
}

function withUnit(
  moment: Moment,
  unit: number,
  changes: Partial<Pick<Moment["hero"], "hp" | "statuses" | "stats">>,
): Moment {
  if (unit === 0) return { ...moment, hero: { ...moment.hero, ...changes } };
  return { ...moment, foe: moment.foe && { ...moment.foe, ...changes } };
}

export function after(moment: Moment, beat: Beat): Moment {
  const { hero } = moment;
  const walking = { stage: "move", foe: null, throw: null, outcome: null } as const;
  switch (beat.type) {
    case "area": {
      const { floor, area } = beat;
      return {
        ...moment,
        ...walking,
        floor,
        area,
        at: 0,
        rooms: [],
        forecasts: [],
        dealing: true,
        announcing: area === 1,
      };
    }
    case "reveal": {
      const rooms = withRoom(moment, beat.at, { event: beat.event });
      return { ...moment, rooms, dealing: false, announcing: false };
    }
    case "move":
      return { ...moment, ...walking, at: beat.at };
    case "cleared":
      return {
        ...moment,
        ...walking,
        rooms: withRoom(moment, beat.at, { state: beat.evaded ? "evaded" : "cleared" }),
      };
    case "foe":
      return { ...moment, stage: "fight", foe: beat.foe, throw: null };
    case "throw":
      return { ...moment, throw: beat.throw, rolling: "all" };
    case "reroll":
      return { ...moment, throw: beat.throw, rolling: beat.die };
    case "landed":
      return { ...moment, rolling: null };
    case "tail":
      return { ...moment, tail: true };
    case "shift":
      return { ...moment, throw: moment.throw && { ...moment.throw, event: beat.face }, outcome: null };
    case "outcome":
      return { ...moment, outcome: beat.outcome };
    case "strike":
      return { ...moment, stage: "fight" };
    case "damage":
    case "heal":
      return withUnit(moment, beat.unit, { hp: beat.hp });
    case "status":
      return withUnit(moment, beat.unit, { statuses: beat.statuses });
    case "pool":
      return withUnit(moment, beat.unit, { stats: statsAfter((beat.unit ? moment.foe : hero)?.stats, beat) });
    case "field":
      return { ...moment, field: beat.field };
    case "resource":
      return { ...moment, hero: { ...hero, [beat.resource]: beat.value } };
    case "level":
      return { ...moment, hero: { ...hero, level: beat.level, dice: beat.dice } };
    case "bag":
      return { ...moment, hero: { ...hero, bag: beat.bag }, found: null };
    case "use":
    case "refresh": {
      const [id, ready] =
        beat.type === "refresh" ? [beat.skill, true] : [beat.table === "skills" && beat.id, false];
      return {
        ...moment,
        hero: {
          ...hero,
          skills: hero.skills.map((skill) => (skill.id === id ? { ...skill, ready } : skill)),
        },
      };
    }
    default:
      return moment;
  }
}
