// The player's preferences, kept in the browser.
import { browserMemory, Kept } from "../net/memory";
import type { Language } from "../net/wire";
import { jukebox } from "../stage/music/jukebox";
import { speaker } from "../stage/speaker";

export const LANGUAGES: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

/** How fast each speed plays an animation. */
export const RATES = { normal: 1, fast: 2.5, skip: Infinity };
export type Speed = keyof typeof RATES;
export const SPEEDS = Object.keys(RATES) as Speed[];

export interface Settings {
  language: Language;
  sound: boolean;
  music: boolean;
  speed: Speed;
  hints: boolean;
  /** The games whose hints have been seen. */
  taught: string[];
}

export function languageFor(preferred: readonly string[]): Language {
  const tag = preferred.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

function remembered(): Settings {
  const { language, sound, music, speed, hints, taught } = browserMemory.read<Partial<Settings>>(
    "settings",
    {},
  );
  return {
    language:
      language && language in LANGUAGES ? language : languageFor(globalThis.navigator?.languages ?? []),
    sound: sound !== false,
    music: music !== false,
    speed: speed && speed in RATES ? speed : "normal",
    hints: hints !== false,
    taught: Array.isArray(taught) ? taught : [],
  };
}

export const settings = new Kept("settings", remembered);

function setAudio(): void {
  speaker.enabled = settings.value.sound;
  jukebox.enable(settings.value.music);
}

setAudio();
settings.watch(setAudio);

export const wantsHints = (game: string): boolean =>
  settings.value.hints && !settings.value.taught.includes(game);

export function markTaught(game: string): void {
  if (wantsHints(game)) settings.patch({ taught: [...settings.value.taught, game] });
}
