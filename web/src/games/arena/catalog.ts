// A pack's codex, indexed by id.
import { CombatCatalog, catalogHook, indexed, portrayed } from "../../combat/catalog";
import type { Holding } from "../../combat/wire";
import type { Codex } from "../../net/wire";
import { type Look, named } from "../../stage/staging";
import type { ArenaCodex, EffectEntry, HeroEntry, MapEntry, SkillEntry } from "./wire";

export const TICK_RATE = 30;

const NO_HERO = {
  text: "",
  title: "",
  playable: false,
  image: null,
  hp: 1,
  speed: 0,
  radius: 0.5,
  skills: [],
};
const NO_SKILL: Omit<SkillEntry, "id" | "name" | "icon" | "color"> = {
  ...{ text: "", rules: [], roles: [], cooldown: 0, keyframe: 0, time: 0, footwork: 1, range: 0 },
  ...{ act: null, look: null, charges: 1 },
  indicator: { shape: "none", reach: 0, radius: 0, count: 1, spread: 0, effect: null },
};

export class Catalog extends CombatCatalog<ArenaCodex> {
  readonly hero: (id: string) => HeroEntry;
  readonly ability: (id: string) => SkillEntry;
  readonly playable: HeroEntry[];
  private effects: Map<string | null, EffectEntry>;

  constructor(digest: string, codex: Codex) {
    super(digest, codex);
    this.hero = indexed<HeroEntry>(this.entries.heroes, NO_HERO);
    this.ability = indexed(this.entries.skills, NO_SKILL);
    this.playable = this.entries.heroes.filter(({ playable }) => playable);
    this.effects = new Map(this.entries.effects.map((effect) => [effect.id, effect]));
  }

  /** A status's `portrait` takes the place of a hero's icon or picture. */
  face(id: string, statuses: Holding[]): HeroEntry {
    const hero = this.hero(id);
    const shown = portrayed(hero, statuses, this);
    return shown === hero ? hero : { ...shown, image: null };
  }

  effect(id: string | null): EffectEntry | undefined {
    return this.effects.get(id);
  }

  look(id: string | null): Look | undefined {
    return named(this.entries.staging.looks, id);
  }

  image(path: string | null): string | undefined {
    return named(this.entries.staging.images, path);
  }

  /** The first, if there is none of that id. */
  map(id: unknown): MapEntry {
    const { maps } = this.entries;
    return maps.find((map) => map.id === id) ?? (maps[0] as MapEntry);
  }

  /** The first that can be picked, if there is none of that id. */
  pickable(id: unknown): HeroEntry {
    return this.playable.find((hero) => hero.id === id) ?? (this.playable[0] as HeroEntry);
  }
}

export const useCatalog = catalogHook(Catalog);
