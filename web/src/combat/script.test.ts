// When results are shown, against a timeline's hit markers.
import { expect, test } from "vitest";
import type { Step } from "../stage/staging";
import { script } from "./script";
import type { CombatEvent } from "./wire";

const cause = { table: "skills", id: "flurry", how: null };
const marker = (keyframe: number, more: Partial<Step> = {}) =>
  ({
    table: "effect",
    start: 0,
    keyframe,
    end: keyframe,
    hit: true,
    who: "leader",
    spread: 0,
    ...more,
  }) as Step;
const act = (...targets: number[]): CombatEvent => ({
  type: "action",
  unit: 0,
  ability: "flurry",
  targets,
  partners: [],
});
const hit = (unit: number): CombatEvent => ({
  type: "damage",
  unit,
  attacker: 0,
  amount: 1,
  absorbed: 0,
  lost: 1,
  hp: 1,
  shield: 0,
  cause,
});

function cuesOf(steps: Step[], events: CombatEvent[]) {
  const { cues } = script(events, () => ({ duration: 1, steps }), { pauses: {}, settle: 0 });
  return cues.flatMap((cue) => (cue.kind === "event" ? [cue] : []));
}

function times(steps: Step[], ...events: CombatEvent[]) {
  const cues = cuesOf(steps, events);
  return events.map((event) => cues.find((cue) => cue.event === event)?.at);
}

const TWO = [marker(0.2), marker(0.6)];

test("the nth marker shows each target's nth hit, and any left over land on the last", () => {
  expect(times(TWO, act(1, 2), hit(1), hit(1), hit(1), hit(2), hit(2))).toEqual([0, 200, 600, 600, 200, 600]);
});

test("a crit comes with the hit after it, and a death with the hit before it", () => {
  const crit: CombatEvent = { type: "crit", unit: 0, factor: 2, cause };
  const death: CombatEvent = { type: "death", unit: 1, cause };
  expect(times(TWO, act(1), hit(1), crit, hit(1), death)).toEqual([0, 200, 600, 600, 600]);
});

test("a spread moves each target's marker with its copy, also for those that only the results name", () => {
  const fan = marker(0.2, { each: true, spread: 0.4 });
  expect(times([fan], act(1), hit(1), hit(2), hit(3))).toEqual([0, 200, 400, 600]);
});

test("with no marker, results come as the last effect ends", () => {
  expect(times([marker(0.7, { hit: false })], act(1), hit(1))).toEqual([0, 700]);
});

test("an action waits for the one before it to end", () => {
  expect(times(TWO, act(1), hit(1), act(1), hit(1))).toEqual([0, 200, 1000, 1200]);
});

test("a counter in the middle of an action waits for the rest of it, but no unit's hits change order", () => {
  const counter: CombatEvent[] = [
    { type: "action", unit: 1, ability: "flurry", targets: [0], partners: [] },
    { ...hit(0), attacker: 1 } as CombatEvent,
  ];
  expect(times(TWO, act(1, 2), hit(1), ...counter, hit(2))).toEqual([0, 200, 1000, 1200, 200]);
  expect(times(TWO, act(1, 0), hit(1), ...counter, hit(0))).toEqual([0, 200, 1000, 1200, 1600]);
});

test("the log is never told of a hit that is still to land", () => {
  expect(cuesOf(TWO, [act(1, 2), hit(1), hit(1), hit(2)]).map(({ told }) => told)).toEqual([1, 2, 2, 4]);
});
