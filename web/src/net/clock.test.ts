// The tick clock against a pretend server, and the outbox's batches.
import { expect, test } from "vitest";
import { TickClock } from "./clock";
import { Outbox, type Stamped } from "./outbox";

/** Runs frames from `from` to `to` ms, and returns how many ticks late each one's batch arrived. */
function converse(clock: TickClock, from: number, to: number, server: (ms: number) => number): number[] {
  const late = [];
  for (let now = from; now < to; now += 16) {
    clock.hear(server(now - 50));
    const arrival = server(now + 50 + (now % 30));
    late.push(arrival - Math.floor(clock.read(now)));
    clock.sample(now, arrival);
  }
  return late;
}

const steady = (ms: number) => Math.max(0, Math.floor(ms * 0.06));

test("batches come to arrive just before their tick", () => {
  const clock = new TickClock(60, 0);
  clock.start(50);
  for (const late of converse(clock, 50, 3000, steady).slice(60)) {
    expect(late).toBeLessThanOrEqual(0);
    expect(late).toBeGreaterThanOrEqual(-5);
  }
});

test("it waits for a server that has lost time, without going back", () => {
  const clock = new TickClock(60, 0);
  clock.start(0);
  converse(clock, 0, 2000, steady);
  const before = clock.read(2000);
  const slowed = (ms: number) => steady(ms < 2000 ? ms : Math.max(2000, ms - 300));
  converse(clock, 2000, 2100, slowed);
  expect(clock.read(2100)).toBeGreaterThanOrEqual(before);
  expect(converse(clock, 2100, 5000, slowed).at(-1)).toBeGreaterThanOrEqual(-5);
});

test("it stops half a second ahead of the newest update, and stands still when stopped", () => {
  const clock = new TickClock(30, 100);
  expect(clock.read(1000)).toBe(100);
  clock.start(1000);
  expect(clock.read(9000)).toBe(115);
  clock.reset(40);
  expect(clock.read(9500)).toBe(40);
});

function outbox() {
  const sent: { commands: Stamped[]; tick: number }[] = [];
  return { sent, box: new Outbox((commands, tick) => sent.push({ commands, tick })) };
}

test("an idle seat sends its tick 10 times a second, and a busy one at most 30", () => {
  const [idle, busy] = [outbox(), outbox()];
  for (let now = 0; now < 990; now++) {
    idle.box.offer(now, now);
    busy.box.add({ verb: "left", tick: now });
    busy.box.offer(now, now);
  }
  expect([idle.sent.length, busy.sent.length]).toEqual([10, 30]);
});

test("a stopped clock sends its tick once", () => {
  const { sent, box } = outbox();
  for (const now of [0, 100, 200]) box.offer(now, 0);
  expect(sent).toEqual([{ commands: [], tick: 0 }]);
});

test("commands are pending until their batch is acknowledged or lost", () => {
  const { box } = outbox();
  for (const [tick, verb] of ["a", "b", "c"].entries()) {
    box.add({ verb, tick });
    box.flush(tick, tick);
  }
  box.add({ verb: "d", tick: 3 });
  box.acknowledge(1);
  box.lose(3);
  expect(box.pending.map(({ verb }) => verb)).toEqual(["b", "d"]);
});
