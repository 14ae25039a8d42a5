// How a step is copied for its casters and targets.
import { expect, test } from "vitest";
import { copiesOf, lengthOf, markersOf } from "./roles";
import type { Step } from "./staging";

const blast = { table: "effect", who: "leader", each: false, spread: 0, keyframe: 1.25, end: 1.6 } as Step;
const missile = { ...blast, each: true, hit: true, spread: 0.5, keyframe: 1.75, end: 1.75 };
const roles = { casters: [0], targets: [8, 9, 10, 11, 12, 13] };

test("one explosion sends six missiles to six targets, and each is hit as its own lands", () => {
  expect(copiesOf(blast, roles)).toHaveLength(1);
  expect(copiesOf(missile, roles).map(({ target }) => target)).toEqual(roles.targets);
  const timeline = { duration: 1.75, steps: [blast, missile] };
  expect([...markersOf(timeline, roles).values()]).toEqual([[1750], [1850], [1950], [2050], [2150], [2250]]);
  expect(lengthOf(timeline, roles)).toBe(2250);
});

test("joint casters stand abreast, and partners leave out the leader", () => {
  const trio = { ...roles, casters: [0, 1, 2] };
  expect(copiesOf({ ...blast, who: "casters" }, trio).map(({ rank }) => rank)).toEqual([-1, 0, 1]);
  expect(copiesOf({ ...blast, who: "partners" }, trio).map(({ caster }) => caster)).toEqual([1, 2]);
});
