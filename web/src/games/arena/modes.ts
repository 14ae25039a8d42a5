// The ways into Arena, and the requests that start a match.

import practice from "icon:archery-target";
import teams from "icon:dark-squad";
import duel from "icon:sword-clash";
import type { CreateRequest } from "../../net/wire";
import { t } from "./cover-text";

export const GAME = "arena";
export const MOST_A_SIDE = 3;

const ICONS = { duel, teams, practice };
export type Mode = keyof typeof ICONS;

export const modes = () =>
  (Object.keys(ICONS) as Mode[]).map((id) => ({
    id,
    icon: ICONS[id],
    title: t(id),
    blurb: t(`${id}.blurb`),
  }));

/** A match has a count of its own before each round, so the room needs none. */
export const matchRequest = (
  allies: string[],
  rivals: string[],
  options = {},
  pack?: string,
): CreateRequest => ({
  game: GAME,
  pack,
  options: { ...options, players: 1 + allies.length + rivals.length },
  seats: ["me", ...allies, ...rivals],
});

export const practiceRequest = (hero: string, map?: string, pack?: string): CreateRequest => ({
  game: GAME,
  pack,
  options: { mode: "practice", first: [hero], ...(map && { map }) },
  seats: ["me"],
});
