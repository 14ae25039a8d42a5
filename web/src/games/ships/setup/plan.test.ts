// The set-up form stops what the server would refuse.
import { expect, test } from "vitest";
import type { ShipsCodex } from "../wire";
import { faultIn, firstPlan, requestOf } from "./plan";

const codex = {
  ships: [
    { id: "cheap", cost: 1 },
    { id: "dear", cost: 5 },
    { id: "monster", cost: 40, boss: true },
  ],
  modes: {
    first_fleet: ["cheap"],
    second_fleet: ["dear"],
    money: 20,
    min_money: 2,
    max_money: 1000,
    max_fleet: 2,
    first_share: 0.85,
    boss_share: 0.65,
  },
} as ShipsCodex;
const plan = firstPlan(codex, "random");

test.each([
  ["advanced", { money: Number.NaN }],
  ["random", { money: 2.5 }],
  ["random", { money: 1001 }],
  ["advanced", { money: 5, bans: ["cheap"] }],
  ["boss", { bans: ["cheap", "dear"] }],
  ["sandbox", { fleets: [[], ["cheap"]] }],
] as const)("%s with %j is a fault", (mode, changes) => {
  expect(faultIn(mode, plan, codex)).toBeNull();
  expect(faultIn(mode, Object.assign({ ...plan }, changes), codex)).not.toBeNull();
});

test("a request holds only its own mode's options, and a boss is always a bot", () => {
  expect(requestOf("boss", { ...plan, seats: ["me", "me"] })).toEqual({
    options: { mode: "boss", boss: "monster", bans: [] },
    seats: ["me", "random"],
  });
});
