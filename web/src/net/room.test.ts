// Rooms: the order of updates, and a link that drops.
import { expect, test, vi } from "vitest";
import type { Link, LinkListener } from "./link";
import { Refusal } from "./refusal";
import { Room } from "./room";
import type { Update } from "./wire";

const update = (number: number, room = "here") =>
  ({ room, number, events: [], started: true }) as unknown as Update;
const state = { room: "here", revision: 1, mine: [0], started: true };
const joined = (number: number) => ({ room: "here", token: "token", seq: 0, update: update(number), state });

function scriptedLink() {
  const listeners = new Set<LinkListener>();
  const ask = vi.fn();
  const link: Link = {
    ask,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const tell = (news: (listener: LinkListener) => void) => [...listeners].forEach(news);
  return { link, ask, tell };
}

function playAll({ feed }: Room): number[] {
  const numbers = [];
  while (feed.value.playing) {
    numbers.push(feed.value.playing.number);
    feed.finish(feed.value.playing);
  }
  return numbers;
}

test("updates play once each and in order, even those that overtake the reply", async () => {
  const { link, ask, tell } = scriptedLink();
  ask.mockImplementationOnce(async () => {
    tell((listener) => listener.update?.(update(1)));
    return joined(0);
  });
  const room = await Room.enter(link, "create", {});
  for (const news of [update(3), update(2), update(2), update(4, "elsewhere")])
    tell((listener) => listener.update?.(news));
  expect(playAll(room)).toEqual([1, 2, 3]);
});

test("a command lost with the link is resent with the same seq after joining again", async () => {
  const { link, ask, tell } = scriptedLink();
  ask.mockResolvedValueOnce(joined(0));
  const room = await Room.enter(link, "create", {});
  ask.mockImplementationOnce(async () => {
    tell((listener) => listener.lost?.());
    throw new Refusal("offline");
  });
  const sent = room.command(0, [{ verb: "rest" }]);
  await vi.waitFor(() => expect(room.status.value.online).toBe(false));
  ask.mockResolvedValueOnce(joined(2)).mockResolvedValueOnce({});
  tell((listener) => listener.restored?.());
  await sent;
  expect(ask.mock.calls.slice(1).map(([event, { seq }]) => [event, seq])).toEqual([
    ["command", 1],
    ["join", undefined],
    ["command", 1],
  ]);
  expect(playAll(room)).toEqual([2]);
});

test("a refusal isn't retried", async () => {
  const { link, ask } = scriptedLink();
  ask.mockResolvedValueOnce(joined(0)).mockRejectedValue(new Refusal("illegal_command"));
  const room = await Room.enter(link, "create", {});
  await expect(room.command(0, [])).rejects.toMatchObject({ code: "illegal_command" });
});

test("in a shared room, a command held while the match moved on is not played on a later turn", async () => {
  const { link, ask, tell } = scriptedLink();
  ask.mockResolvedValueOnce({ ...joined(0), state: { ...state, shared: true } });
  const room = await Room.enter(link, "join", {});
  tell((listener) => listener.lost?.());
  const sent = room.command(0, [{ verb: "rest" }]);
  ask.mockResolvedValueOnce(joined(4));
  tell((listener) => listener.restored?.());
  await expect(sent).rejects.toMatchObject({ code: "moved_on" });
  expect(ask.mock.calls.map(([event]) => event)).toEqual(["join", "join"]);
});

test("the match starts with the seat and the view that the waiting room ended on", async () => {
  const { link, ask, tell } = scriptedLink();
  const waiting = (number: number) => ({ ...update(number), started: false });
  ask.mockResolvedValueOnce({ ...joined(0), update: waiting(0), state: { ...state, started: false } });
  const room = await Room.enter(link, "join", {});
  for (const news of [waiting(1), update(2), update(3)]) tell((listener) => listener.update?.(news));
  tell((listener) => listener.room?.({ ...room.state.value, revision: 2, mine: [1], started: true }));
  expect([room.joined.mine, room.feed.value.shown.number, playAll(room)]).toEqual([[1], 2, [3]]);
});

test("leaving tells the server, but never hits the room that the link has entered since", async () => {
  const { link, ask } = scriptedLink();
  const events = () => ask.mock.calls.map(([event]) => event);
  ask.mockResolvedValue(joined(0));
  const first = await Room.enter(link, "create", {});
  const entering = Room.enter(link, "rematch", {});
  first.leave();
  const second = await entering;
  first.leave();
  expect(events()).toEqual(["create", "rematch"]);

  ask.mockRejectedValueOnce(new Refusal("no_room"));
  const failing = Room.enter(link, "join", {});
  second.leave();
  await expect(failing).rejects.toThrow();
  expect(events()).toEqual(["create", "rematch", "join", "leave"]);
});
