// Opening a room for others to join, and following a link into one.
import { api } from "../net/http";
import { playerName } from "../net/identity";
import { serverLink } from "../net/link";
import { Room } from "../net/room";
import type { CreateRequest } from "../net/wire";
import type { Shelved } from "../shell/cards";
import { COUNTDOWN, handOver, joinRoom, keptToken, takeOver } from "../shell/matches";
import { go, href } from "../shell/route";

const FRIENDS = 2;

export async function createRoom({ game, cover, pack }: Shelved, listed: boolean): Promise<void> {
  const online = cover?.online;
  const count = Math.max(online?.seats[0] ?? 0, FRIENDS);
  const request: CreateRequest = {
    game: game.name,
    pack: pack?.name,
    options: online?.options() ?? {},
    seats: online ? ["me", ...Array(count - 1).fill("open")] : null,
    name: playerName(),
    public: listed,
    start: false,
    ready_check: true,
    countdown: game.tick_rate ? COUNTDOWN : 0,
  };
  const room = await Room.enter(serverLink(), "create", request);
  handOver(room);
  // Only the server knows how many seats such a game has, and it has filled them with bots.
  if (!online) await room.ask("configure", { seats: room.state.value.places.map(() => "open") });
  go("room", room.joined.room);
}

/** A tab with no seat takes back its profile's, unless another tab is playing there. */
async function arrive(code: string, watch: boolean): Promise<Room> {
  const token = keptToken(code);
  const own = watch ? null : (await api.matches().catch(() => [])).find(({ room }) => room === code);
  if (!own?.mine.length || own.token === token) return joinRoom(code, token, watch);
  const glance = await joinRoom(code, token, true);
  const { mine, places } = glance.state.value;
  const vacant = mine.length === 0 && own.mine.every((seat) => places[seat]?.away);
  if (token && !vacant) return glance;
  return joinRoom(code, vacant ? own.token : null).finally(() => glance.leave());
}

/** An old link leads on to the latest rematch, where a player's token still holds their seat. */
export async function followLink(code: string, watch: boolean): Promise<Room> {
  let room = takeOver(code) ?? (await arrive(code, watch));
  for (let next = room.state.value.next; next; next = room.state.value.next) {
    const token = keptToken(next) ?? (room.joined.mine.length || keptToken(code) ? room.joined.token : null);
    const sequel = await joinRoom(next, token, watch).catch(() => null);
    if (!sequel) break;
    room.leave();
    room = sequel;
  }
  if (location.hash.toUpperCase().includes(code))
    history.replaceState(history.state, "", href("room", room.joined.room));
  return room;
}
