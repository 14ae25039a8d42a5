// The test row that the sandbox's controls write.
import { expect, test } from "vitest";
import { cellsOf, type Script, type Step, without, withStep } from "./script";

const BLANK: Script = { sides: [["a", "b", "c"], ["d"]], steps: [], luck: ["yes"], settings: { level: "3" } };
const STEPS: Step[] = [
  { unit: [0, 1], fact: "hp", value: 9 },
  { unit: [0, 2], fact: "hp", value: 5 },
  { unit: [0, 2], fact: "hp", value: 6 },
  { unit: [0, 1], skill: "cut", on: [1, 0] },
  { wait: 1 },
  { wait: 1 },
  { unit: [1, 0], fact: "burn", value: 2 },
];
const SCRIPT = STEPS.reduce(withStep, BLANK);

test("what is set before the first move is given", () =>
  expect(cellsOf(SCRIPT)).toEqual({
    level: "3",
    first: "a b c",
    second: "d",
    given: "set(ally(2).hp, 9); set(ally(3).hp, 6)",
    luck: "yes",
    do: "play(cut, target, ally(2)); wait(2); set(target.burn, 2)",
  }));

test("the units after one that is taken out keep what they were given", () =>
  expect(cellsOf(without(SCRIPT, [0, 1]))).toMatchObject({
    first: "a c",
    given: "set(ally(2).hp, 6)",
    do: "",
  }));
