// The player's preferences, kept in the browser.

import { closestLanguage } from "../net/languages";
import { browserMemory, Kept } from "../net/memory";
import { jukebox } from "../stage/music/jukebox";
import { speaker } from "../stage/speaker";
import { languages } from "./languages";

/** Each language's tag, and its name for itself. */
export const LANGUAGES = Object.entries(languages).map(([tag, { name }]) => [tag, name] as const);

/** How fast each speed plays an animation. */
export const RATES = { normal: 1, fast: 2.5, skip: Infinity };
export type Speed = keyof typeof RATES;
export const SPEEDS = Object.keys(RATES) as Speed[];

export interface Settings {
  /** The one that was chosen. Screens read `language` in `translate.ts`, which waits for its text. */
  language: string;
  sound: boolean;
  music: boolean;
  speed: Speed;
  hints: boolean;
  /** The games whose hints have been seen. */
  taught: string[];
}

function remembered(): Settings {
  const { language, sound, music, speed, hints, taught } = browserMemory.read<Partial<Settings>>(
    "settings",
    {},
  );
  return {
    language:
      language && Object.hasOwn(languages, language)
        ? language
        : closestLanguage(globalThis.navigator?.languages ?? [], Object.keys(languages)),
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
