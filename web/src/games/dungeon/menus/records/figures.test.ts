// Depths, bests and counts.
import { expect, test } from "vitest";
import type { RunRecord } from "../../wire";
import { clock } from "../wording";
import { areasTo, bestsBrokenBy, commonest } from "./figures";

const run = ({ floor = 1, area = 1, won = false, seconds = 60, kills = 0 }) =>
  ({ floor, area, seconds, ending: { won }, totals: { kills, best_hit: 5, currency: 5 } }) as RunRecord;
const broken = (...runs: RunRecord[]) =>
  Object.entries(bestsBrokenBy(runs)).flatMap(([name, beaten]) => (beaten ? [name] : []));

test.each([
  [0, 0, 0],
  [1, 2, 2],
  [2, 1, 3],
  [1, 9, 2],
  [7, 1, 5],
])("floor %i, area %i is %i areas down", (floor, area, depth) => {
  expect(areasTo([{ areas: 2 }, { areas: 3 }], { floor, area })).toBe(depth);
});

test("a best must beat every earlier run, and a tie doesn't", () => {
  expect(broken(run({ floor: 2, kills: 4 }), run({ area: 2, kills: 4 }), run({}))).toEqual(["depth"]);
  expect(broken(run({ floor: 2, kills: 4 }))).toEqual([]);
});

test("only a win is the fastest, and only against other wins", () => {
  expect(broken(run({ seconds: 1 }), run({}))).toEqual([]);
  expect(broken(run({ won: true, seconds: 90 }), run({}), run({ won: true, seconds: 91 }))).toEqual(["time"]);
  expect(broken(run({ won: true, seconds: 92 }), run({ won: true, seconds: 91 }))).toEqual([]);
});

test("the commonest comes first", () => {
  const counted = commonest(["rat", "bat", "bat"].map((name) => ({ name })));
  expect(counted.map(({ item, count }) => [item.name, count])).toEqual([
    ["bat", 2],
    ["rat", 1],
  ]);
});

test("a clock shows hours only when there are some", () => {
  expect([0, 65, 3725].map(clock)).toEqual(["0:00", "1:05", "1:02:05"]);
});
