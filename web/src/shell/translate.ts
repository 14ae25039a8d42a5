// Looks up text in the language on screen. Each language has one table in `locales/`, fetched in sections.
import type English from "../locales/en.json";
import { Store } from "../net/store";
import { languages } from "./languages";

export type SectionName = Exclude<keyof typeof English, "name">;
export type Key<S extends SectionName> = keyof (typeof English)[S] & string;
type Section = Record<string, string>;

export interface Translator<K extends string> {
  (key: K, values?: Record<string, string | number>): string;
  has(key: string): key is K;
}

/** The tag of the language on screen. It follows the setting as soon as that language's text has come. */
export const language = new Store("en");

/** The sections that the code loaded so far reads. */
const needed = new Set<SectionName>();
let shown: Partial<Record<SectionName, Section>> = {};
let wanted = language.value;

export async function loadSection(tag: string, name: SectionName): Promise<Section> {
  return (await (await languages[tag]?.load())?.[name]?.()) ?? {};
}

async function loadSections(tag: string, names: SectionName[]): Promise<typeof shown> {
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await loadSection(tag, name)])),
  );
}

/** Fetches the sections that newly loaded code reads. `useLoad` waits for this, so no screen has to. */
export async function loadNeededText(): Promise<void> {
  for (;;) {
    const into = shown;
    const missing = [...needed].filter((name) => !into[name]);
    if (missing.length === 0) return;
    // If the language changes meanwhile, these go into the table that was left behind.
    Object.assign(into, await loadSections(language.value, missing));
  }
}

/** Changes the whole screen at once. Of two calls that overlap, the later wins. */
export async function showLanguage(tag: string): Promise<void> {
  wanted = tag;
  if (tag === language.value) return loadNeededText();
  const sections = await loadSections(tag, [...needed]);
  if (wanted !== tag) return;
  if ([...needed].some((name) => !sections[name])) return showLanguage(tag);
  shown = sections;
  language.set(tag);
}

/** Makes a `t(key, values)`, which fills each `{name}` in the text, or in what it has been `rewritten` as. */
export function translator<S extends SectionName>(
  section: S,
  rewritten?: (key: string) => string | undefined,
): Translator<Key<S>> {
  needed.add(section);
  const t = (key: string, values: Record<string, string | number> = {}) =>
    (rewritten?.(key) ?? shown[section]?.[key] ?? key).replace(/\{(\w+)\}/g, (_, name) =>
      String(values[name] ?? ""),
    );
  return Object.assign(t, { has: (key: string): key is Key<S> => Object.hasOwn(shown[section] ?? {}, key) });
}
