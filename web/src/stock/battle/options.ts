// Sorts a seat's choices into the buttons of its dock, and the moves that each can make.
import type { BattleUnit, BattleView, Pile, SkillView } from "../../combat/wire";
import type { WireCommand } from "../../net/wire";
import type { BattleCatalog } from "../catalog";
import type { Move, Option } from "../edition";

export const handOf = (piles: Pile[], side: number | null, catalog: BattleCatalog): string[] =>
  piles.flatMap((pile) => (pile.side === side && catalog.zone(pile.zone).is_hand && pile.cards) || []);

/** Secret choices are made a unit at a time. */
export function actorsOf({ asked, asking, units }: BattleView, seat: number | null): number[] {
  const own = asked.filter((unit) => units[unit]?.side === seat);
  return asking === "plan" ? own.slice(0, 1) : own;
}

/** The view says nothing of a card that has no move, so this is only what the codex shows of why. */
function hindrance(id: string, { mp, stats }: BattleUnit, catalog: BattleCatalog): SkillView["state"] {
  const entry = catalog.ability(id);
  if (entry.notes.length === 0) return "unplayable";
  const prices = catalog.own.costs[`skills.${id}`] ?? [];
  if (prices.some((price) => (stats?.[price.id] ?? price.amount) < price.amount)) return "unaffordable";
  return mp < entry.mp ? "mp" : "dormant";
}

/** The cards come first. Of the skills that cut in, and of a last resort, only those that are open are listed. */
export function optionsOf(
  view: BattleView,
  actors: number[],
  hand: string[],
  catalog: BattleCatalog,
): Option[] {
  return actors.flatMap((unit) => {
    const actor = view.units[unit] as BattleUnit;
    const isOpen = (id: string) => view.moves.some((move) => move.unit === unit && move.skill === id);
    const cards = hand.map((id): Option => {
      return { unit, id, wait: 0, state: isOpen(id) ? "ready" : hindrance(id, actor, catalog) };
    });
    const skills = actor.skills
      .filter(({ id }) => isOpen(id) || (view.asking !== "cut_in" && id !== catalog.lastResort))
      .map((skill): Option => {
        return {
          ...skill,
          unit,
          state: skill.state === "ready" && !isOpen(skill.id) ? "dormant" : skill.state,
        };
      });
    return [...cards, ...skills];
  });
}

/** A view lists its `moves` in the order of the seat's `choices`. A decision that uses no skill is option 0. */
export function movesOf(view: BattleView, options: Option[], choices: WireCommand[]): Move[] {
  if (view.asking === "start" || view.asking === "replacement")
    return choices.map((command) => {
      const area = (command.args ?? []).map(Number);
      return { skill: 0, target: area[0] ?? null, area, partners: [], command };
    });
  return options.flatMap(({ unit, id }, skill) =>
    view.moves.flatMap((move, at) => {
      const command = choices[at];
      return command && move.unit === unit && move.skill === id ? [{ ...move, skill, command }] : [];
    }),
  );
}
