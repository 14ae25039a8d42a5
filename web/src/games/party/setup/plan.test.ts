// A skirmish's plan, and the request made from it.
import { expect, test } from "vitest";
import type { PartyCodex } from "../wire";
import { isManned, NOBODY, planFrom, requestFor } from "./plan";

const codex = {
  characters: [{ id: "ann" }, { id: "rat" }],
  backdrops: [{ id: "yard" }],
  skirmish: { first: ["", "ann"], second: ["rat@0.3", ""], level: 4, max_level: 9 },
} as PartyCodex;
const BOTS = ["random", "smart", "mcts"];
const plan = planFrom(null, codex, BOTS);

test("the pack's own skirmish keeps its empty slots and factors", () => {
  expect(requestFor(plan)).toMatchObject({
    seats: ["me", "smart"],
    options: { mode: "skirmish", first: "_, ann", second: "rat@0.3, _", level: 4, backdrop: "yard" },
  });
});

test("a remembered plan is used only while the pack has everything in it", () => {
  expect(planFrom({ ...plan, level: 9 }, codex, BOTS).level).toBe(9);
  const stranger = [[{ character: "gone", factor: 1 }]];
  for (const stale of [
    { level: 10 },
    { backdrop: "moon" },
    { seats: ["me", "old"] },
    { formations: stranger },
  ])
    expect(planFrom({ ...plan, ...stale }, codex, BOTS)).toEqual(plan);
});

test("a side with nobody on it can't start", () => {
  expect(isManned(plan)).toBe(true);
  expect(isManned({ ...plan, formations: [...plan.formations.slice(1), [NOBODY]] })).toBe(false);
});
