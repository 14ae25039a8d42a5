// Reads a previewed draft as a question to the player, and turns their answer into commands.
import type { Step } from "../../../net/draft";
import type { Previewed } from "../../../net/wire";
import type { Catalog } from "../catalog";
import type { AbilityEntry, ShipsView, ShipView } from "../wire";

export interface Question {
  ship: ShipView;
  slot: number;
  /** Indexes of the abilities that may be picked now. */
  usable: number[];
  /** The ability that a click on a target would use. It isn't in the draft until its first target is. */
  armed: number | null;
  aiming: AbilityEntry | null;
  targetSide: number | null;
  /** Above 0 once an ability that takes several targets has its first. */
  targetsLeft: number;
}

export const abilityAt = (ship: ShipView, index: number, catalog: Catalog): AbilityEntry =>
  catalog.ability(ship.abilities[index]?.id ?? "");

export const needsTarget = ({ aims_at, targets }: AbilityEntry): boolean => aims_at !== "none" && targets > 0;

/** Arms the last cannon, as ships list theirs from light to heavy, so that most orders take one click. */
function likeliest(ship: ShipView, usable: number[], catalog: Catalog): number | null {
  const entry = (index: number) => abilityAt(ship, index, catalog);
  const aimed = usable.filter((index) => needsTarget(entry(index)));
  const hostile = aimed.filter((index) => entry(index).aims_at === "enemy");
  return hostile.findLast((index) => entry(index).phase === "cannon") ?? hostile[0] ?? aimed[0] ?? null;
}

/** Null when the draft is a whole turn. `picked` is the ability that the player has chosen, if any. */
export function questionOf(
  { view, choices }: Previewed,
  picked: number | null,
  catalog: Catalog,
): Question | null {
  const { decision, ships, orders } = view as ShipsView;
  const ship = ships.find(({ ship }) => ship === decision?.ship);
  if (!decision || !ship || choices.length === 0) return null;
  const usable = choices.filter(({ verb }) => verb === "use").map(({ args }) => Number(args?.[0]));
  const armed = picked !== null && usable.includes(picked) ? picked : likeliest(ship, usable, catalog);
  const targetsLeft = decision.targets_wanted;
  const id = targetsLeft > 0 ? orders.at(-1)?.ability : ship.abilities[armed ?? -1]?.id;
  const aiming = id ? catalog.ability(id) : null;
  const targetSide = aiming && (aiming.aims_at === "ally" ? ship.side : 1 - ship.side);
  return { ship, slot: decision.slot, usable, armed, aiming, targetSide, targetsLeft };
}

export const REST: Step = [{ verb: "rest" }];
export const using = (index: number): Step => [{ verb: "use", args: [index] }];

/** Null if the ship isn't on the side being aimed at. */
export function targeting(question: Question | null, target: ShipView): Step | null {
  if (question?.targetSide !== target.side) return null;
  return [...(question.armed === null ? [] : using(question.armed)), { verb: "target", args: [target.ship] }];
}
