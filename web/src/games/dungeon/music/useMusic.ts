// Plays a theme's score for as long as a screen is shown, thicker as the danger grows.
import { useEffect } from "preact/hooks";
import { jukebox } from "../../../stage/music/jukebox";
import type { ThemeEntry } from "../wire";
import { dirge } from "./dirge";
import { pulse } from "./pulse";

export const SCORES = { dirge, pulse };
const INTENSITY = { calm: 0, fight: 1, boss: 2 };

export type Mood = keyof typeof INTENSITY;

export function useMusic(music: ThemeEntry["music"], mood: Mood): void {
  useEffect(() => jukebox.request(SCORES[music], INTENSITY[mood]), [music, mood]);
}
