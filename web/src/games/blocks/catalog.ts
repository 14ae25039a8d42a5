// A pack's codex, indexed by id.
import { catalogHook, type Glossary, indexed, indexedStats } from "../../combat/catalog";
import type { Codex } from "../../net/wire";
import type { BlocksCodex, Cause, DescribedEntry, PresetEntry, SkillEntry, StatusEntry } from "./wire";

export class Catalog {
  readonly entries: BlocksCodex;
  readonly skill: (id: string) => SkillEntry;
  readonly item: (id: string) => DescribedEntry;
  readonly achievement: (id: string) => DescribedEntry;
  readonly status: (id: string) => StatusEntry;
  readonly own: Glossary["own"];
  readonly stat: Glossary["stat"];
  private paths: Map<string, string>;

  constructor(
    readonly digest: string,
    codex: Codex,
  ) {
    this.entries = codex.entries as BlocksCodex;
    this.skill = indexed(this.entries.skills, { text: "", cost: 0 });
    this.item = indexed(this.entries.items, { text: "" });
    this.achievement = indexed(this.entries.achievements, { text: "" });
    this.status = indexed(this.entries.statuses, {
      text: "",
      harmful: false,
      absorbs: false,
      portrait: null,
    });
    this.own = this.entries.own;
    this.stat = indexedStats(this.own);
    this.paths = new Map(codex.icons.map(({ name, path }) => [name, path]));
  }

  /** The first, if there is none of that id. */
  preset(id: unknown): PresetEntry {
    const { presets } = this.entries;
    return presets.find((preset) => preset.id === id) ?? (presets[0] as PresetEntry);
  }

  power({ table, id }: Cause): DescribedEntry {
    return table === "skills" ? this.skill(id) : this.item(id);
  }

  /** Nothing for a row that the codex lacks, such as a passive. */
  cause(cause: Cause): DescribedEntry | undefined {
    const { skills, items, statuses } = this.entries;
    const rows: Record<string, DescribedEntry[]> = { skills, items, statuses, stats: this.own.stats };
    return rows[cause.table]?.find(({ id }) => id === cause.id);
  }

  /** Props for an `Icon`. */
  emblem({ icon, color }: { icon: string; color: string }): { path: string | undefined; color: string } {
    return { path: this.paths.get(icon), color };
  }
}

export const useCatalog = catalogHook(Catalog);
