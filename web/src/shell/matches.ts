// Starting a match, getting back into one, and deleting one.
import { api } from "../net/http";
import { playerName } from "../net/identity";
import { serverLink } from "../net/link";
import { browserMemory, tabMemory } from "../net/memory";
import { isDamaged, isOffline, isUnseated, Refusal } from "../net/refusal";
import { Room } from "../net/room";
import { Store } from "../net/store";
import type { CreateRequest } from "../net/wire";
import { loadCover } from "./games";
import { report } from "./Notices";
import { go, redirect } from "./route";
import { draftKey } from "./turns";

/** The seconds before a real-time match starts or resumes. */
export const COUNTDOWN = 3;

/** A new room waits here for its page, gathering the bots' first turns. */
let created: Room | null = null;
/** Whether a match has been asked for, and the server has yet to answer. */
export const creating = new Store(false);

/** Keeps a room that has just been entered for the page that is about to open. */
export function handOver(room: Room): void {
  created?.leave();
  created = room;
}

export function takeOver(id: string): Room | null {
  if (created?.joined.room !== id) return null;
  const room = created;
  created = null;
  return room;
}

/** Each tab keeps its own token, so that a reload returns to the same seat. */
export const keptToken = (id: string): string | null => tabMemory.read<string | null>(`token.${id}`, null);
export const keepToken = ({ joined }: Room): void => tabMemory.write(`token.${joined.room}`, joined.token);

/** Joins under this tab's name. A token whose seat has been given up is no bar to coming in afresh. */
export async function joinRoom(room: string, token: string | null, watch = false): Promise<Room> {
  try {
    return await Room.enter(serverLink(), "join", { room, token, watch, name: playerName() });
  } catch (error) {
    if (token === null || !isUnseated(error)) throw error;
    return joinRoom(room, null, watch);
  }
}

/** Whether the request names a pack that the server has stopped offering. */
async function isWithdrawn({ game, pack }: CreateRequest): Promise<boolean> {
  const offered = pack ? await api.games().catch(() => null) : null;
  return (
    !!offered && !offered.some(({ name, packs }) => name === game && packs.some(({ name }) => name === pack))
  );
}

/** The career's match, whose page offers a way out of a damaged save. */
async function roomUnderWay({ game, pack }: CreateRequest): Promise<string | null> {
  return (await api.career(game, pack ?? undefined).catch(() => null))?.room ?? null;
}

export async function startMatch(request: CreateRequest): Promise<void> {
  if (creating.value) return;
  creating.set(true);
  try {
    const paced = request.seats?.every((seat) => seat !== "me" && seat !== "open") ?? false;
    const temporary = (await loadCover(request.game))?.temporary?.(request.options ?? {});
    const room = await Room.enter(serverLink(), "create", { paced, temporary, ...request });
    handOver(room);
    go(room.state.value.shared ? "room" : "match", room.joined.room);
  } catch (error) {
    const damaged = isDamaged(error) && (await roomUnderWay(request));
    if (damaged) go("match", damaged);
    else report(!isOffline(error) && (await isWithdrawn(request)) ? new Refusal("pack_gone") : error);
  } finally {
    creating.set(false);
  }
}

/** The server gives a match's replay only to its players and its host. */
export const hasReplay = ({ joined }: Room): boolean => joined.mine.length > 0 || joined.host;

export function rematchOf({ joined }: Room): CreateRequest {
  const { game, options, pack_name, update } = joined;
  return { game, options, pack: pack_name, seats: update.seats.map(({ bot }) => bot ?? "me") };
}

/** In a shared room, moves to its rematch. Otherwise starts a match like this one. */
export async function playAgain(room: Room): Promise<void> {
  if (!room.state.value.shared) {
    return startMatch({ ...rematchOf(room), countdown: room.joined.tick_rate ? COUNTDOWN : 0 });
  }
  if (creating.value) return;
  creating.set(true);
  try {
    const sequel = await Room.enter(serverLink(), "rematch", {});
    handOver(sequel);
    redirect("room", sequel.joined.room);
  } catch (error) {
    report(error);
  } finally {
    creating.set(false);
  }
}

export async function openMatch(id: string): Promise<Room> {
  const fresh = takeOver(id);
  if (fresh) return fresh;
  const summary = await api.match(id);
  if (!summary) throw new Refusal("no_room");
  // A profile that gave up its seat before the start has no token.
  if (!summary.token) return joinRoom(id, keptToken(id));
  return Room.enter(serverLink(), "join", { room: id, token: summary.token });
}

export async function deleteMatch(id: string): Promise<void> {
  await api.deleteMatch(id);
  browserMemory.write(draftKey(id), null);
}
