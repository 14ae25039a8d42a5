// What everyone in a battle is called.
import { type Cast as CombatCast, namedCast } from "../../../combat/catalog";
import type { Catalog } from "../catalog";
import type { FighterView } from "../wire";

export type Cast = CombatCast<Catalog>;

export function castOf(fighters: FighterView[], catalog: Catalog, sides: string[]): Cast {
  const rows = fighters.map(({ character }) => catalog.character(character));
  return namedCast(rows, catalog, sides);
}
