// Matches the languages that someone reads against those on offer.
import { site } from "./site";
import type { Language } from "./wire";

const PACK_LANGUAGES: Record<Language, true> = { en: true, "zh-Hans": true, "zh-Hant": true };

/** The tag with its likely script and region, so that zh-TW is known to be Traditional. */
function inFull(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** The first of the `preferred` that is offered in its script, for the same region if possible. */
export function closestLanguage(preferred: readonly string[], offered: readonly string[]): string {
  for (const wish of preferred.map(inFull)) {
    const readable = offered
      .filter((tag) => wish && inFull(tag)?.language === wish.language && inFull(tag)?.script === wish.script)
      .sort((a, b) => a.length - b.length);
    const closest = readable.find((tag) => inFull(tag)?.region === wish?.region) ?? readable[0];
    if (closest) return closest;
  }
  return site?.languages[0]?.tag ?? "en";
}

/** Packs have fewer languages than the screens may. Failing the screen's, the browser's others are tried. */
export const packLanguage = (tag: string): string =>
  site
    ? tag
    : closestLanguage([tag, ...(globalThis.navigator?.languages ?? [])], Object.keys(PACK_LANGUAGES));
