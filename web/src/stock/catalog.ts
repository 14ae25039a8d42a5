// The codex of any game on the stock battle screen, indexed by id.
import { CombatCatalog, catalogHook, type Entries, type Entry, indexed, ownCause } from "../combat/catalog";
import type { BackdropEntry, BattleCodex, BattleSkill, Cause, PhaseEntry, ZoneEntry } from "../combat/wire";
import { site } from "../net/site";
import { language } from "../shell/translate";

/** As much of a catalog as the battle screen takes. */
export abstract class BattleCatalog<
  E extends Entries & { backdrops: BackdropEntry[] } = Entries & { backdrops: BackdropEntry[] },
> extends CombatCatalog<E> {
  abstract readonly kind: (id: string) => Entry;
  abstract readonly ability: (id: string) => BattleSkill;
  /** The first is the field. */
  abstract readonly zones: ZoneEntry[];
  abstract readonly phases: Pick<PhaseEntry, "turns" | "side">[];
  readonly lastResort: string | null = null;

  get field(): ZoneEntry {
    return this.zones[0] as ZoneEntry;
  }

  zone(id: string): ZoneEntry {
    return this.zones.find((zone) => zone.id === id) ?? { ...this.field, id, name: id, is_hand: false };
  }

  backdrop(id?: string | null): BackdropEntry | undefined {
    return this.entries.backdrops.find((row) => row.id === id) ?? this.entries.backdrops[0];
  }

  /** Whether whoever holds this side ever has a choice to make in a battle. */
  isCommanded(side: number): boolean {
    return this.phases.some((each) => !["none", "intents"].includes(each.turns) && each.side !== 1 - side);
  }

  /** Whether the rules alone play this side, against one that is commanded. */
  isScripted(side: number): boolean {
    return !this.isCommanded(side) && this.isCommanded(1 - side);
  }
}

export class Catalog extends BattleCatalog<BattleCodex> {
  readonly title = site?.title[language.value] ?? this.entries.title;
  readonly zones = this.entries.zones;
  readonly phases = this.entries.phases;
  readonly lastResort = this.entries.last_resort;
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
    mp: 0,
    cooldown: 0,
  });
  readonly boon = indexed(this.entries.run.boons, { text: "", aimed: false });
  readonly stage = indexed(this.entries.run.stages, {
    text: "",
    kind: "scene",
    speaker: null,
    backdrop: null,
    effect: "",
    enemies: [],
    waves: [],
    gold: 0,
    reroll: null,
    next: [],
  });

  /** The ids of a team's units. Any other id stands for itself. */
  members(id: string): string[] {
    return this.entries.teams.find((team) => team.id === id)?.units ?? [id];
  }

  /** A game's rules may name a row of any of its tables, and the codex has only some. */
  cause(cause: Cause): Entry {
    const { table, id } = cause;
    if (["skills", "statuses", "passives"].includes(table)) return super.cause(cause);
    const phase = table === "phases" && this.phases.find((each) => each.id === id);
    const { missing: _, ...entry }: Entry = this.kind(id);
    return (table !== "units" && ownCause(cause, this.own)) || { ...entry, ...phase };
  }
}

export const useCatalog = catalogHook(Catalog);
