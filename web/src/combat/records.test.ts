// What the log says of chances, and which events mark a replay as damaged.
import { expect, test } from "vitest";
import { CombatCatalog, indexed } from "./catalog";
import { combatLines } from "./log";
import { flawIn } from "./vetting";

const row = (id: string, text = "") => ({ id, name: id, icon: "", color: "", text });

class Catalog extends CombatCatalog {
  readonly ability = indexed([row("Bash", "Deal 1.5 damage at 150% power. 50% chance to stun.")], {
    text: "",
  });
}

const own = { stats: [], rules: [], notes: {}, gear: {}, costs: {} };
const catalog = new Catalog("", {
  entries: { own, statuses: [row("stun")], passives: [row("Keen")] },
  icons: [],
});
const cast = { catalog, sides: [], sign: (unit: number) => `#${unit}`, name: String };
const cause = { table: "skills", id: "Bash", how: null };
const roll = { type: "roll", unit: 1, chance: 0.5, passed: false, cause } as const;
const told = (changes: object) => combatLines({ ...roll, ...changes }, cast).map(({ text }) => text);

test("a failed chance names the unit, and what it was a chance of", () => {
  expect(told({})).toEqual(["No luck for #1: 50% chance to stun"]);
  expect(told({ chance: 0.35 })).toEqual(["No luck for #1: Bash's 35% chance"]);
});

test("a chance that comes up, or a passive's that doesn't, gets no line", () => {
  expect(told({ passed: true })).toEqual([]);
  expect(told({ cause: { ...cause, table: "passives", id: "Keen" } })).toEqual([]);
});

test.each([
  [roll, undefined],
  [null, "type"],
  [{ ...roll, unit: 2 }, "unit"],
  [{ ...roll, cause: undefined }, "cause"],
  [{ ...roll, cause: { ...cause, id: "Gone" } }, "cause"],
  [{ type: "action", unit: 0, ability: "Bash", targets: [-1], partners: [] }, "targets"],
  [{ type: "action", unit: 0, ability: "Gone", targets: [], partners: [] }, "ability"],
  [{ type: "status", unit: 0, status: "stun", change: 1, statuses: [null], cause }, "statuses"],
])("the flaw in %j is %s", (event, flaw) => {
  expect(flawIn(event, catalog, 2)).toBe(flaw);
});
