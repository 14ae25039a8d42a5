// Views that come 20 times a second, drawn 60 times.
import { expect, test } from "vitest";
import type { ArenaEvent, ArenaView } from "../wire";
import { Playhead } from "./playhead";

const FRAME_MS = 1000 / 60;

/** One unit, which walks a metre each tick. */
const viewAt = (time: number, pace = 1, effects: object[] = []) =>
  ({
    time,
    pace,
    phase: "fight",
    ring: null,
    effects,
    units: [{ unit: 0, hp: 1, x: time, y: 0 }],
  }) as ArenaView;

test.each([
  ["a match", 1, 1],
  ["slow motion", 0.25, 4],
  ["a fast replay", 4, 1],
])("in %s a walker moves evenly in every frame", (_, rate, pace) => {
  const playhead = new Playhead(viewAt(0, pace));
  const places = Array.from({ length: 240 }, (_, frame) => {
    if (frame % 3 === 0) playhead.add(viewAt(Math.floor((frame * rate) / 2), pace), []);
    playhead.pass(FRAME_MS);
    return playhead.moment().units[0]?.x ?? 0;
  }).slice(120);
  const steps = places.slice(1).map((x, at) => (x - (places[at] ?? 0)) / (rate / 2));
  expect(Math.min(...steps)).toBeGreaterThan(0.8);
  expect(Math.max(...steps)).toBeLessThan(1.2);
});

test("when the views stop it comes to rest on the last, having played each event once", () => {
  const playhead = new Playhead(viewAt(0));
  const fell: ArenaEvent = { type: "fell", unit: 0, by: null };
  playhead.add(viewAt(3), [fell]);
  expect(playhead.pass(FRAME_MS)).toEqual([]);
  expect([...playhead.pass(500), ...playhead.pass(500)]).toEqual([fell]);
  expect(playhead.moment().units[0]?.x).toBeCloseTo(3);
});

test("a missile that ends between two views flies on to where it ended", () => {
  const shot = { serial: 1, x: 0, y: 0, travelled: 0 };
  const playhead = new Playhead(viewAt(0, 1, [shot]));
  playhead.add(viewAt(2), [{ type: "gone", serial: 1, effect: "", owner: 0, x: 4, y: 0, why: "spent" }]);
  playhead.time = 1;
  expect(playhead.moment().effects).toMatchObject([{ x: 2, travelled: 2 }]);
});

test("a seek is a jump, and drops the events that were waiting", () => {
  const playhead = new Playhead(viewAt(100));
  playhead.add(viewAt(102), [{ type: "round", round: 1 }]);
  playhead.add(viewAt(5), []);
  expect([playhead.pass(500), playhead.time]).toEqual([[], 5]);
});
