// A pack's codex, indexed by id. Every name, icon and description on screen comes from here.
import { api } from "../../net/http";
import type { Codex } from "../../net/wire";
import { type Load, useLoad } from "../../shell/Loading";
import { settings } from "../../shell/settings";
import type { AbilityEntry, Cause, ShipEntry, ShipsCodex, StatusEntry } from "./wire";

/** An old replay can name a row that its pack lacks, so look-ups never fail. */
function indexed<E extends { id: string }>(
  rows: E[],
  blank: Omit<E, "id" | "name" | "icon" | "color">,
): (id: string) => E {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => byId.get(id) ?? ({ ...blank, id, name: id, icon: "", color: "#9db7bf" } as unknown as E);
}

export class Catalog {
  readonly entries: ShipsCodex;
  readonly ship: (id: string) => ShipEntry;
  readonly ability: (id: string) => AbilityEntry;
  readonly status: (id: string) => StatusEntry;
  readonly passive: (id: string) => StatusEntry;
  private paths: Map<string, string>;

  constructor(
    readonly digest: string,
    codex: Codex,
  ) {
    this.entries = codex.entries as ShipsCodex;
    const { ships, abilities, statuses, passives } = this.entries;
    const trait = { harmful: false, absorbs: false, text: "" };
    this.ship = indexed(ships, {
      cost: 0,
      boss: false,
      hp: "",
      slots: 1,
      start: "",
      abilities: [],
      passives: [],
    });
    this.ability = indexed(abilities, {
      look: "",
      phase: "cannon",
      aims_at: "none",
      targets: 0,
      text: "",
      notes: [],
    });
    this.status = indexed(statuses, trait);
    this.passive = indexed(passives, trait);
    this.paths = new Map(codex.icons.map(({ name, path }) => [name, path]));
  }

  /** Props for an `Icon`. */
  emblem({ icon, color }: { icon: string; color: string }): { path: string | undefined; color: string } {
    return { path: this.paths.get(icon), color };
  }

  cause({ table, id }: Cause): { name: string; color: string } {
    if (table === "statuses") return this.status(id);
    if (table === "passives") return this.passive(id);
    return table === "ships" ? this.ship(id) : this.ability(id);
  }
}

const loaded = new Map<string, Catalog>();

export function useCatalog(digest: string): Load<Catalog> {
  const { language } = settings.value;
  const key = `${digest} ${language}`;
  const load = useLoad(async () => {
    const catalog = loaded.get(key) ?? new Catalog(digest, await api.codex(digest, language));
    loaded.set(key, catalog);
    return catalog;
  }, [key]);
  return { ...load, value: loaded.get(key) ?? load.value };
}
