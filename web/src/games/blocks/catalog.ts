// A pack's codex, indexed by id.
import { catalogHook, indexed } from "../../combat/catalog";
import type { Codex } from "../../net/wire";
import type { BlocksCodex, Cause, DescribedEntry, PresetEntry, SkillEntry, StatusEntry } from "./wire";

export class Catalog {
  readonly entries: BlocksCodex;
  readonly skill: (id: string) => SkillEntry;
  readonly item: (id: string) => DescribedEntry;
  readonly achievement: (id: string) => DescribedEntry;
  readonly status: (id: string) => StatusEntry;
  private paths: Map<string, string>;

  constructor(
    readonly digest: string,
    codex: Codex,
  ) {
    this.entries = codex.entries as BlocksCodex;
    this.skill = indexed(this.entries.skills, { text: "", cost: 0 });
    this.item = indexed(this.entries.items, { text: "" });
    this.achievement = indexed(this.entries.achievements, { text: "" });
    this.status = indexed(this.entries.statuses, { text: "", harmful: false, absorbs: false });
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

  /** Props for an `Icon`. */
  emblem({ icon, color }: { icon: string; color: string }): { path: string | undefined; color: string } {
    return { path: this.paths.get(icon), color };
  }
}

export const useCatalog = catalogHook(Catalog);
