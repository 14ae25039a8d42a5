// A pack's codex, indexed by id. Every name, icon and description on screen comes from here.
import { CombatCatalog, catalogHook, type Entry, indexed } from "../../combat/catalog";
import type { Cause } from "../../combat/wire";
import type { ShipsCodex } from "./wire";

export class Catalog extends CombatCatalog<ShipsCodex> {
  readonly ship = indexed(this.entries.ships, {
    cost: 0,
    boss: false,
    hp: "",
    slots: 1,
    start: "",
    abilities: [],
    passives: [],
  });
  readonly ability = indexed(this.entries.abilities, {
    phase: "cannon",
    aims_at: "none",
    targets: 0,
    text: "",
    notes: [],
    statuses: [],
  });

  cause(cause: Cause): Entry {
    return cause.table === "ships" ? this.ship(cause.id) : super.cause(cause);
  }
}

export const useCatalog = catalogHook(Catalog);
