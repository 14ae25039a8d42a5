// The link to share, why a room can't start, and news of its people.
import { expect, test } from "vitest";
import type { Place, RoomState } from "../net/wire";
import { linkTo } from "./address";
import { challengers, newsOf, waitingNewsOf } from "./news";
import { holdUp } from "./readiness";

const place = (name: string, more: Partial<Place> = {}) =>
  ({ name, bot: null, ready: true, ...more }) as Place;
const room = (bob: Partial<Place> = {}, more: Partial<RoomState> = {}) =>
  ({
    places: [place("Ann"), place("Bob", bob)],
    mine: [0],
    watchers: [],
    grace_seconds: 30,
    ...more,
  }) as RoomState;

test.each([
  ["http://127.0.0.1:8470/#/x", "http://192.168.1.5:8470", "http://192.168.1.5:8470", true],
  ["http://localhost:8470/", null, "http://localhost:8470", false],
  ["http://[::1]:8470/", null, "http://[::1]:8470", false],
  ["https://games.example.org/?owner=secret", "http://10.0.0.2:8470", "https://games.example.org", true],
])("a page at %s, on a server at %s, shares %s", (page, address, origin, reaches) => {
  expect(linkTo("ABCDEF", page, address)).toEqual({ link: `${origin}/#/room/ABCDEF`, reaches });
});

test("a start waits for open seats, and then for those who aren't ready", () => {
  expect([room({ open: true, ready: false }), room({ ready: false }), room()].map(holdUp)).toEqual([
    "One seat still needs a friend or a bot.",
    "Waiting for Bob to be ready.",
    null,
  ]);
});

test("a rival drops, is stood in for, and returns", () => {
  const [away, helped] = [room({ away: true }), room({ away: true, stand_in: true })];
  expect([newsOf(room(), away), newsOf(away, helped), newsOf(helped, room())]).toEqual([
    ["Bob has lost the connection. A bot stands in after 30 s."],
    ["Bob is away. A bot is standing in."],
    ["Bob is back."],
  ]);
});

test("whoever goes to the rematch is its challenger, and hasn't left", () => {
  const over = { over: true, next: "ABCDEF" };
  const [offered, gone] = [room({}, over), room({ away: true }, over)];
  expect([challengers(offered, gone), challengers(gone, gone), newsOf(offered, gone)]).toEqual([
    ["Bob"],
    [],
    [],
  ]);
});

test("a guest is told of what the host did to them, and not of what they did themselves", () => {
  const guest = room({}, { mine: [1] });
  const after = [
    room({ ready: false }, { mine: [1], options: { mode: "other" } }),
    room({ bot: "smart" }, { mine: [] }),
    room({}, { mine: [1], host: true }),
    room({ ready: false }, { mine: [1] }),
    room({ open: true }, { mine: [] }),
  ];
  expect(after.map((now) => waitingNewsOf(guest, now))).toEqual([
    ["The host has changed the match. Say again when you're ready."],
    ["The host has taken your seat away. You're watching now."],
    ["You are now the host."],
    [],
    [],
  ]);
});
