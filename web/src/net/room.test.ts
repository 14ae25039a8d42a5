// Rooms: the order of updates, and a link that drops.
import { expect, test, vi } from "vitest";
import type { Link, LinkListener } from "./link";
import { Refusal } from "./refusal";
import { Room } from "./room";
import type { Update } from "./wire";

const update = (number: number, room = "here") => ({ room, number, events: [] }) as unknown as Update;
const state = { room: "here", revision: 1 };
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
    tell((listener) => listener.update(update(1)));
    return joined(0);
  });
  const room = await Room.enter(link, "create", {});
  for (const news of [update(3), update(2), update(2), update(4, "elsewhere")])
    tell((listener) => listener.update(news));
  expect(playAll(room)).toEqual([1, 2, 3]);
});

test("a command lost with the link is resent with the same seq after joining again", async () => {
  const { link, ask, tell } = scriptedLink();
  ask.mockResolvedValueOnce(joined(0));
  const room = await Room.enter(link, "create", {});
  ask.mockImplementationOnce(async () => {
    tell((listener) => listener.lost());
    throw new Refusal("offline");
  });
  const sent = room.command(0, [{ verb: "rest" }]);
  await vi.waitFor(() => expect(room.status.value.online).toBe(false));
  ask.mockResolvedValueOnce(joined(2)).mockResolvedValueOnce({});
  tell((listener) => listener.restored());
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
