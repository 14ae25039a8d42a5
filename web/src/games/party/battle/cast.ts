// What everyone in a battle is called.
import type { Cast as CombatCast } from "../../../combat/catalog";
import type { Catalog } from "../catalog";
import type { FighterView } from "../wire";

export type Cast = CombatCast<Catalog>;

/** Copies of one character are numbered, across both sides. */
export function castOf(fighters: FighterView[], catalog: Catalog, sides: string[]): Cast {
  const names = fighters.map((fighter) => {
    const copies = fighters.filter(({ character }) => character === fighter.character);
    const { name } = catalog.character(fighter.character);
    return copies.length > 1 ? `${name} ${copies.indexOf(fighter) + 1}` : name;
  });
  const name = (unit: number) => names[unit] ?? "?";
  return { catalog, sides, name, sign: name };
}
