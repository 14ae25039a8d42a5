// A pack's codex, indexed by id. Every name, icon and description on screen comes from here.
import { CombatCatalog, catalogHook, type Entry, indexed } from "../../combat/catalog";
import type { Cause } from "../../combat/wire";
import type { BackdropEntry, PartyCodex } from "./wire";

export class Catalog extends CombatCatalog<PartyCodex> {
  readonly character = indexed(this.entries.characters, {
    role: "",
    stats: { hp: 0, mp: 0, attack: 0, defense: 0, speed: 0 },
    skills: [],
    passives: [],
  });
  readonly ability = indexed(this.entries.skills, {
    targets: "one",
    mp: 0,
    cooldown: 0,
    level: 1,
    basic: false,
    casters: [],
    text: "",
    notes: [],
    statuses: [],
  });

  cause(cause: Cause): Entry {
    return cause.table === "characters" ? this.character(cause.id) : super.cause(cause);
  }

  backdrop(id: string): BackdropEntry | undefined {
    return this.entries.backdrops.find((row) => row.id === id) ?? this.entries.backdrops[0];
  }

  battleTitle(id: string): string {
    return this.entries.battles.find((row) => row.id === id)?.title ?? id;
  }
}

export const useCatalog = catalogHook(Catalog);
