// Splits each language's table into modules, so that a page fetches only the sections that it shows.
// `text:languages` lists the languages, `text:TAG` one's sections, and `text:TAG/SECTION` is a section.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

type Section = Record<string, string>;

export interface Table {
  /** The language's name for itself. */
  name: string;
  sections: Record<string, Section>;
}

/** What the home page shows comes with the list of sections, which saves it a round trip. */
const ON_THE_HOME_PAGE = /^shell$|\.cover$/;

export const tagsIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".json") && !file.startsWith("."))
    .map((file) => file.slice(0, -".json".length))
    .sort();

function isTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}\b/.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

export function readTable(folder: string, tag: string): Table {
  const file = join(folder, `${tag}.json`);
  try {
    if (!isTag(tag)) throw new Error("name the file by its language's tag, such as fr.json or pt-BR.json");
    // Windows editors begin a file with a byte order mark.
    const { name, ...sections } = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
    if (typeof name !== "string" || !name || (name === "English" && tag !== "en"))
      throw new Error('set "name" to what the language calls itself');
    for (const [section, texts] of Object.entries(sections)) {
      if (!texts || typeof texts !== "object")
        throw new Error(`"${section}" must be a section, as in en.json`);
      const key = Object.entries(texts).find(([, text]) => typeof text !== "string")?.[0];
      if (key) throw new Error(`"${key}" in "${section}" must be text in double quotes`);
    }
    return { name, sections };
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** A refusal's blanks are numbers, in either kind of bracket. */
const blanksOf = (text: string): string[] =>
  [
    ...new Set([...text.matchAll(/\{(\w+)\}|\[(\d)\]/g)].map(([, name, number]) => `{${name ?? number}}`)),
  ].sort();

function blanksFit(section: string, text: string, original: string): boolean {
  const [blanks, wanted] = [blanksOf(text), blanksOf(original)];
  // A refusal may leave out a value that is itself an English sentence.
  const enough = section === "refusals" || blanks.length === wanted.length;
  return enough && blanks.every((blank) => wanted.includes(blank));
}

/** How a table departs from the English one. None of these stops it from being used. */
export function slipsOf({ sections }: Table, english: Table): string[] {
  return Object.keys({ ...english.sections, ...sections }).flatMap((section) => {
    const [texts = {}, originals = {}] = [sections[section], english.sections[section]];
    const missing = Object.keys(originals).filter((key) => !texts[key]);
    const slips = Object.entries(texts).flatMap(([key, text]) => {
      const original = originals[key];
      if (original === undefined) return `"${key}" in "${section}" is not in en.json`;
      if (!text || blanksFit(section, text, original)) return [];
      return `"${key}" in "${section}" should have ${blanksOf(original).join(" ") || "no blanks"}`;
    });
    if (missing.length > 0)
      slips.push(`"${section}" lacks "${missing[0]}" (${missing.length} missing in all)`);
    return slips;
  });
}

/** English fills the gaps here, so that no browser needs two languages. A refusal has its own English. */
function completed({ sections }: Table, english: Table, section: string): Section {
  const translated = Object.entries(sections[section] ?? {}).filter(
    ([key, text]) => text && blanksFit(section, text, english.sections[section]?.[key] ?? ""),
  );
  return { ...(section === "refusals" ? {} : english.sections[section]), ...Object.fromEntries(translated) };
}

export function texts(folder: string): Plugin {
  const quoted = JSON.stringify;
  const loader = (path: string) => `async () => (await import(${quoted(`text:${path}`)})).default`;
  return {
    name: "texts",
    enforce: "pre",
    resolveId: (id) => (id.startsWith("text:") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0text:")) return null;
      const [tag = "", section] = id.slice("\0text:".length).split("/");
      if (tag === "languages") {
        const languages = tagsIn(folder).map(
          (tag) => `${quoted(tag)}: { name: ${quoted(readTable(folder, tag).name)}, load: ${loader(tag)} }`,
        );
        return `export default { ${languages} };`;
      }
      const [table, english] = [readTable(folder, tag), readTable(folder, "en")];
      const json = (section: string) => quoted(completed(table, english, section));
      if (section) return `export default ${json(section)};`;
      for (const slip of slipsOf(table, english)) this.warn(`${tag}.json: ${slip}`);
      const sections = Object.keys(english.sections).map(
        (each) =>
          `${quoted(each)}: ${ON_THE_HOME_PAGE.test(each) ? `() => (${json(each)})` : loader(`${tag}/${each}`)}`,
      );
      return `export default { ${sections} };`;
    },
    // An exported game has whole tables, since its pack may change them.
    generateBundle() {
      const english = readTable(folder, "en");
      for (const tag of tagsIn(folder)) {
        const table = readTable(folder, tag);
        const sections = Object.keys(english.sections).map((each) => [each, completed(table, english, each)]);
        const source = quoted({ name: table.name, ...Object.fromEntries(sections) });
        this.emitFile({ type: "asset", fileName: `locales/${tag}.json`, source });
      }
    },
  };
}
