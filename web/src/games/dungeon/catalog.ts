// A pack's codex in the chosen theme, indexed by id. Every name, picture and description comes from here.
import { indexed, indexedStats, ownCause } from "../../combat/catalog";
import { api } from "../../net/http";
import { packLanguage } from "../../net/languages";
import { browserMemory, Kept } from "../../net/memory";
import { useStore } from "../../net/store";
import type { Codex } from "../../net/wire";
import { type Load, useLoad } from "../../shell/Loading";
import { language } from "../../shell/translate";
import { glossed } from "./glossary";
import { reword } from "./rewording";
import type { Cause, DungeonCodex, Face, FloorEntry, Prop, ThemeEntry } from "./wire";

/** The id of the theme picked on the title screen. A pack that lacks it shows its first. */
export const chosenTheme = new Kept("dungeon-theme", () => browserMemory.read("dungeon-theme", ""));

const FACE = { image: null, lore: "", text: "" };

function index(theme: ThemeEntry) {
  const nothing = { hp: 0, max_hp: 0, armor: 0, supply: 0, currency: 0, bag: [], skills: [], passives: [] };
  const empty = { enemies: [], outcomes: [], offers: [], wares: [], price: null };
  const chinese = packLanguage(language.value) !== "en";
  const explained = <F extends Face>(faces: F[]) =>
    faces.map((face) => glossed(face, theme.statuses, chinese));
  return {
    own: theme.own,
    stat: indexedStats(theme.own),
    prop: (id: "attack" | "character_die" | "event_die") => theme.props[id] as Prop,
    mark: indexed(theme.marks, FACE),
    resource: indexed(theme.resources, FACE),
    type: indexed(theme.types, FACE),
    character: indexed(theme.characters, { ...FACE, ...nothing }),
    skill: indexed(explained(theme.skills), { ...FACE, kind: "explore", picks: [] }),
    consumable: indexed(explained(theme.consumables), { ...FACE, timing: "any" }),
    status: indexed(theme.statuses, { ...FACE, harmful: false, faces: [], portrait: null }),
    passive: indexed(explained(theme.passives), FACE),
    enemy: indexed(theme.enemies, { ...FACE, floors: [], abilities: [] }),
    event: indexed(theme.events, { ...FACE, ...empty, type: "event_random" }),
    offer: indexed(explained(theme.offers), { ...FACE, cost: "" }),
    ware: indexed(explained(theme.wares), { ...FACE, price: 0, resale: null }),
  };
}

function catalogOf(digest: string, codex: Codex, themeId: string) {
  const { themes, rules, staging } = codex.entries as DungeonCodex;
  const theme = (themes.find(({ id }) => id === themeId) ?? themes[0]) as ThemeEntry;
  const rows = index(theme);
  const paths = new Map(codex.icons.map(({ name, path }) => [name, path]));
  const byTable: Record<string, (id: string) => Face> = {
    characters: rows.character,
    skills: rows.skill,
    consumables: rows.consumable,
    statuses: rows.status,
    passives: rows.passive,
    enemies: rows.enemy,
    events: rows.event,
    offers: rows.offer,
    wares: rows.ware,
  };
  return {
    ...rows,
    digest,
    themes,
    theme,
    rules,
    staging,
    /** The theme's words for resources and for floor, room, feat and so on, to fill phrases with. */
    words: { ...theme.terms, ...Object.fromEntries(theme.resources.map(({ id, name }) => [id, name])) },
    iconPath: (name: string) => paths.get(name),
    emblem: ({ icon, color }: Pick<Prop, "icon" | "color">) => ({ path: paths.get(icon), color }),
    /** Counted from 1. A record may be from a longer version of the pack. */
    floor: (number: number) => (theme.floors[number - 1] ?? theme.floors.at(-1)) as FloorEntry,
    /** Nothing for the table "rules". */
    cause: ({ table, id }: Pick<Cause, "table" | "id">): Face | undefined => {
      const own = byTable[table] ? undefined : ownCause({ table, id }, theme.own);
      return own ? { ...FACE, ...own } : byTable[table]?.(id);
    },
  };
}

export type Catalog = ReturnType<typeof catalogOf>;

const codices = new Map<string, Codex>();
const catalogs = new Map<string, Catalog>();

/** Loads each pack once in each language. */
export function useCatalog(digest: string): Load<Catalog> {
  const theme = useStore(chosenTheme);
  const key = `${digest} ${language.value}`;
  const load = useLoad(async () => {
    codices.set(key, codices.get(key) ?? (await api.codex(digest, language.value)));
    return key;
  }, [key]);
  const ready = codices.has(key) ? key : load.value;
  const codex = ready && codices.get(ready);
  const themed = `${ready} ${theme}`;
  if (codex && !catalogs.has(themed)) catalogs.set(themed, catalogOf(digest, codex, theme));
  const value = catalogs.get(themed);
  if (value) reword(value.theme.sentences, value.words);
  return { ...load, value };
}
