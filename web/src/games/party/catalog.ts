// A pack's codex, indexed by id. Every name, icon and description on screen comes from here.
import { catalogHook, type Entry, indexed } from "../../combat/catalog";
import type { Cause, ZoneEntry } from "../../combat/wire";
import { BattleCatalog } from "../../stock/catalog";
import { t } from "./cover-text";
import type { PartyCodex } from "./wire";

export const FIELD: ZoneEntry = {
  ...{ id: "field", name: "", icon: "", holds: "units", seen: "everyone" },
  ...{ size: 8, columns: 4, closes: false, is_hand: false },
};

export class Catalog extends BattleCatalog<PartyCodex> {
  readonly zones = [FIELD];
  readonly phases = [{ turns: "speed" as const, side: null }];
  readonly character = indexed(this.entries.characters, {
    role: "",
    stats: { hp: 0, mp: 0, attack: 0, defense: 0, speed: 0 },
    skills: [],
    passives: [],
  });
  readonly kind = this.character;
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

  /** A skirmish has no id. */
  battleTitle(id: string | null): string {
    if (id === null) return t("skirmish");
    return this.entries.battles.find((row) => row.id === id)?.title ?? id;
  }
}

export const useCatalog = catalogHook(Catalog);
