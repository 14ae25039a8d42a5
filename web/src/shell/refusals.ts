// Translates what the server says when it refuses. A language's table has the English messages as its keys,
// with {} for each value. In a translation, {1} is the first value, and [1] is that value translated in turn.
import type { Language } from "../net/wire";

export type RefusalTable = Record<string, string>;

const tables = import.meta.glob<RefusalTable>("../locales/*/refusals.json", { import: "default" });

export const loadRefusals = async (language: Language): Promise<RefusalTable> =>
  (await tables[`../locales/${language}/refusals.json`]?.()) ?? {};

const escaped = (text: string): string => text.replace(/[^\w ]/g, "\\$&");
const wordingOf = (template: string): number => template.replaceAll("{}", "").length;

/** Of the messages that fit, the one with the most wording of its own is used. */
export function translateRefusal(table: RefusalTable, english: string): string | undefined {
  for (const [template, translation] of Object.entries(table).sort(
    ([a], [b]) => wordingOf(b) - wordingOf(a),
  )) {
    const values = new RegExp(`^${template.split("{}").map(escaped).join("(.*)")}$`).exec(english);
    if (!values) continue;
    let isWhole = true;
    const filled = translation.replace(/\{(\d)\}|\[(\d)\]/g, (_, asItIs, translated) => {
      const value = asItIs ? values[asItIs] : translateRefusal(table, values[translated] ?? "");
      isWhole &&= value !== undefined;
      return value ?? "";
    });
    if (isWhole) return filled;
  }
  return undefined;
}
