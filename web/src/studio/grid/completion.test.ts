// What is offered at the caret, and which rows a cell names.
import { expect, test } from "vitest";
import type { ColumnHelp, WordHelp } from "../wire";
import { complete, references } from "./completion";

const word = (role: WordHelp["role"], usage: string): WordHelp => ({
  word: usage.split("(")[0] ?? "",
  role,
  usage,
  description: "",
  origin: "game",
});
const WORDS = [
  word("verb", "apply(status, [stacks])"),
  word("verb", "add(stat, amount)"),
  word("stat", "armor"),
  word("fact", "hp"),
  word("name", "self"),
  word("verb", "on(trigger, effect, ...)"),
  word("verb", "gain(resource, amount)"),
  word("trigger", "hurt"),
  { ...word("listener", "enemy."), word: "enemy" },
  word("pool", "rage"),
  word("column", "element"),
];
const IDS = { statuses: ["ablaze", "burn"], cardMove: ["shell", "2"], effect: ["shell", "spark"] };
const BLANK = {
  name: "",
  description: "",
  type: "",
  required: false,
  default: "",
  numeric: false,
  file: null,
  choices: [],
};
const EFFECT: ColumnHelp = { ...BLANK, refers: ["statuses"], language: 0 };
const SHOW: ColumnHelp = { ...BLANK, refers: ["cardMove", "effect"], language: null };

const offered = (text: string, column = EFFECT) =>
  complete(text, text.length, true, column, column.language === null ? [] : WORDS, IDS).suggestions.map(
    ({ text }) => text,
  );

test.each([
  ["ap", ["apply("]],
  ["apply(a", ["ablaze", "apply(", "add("]],
  ["add(a", ["armor"]],
  ["self.", ["armor", "hp", "rage", "element", "ablaze", "burn"]],
  ["on(", ["hurt", "enemy."]],
  ["on(enemy.", ["hurt"]],
  ["gain(", ["rage"]],
  ["apply(burn, 2", []],
  ["apply(burn, 2.", []],
  ["apply(burn)", []],
])("after %s", (text, expected) => expect(offered(text)).toEqual(expected));

test("a step's id is looked for in the table named before it", () => {
  expect(offered("[c", SHOW)).toEqual(["cardMove,"]);
  expect(offered("[effect,s", SHOW)).toEqual(["shell", "spark"]);
  expect(references("[[2,[effect,shell]]]", SHOW, IDS)).toEqual([{ table: "effect", id: "shell" }]);
});
