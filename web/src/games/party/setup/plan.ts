// A skirmish being set up, and the request that starts it.
import type { CreateRequest } from "../../../net/wire";
import { GAME } from "../modes";
import type { PartyCodex } from "../wire";

/** An empty slot has no character. */
export interface Pick {
  character: string;
  factor: number;
}

export interface Plan {
  formations: Pick[][];
  seats: string[];
  level: number;
  backdrop: string;
}

export const NOBODY: Pick = { character: "", factor: 1 };

export function readSlot(slot: string): Pick {
  const [character = "", factor = "1"] = slot.split("@");
  return { character, factor: Number(factor) };
}

const writeSlot = ({ character, factor }: Pick) =>
  !character ? "_" : factor === 1 ? character : `${character}@${factor}`;

/** The plan last used, if the pack still has everything in it; otherwise the pack's own. */
export function planFrom(
  kept: Plan | null,
  { skirmish, backdrops, characters }: PartyCodex,
  bots: string[],
): Plan {
  const known = ({ character }: Pick) => !character || characters.some(({ id }) => id === character);
  const fits =
    kept?.formations?.flat().every(known) &&
    kept.level <= skirmish.max_level &&
    kept.seats.every((seat) => seat === "me" || bots.includes(seat)) &&
    backdrops.some(({ id }) => id === kept.backdrop);
  if (kept && fits) return kept;
  return {
    formations: [skirmish.first, skirmish.second].map((formation) => formation.map(readSlot)),
    seats: ["me", bots.includes("smart") ? "smart" : (bots[0] ?? "me")],
    level: skirmish.level,
    backdrop: backdrops[0]?.id ?? "",
  };
}

/** The plan that a room's options stand for. What they leave out is the pack's own. */
export function planOf(options: Record<string, unknown>, codex: PartyCodex): Plan {
  const plan = planFrom(null, codex, []);
  const formations = plan.formations.map((own, side) => {
    const given = options[side ? "second" : "first"];
    if (typeof given !== "string") return own;
    return given.split(",").map((slot) => (slot.trim() === "_" ? NOBODY : readSlot(slot.trim())));
  });
  const { level, backdrop } = options as Partial<Plan>;
  return { ...plan, formations, level: level ?? plan.level, backdrop: backdrop ?? plan.backdrop };
}

export const isManned = ({ formations }: Plan): boolean =>
  formations.every((formation) => formation.some(({ character }) => character));

export function requestFor({ formations, seats, level, backdrop }: Plan, pack?: string): CreateRequest {
  const [first, second] = formations.map((formation) => formation.map(writeSlot).join(", "));
  return { game: GAME, pack, seats, options: { mode: "skirmish", first, second, level, backdrop } };
}
