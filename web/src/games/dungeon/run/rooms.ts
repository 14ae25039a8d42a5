// Where each of an area's nine cards lies, seen from the hero's.
import type { Table } from "./table";

export const SIDE = 3;
export const EXIT = SIDE * SIDE - 1;
export const ROOMS = Array.from({ length: SIDE * SIDE }, (_, at) => at);

export const placeOf = (at: number) => ({ column: at % SIDE, row: Math.floor(at / SIDE) });

export type Bearing = "here" | "right" | "down" | "ahead" | "behind";

export function bearingOf(at: number, hero: number): Bearing {
  const [room, from] = [placeOf(at), placeOf(hero)];
  const [across, down] = [room.column - from.column, room.row - from.row];
  if (across < 0 || down < 0) return "behind";
  if (across + down > 1) return "ahead";
  if (across + down === 0) return "here";
  return across ? "right" : "down";
}

export const openRooms = ({ moment, hand }: Table): number[] =>
  ROOMS.filter((at) => hand.can("move", bearingOf(at, moment.at)));

/** A room that can no longer be reached isn't worth holding up the run for. */
export const invitesPeek = ({ moment, hand }: Table, at: number): boolean =>
  hand.can("peek", at) && bearingOf(at, moment.at) !== "behind";

export const isPeeking = (table: Table): boolean =>
  table.moment.peeks > 0 && ROOMS.some((at) => invitesPeek(table, at));

/** Whether the room at hand has the player's attention, rather than the board. */
export const isEngaged = (table: Table): boolean =>
  table.moment.stage !== "move" && table.moment.stage !== "over" && !isPeeking(table);
