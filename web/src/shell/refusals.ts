// Translates what the server says when it refuses. A language's `refusals` have the English messages as their keys,
// with {} for each value. In a translation, {1} is the first value, and [1] is that value translated in turn.

export type RefusalTable = Record<string, string>;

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
