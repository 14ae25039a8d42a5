// What a battle needs from a pack's codex, indexed by id. A game's own catalog extends this one.
import { api } from "../net/http";
import type { Codex } from "../net/wire";
import type { Emblem } from "../shell/Icon";
import { type Load, useLoad } from "../shell/Loading";
import { language } from "../shell/translate";
import { named, type Staging, type Timeline } from "../stage/staging";
import type { Portrait } from "../stage/wire";
import type { Cause, Holding, OwnRules, StatEntry } from "./wire";

export interface Entry {
  id: string;
  name: string;
  icon: string;
  color: string;
  picture?: Portrait | null;
  text?: string;
  /** Marks what stands in for a row that the pack lacks. */
  missing?: true;
}

type Looks = Pick<Entry, "icon" | "color" | "picture">;

export interface StatusEntry extends Entry {
  harmful: boolean;
  absorbs: boolean;
  text: string;
  portrait: string | null;
}

/** As much of a catalog as showing a pack's own rules takes. */
export interface Glossary {
  own: OwnRules;
  stat(id: string): StatEntry & Entry;
  status(id: string): Entry & { text: string; harmful: boolean; portrait?: string | null };
  emblem(entry: Looks): Emblem & { color: string };
}

/** Look-ups never fail: an unknown id gets a stand-in. */
export function indexed<E extends Entry>(
  rows: E[],
  blank: Omit<E, "id" | "name" | "icon" | "color">,
): (id: string) => E {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) =>
    byId.get(id) ?? ({ ...blank, id, name: id, icon: "", color: "#9db7bf", missing: true } as unknown as E);
}

/** A stat that the pack doesn't show is `missing`. */
export const indexedStats = ({ stats }: OwnRules): Glossary["stat"] =>
  indexed(stats, { text: "", shown: "tooltip", pool: true, shared: false });

/** Those with more to them than a figure in a tooltip, for a codex. */
export const notableStats = ({ stats }: OwnRules): StatEntry[] =>
  stats.filter(({ text, shown }) => text || shown !== "tooltip");

/** The stat or the piece of gear that a cause names, if it is one. */
export function ownCause({ table, id }: Pick<Cause, "table" | "id">, own: OwnRules): Entry | undefined {
  if (table === "stats") return own.stats.find((stat) => stat.id === id);
  return Object.values(own.gear)
    .flat()
    .find((gear) => gear.id === id);
}

/** A unit's entry, with the icon of the latest of its statuses that has a `portrait`. */
export function portrayed<E extends { icon: string }>(entry: E, statuses: Holding[], catalog: Glossary): E {
  const icon = statuses.map(({ status }) => catalog.status(status).portrait).findLast(Boolean);
  return icon ? { ...entry, icon, picture: null } : entry;
}

export interface Entries {
  own: OwnRules;
  statuses: StatusEntry[];
  passives?: StatusEntry[];
  staging: Staging;
}

export abstract class CombatCatalog<E extends Entries = Entries> {
  readonly entries: E;
  readonly status: (id: string) => StatusEntry;
  readonly passive: (id: string) => StatusEntry;
  readonly own: OwnRules;
  readonly stat: Glossary["stat"];
  /** The row that an `action` event names. */
  abstract readonly ability: (id: string) => Entry;
  private paths: Map<string, string>;

  constructor(
    readonly digest: string,
    codex: Codex,
  ) {
    this.entries = codex.entries as E;
    const trait = { harmful: false, absorbs: false, text: "", portrait: null };
    this.own = this.entries.own;
    this.stat = indexedStats(this.own);
    this.status = indexed(this.entries.statuses, trait);
    this.passive = indexed(this.entries.passives ?? [], trait);
    this.paths = new Map(codex.icons.map(({ name, path }) => [name, path]));
  }

  iconPath(name: string): string | undefined {
    return this.paths.get(name);
  }

  /** Props for an `Icon`. */
  emblem({ icon, color, picture }: Looks): Emblem & { color: string } {
    const url = picture && named(this.entries.staging.images, picture.image);
    return { path: this.iconPath(icon), color, ...(url && { picture: { ...picture, url } }) };
  }

  timeline(ability: string): Timeline {
    return named(this.entries.staging.timelines, ability) ?? { duration: 0.3, steps: [] };
  }

  cause({ table, id }: Cause): Entry {
    if (table === "statuses") return this.status(id);
    if (table === "passives") return this.passive(id);
    const ability: Entry = this.ability(id);
    return ((table === "stats" || ability.missing) && ownCause({ table, id }, this.own)) || ability;
  }
}

/** As much of a catalog as playing events takes. */
export type Repertoire = Pick<CombatCatalog, "digest" | "iconPath" | "timeline" | "stat"> & {
  entries: { staging: Staging };
  ability(id: string): Pick<Entry, "color">;
  cause(cause: Cause): Pick<Entry, "color"> & Partial<Entry>;
  status(id: string): Entry;
};

/** Who is in a battle, for whatever names them. */
export interface Cast<C extends CombatCatalog = CombatCatalog> {
  catalog: C;
  sides: string[];
  /** Short and in full: "A1", and "A1 Frigate". */
  sign(unit: number): string;
  name(unit: number): string;
}

/** From each unit's row, in the units' order. Copies of one row are numbered, across both sides. */
export function namedCast<C extends CombatCatalog>(rows: Entry[], catalog: C, sides: string[]): Cast<C> {
  const names = rows.map(({ id, name }, unit) => {
    const copies = [...rows.keys()].filter((other) => rows[other]?.id === id);
    return copies.length > 1 ? `${name} ${copies.indexOf(unit) + 1}` : name;
  });
  const name = (unit: number) => names[unit] ?? "?";
  return { catalog, sides, name, sign: name };
}

/** Makes a game's `useCatalog(digest)`, which loads each pack once in each language. */
export function catalogHook<C>(
  Catalog: new (digest: string, codex: Codex) => C,
): (digest: string) => Load<C> {
  const loaded = new Map<string, C>();
  return (digest) => {
    const key = `${digest} ${language.value}`;
    const load = useLoad(async () => {
      const catalog = loaded.get(key) ?? new Catalog(digest, await api.codex(digest, language.value));
      loaded.set(key, catalog);
      return catalog;
    }, [key]);
    return { ...load, value: loaded.get(key) ?? load.value };
  };
}
