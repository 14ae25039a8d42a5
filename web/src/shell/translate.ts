// Looks up text in the chosen language. A phrase is a triple, so a missing translation is a type error.
import type { Language } from "../net/wire";
import { settings } from "./settings";

export type Phrase = readonly [english: string, simplified: string, traditional: string];
export type Phrases = Record<string, Phrase>;

const COLUMN: Record<Language, 0 | 1 | 2> = { en: 0, "zh-Hans": 1, "zh-Hant": 2 };

/** Makes a `t(key, values)`, which fills each `{name}` in the phrase, or in what it has been `rewritten` as. */
export function translator<P extends Phrases>(phrases: P, rewritten?: (key: string) => string | undefined) {
  return (key: keyof P, values: Record<string, string | number> = {}): string =>
    (rewritten?.(String(key)) ?? (phrases[key] as Phrase)[COLUMN[settings.value.language]]).replace(
      /\{(\w+)\}/g,
      (_, name) => String(values[name] ?? ""),
    );
}
