// The ways into Blocks, and the request that starts a match.
import records from "icon:podium";
import bots from "icon:robot-antennas";
import solo from "icon:stopwatch";
import type { CreateRequest } from "../../net/wire";
import { COUNTDOWN } from "../../shell/matches";
import { t } from "./cover-text";

export const GAME = "blocks";
export const MOST_PLAYERS = 8;

const ICONS = { solo, bots, records };
export type Mode = keyof typeof ICONS;

export const modes = () =>
  (Object.keys(ICONS) as Mode[]).map((id) => ({
    id,
    icon: ICONS[id],
    title: t(id),
    blurb: t(`${id}.blurb`),
  }));

export const requestFor = (rivals: string[], preset?: string, pack?: string): CreateRequest => ({
  game: GAME,
  pack,
  options: { players: rivals.length + 1, ...(preset && { preset }) },
  seats: ["me", ...rivals],
  countdown: COUNTDOWN,
});
