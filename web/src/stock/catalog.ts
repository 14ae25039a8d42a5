// The codex of any game on the stock battle screen, indexed by id, and what its units are called.
import {
  type Cast as CombatCast,
  CombatCatalog,
  catalogHook,
  type Entry,
  indexed,
  namedCast,
  ownCause,
} from "../combat/catalog";
import type { BattleCodex, BattleUnit, Cause } from "../combat/wire";

export class Catalog extends CombatCatalog<BattleCodex> {
  readonly kind = indexed(this.entries.units, {
    text: "",
    hp: 0,
    mp: 0,
    speed: 0,
    stats: {},
    cards: {},
    offered: "no",
    notes: [],
    skills: [],
    passives: [],
  });
  readonly ability = indexed(this.entries.skills, {
    text: "",
    notes: [],
    statuses: [],
    targets: "self",
    cooldown: 0,
    mp: 0,
  });

  /** A kind's row, as TABLE.ID. A game names its table of units as it likes. */
  rowOf(kind: string): string {
    const rows = Object.keys({ ...this.own.notes, ...this.own.gear });
    return rows.find((row) => row.endsWith(`.${kind}`) && !/^(skills|statuses|passives)\./.test(row)) ?? "";
  }

  /** A game's rules may name a row of any of its tables, and the codex has only some. */
  cause(cause: Cause): Entry {
    if (["skills", "statuses", "passives"].includes(cause.table)) return super.cause(cause);
    const own = (this.kind(cause.id) as Entry).missing && ownCause(cause, this.own);
    if (own) return own;
    const { missing: _, ...entry }: Entry = this.kind(cause.id);
    return entry;
  }
}

export const useCatalog = catalogHook(Catalog);

export type Cast = CombatCast<Catalog>;

export function castOf(units: BattleUnit[], catalog: Catalog, sides: string[]): Cast {
  return namedCast(
    units.map(({ kind }) => catalog.kind(kind)),
    catalog,
    sides,
  );
}
