// What a pasted block does to a table.
import { expect, test } from "vitest";
import type { GridRow } from "../wire";
import { pasted, readBlock, writeBlock } from "./clipboard";
import { linesOf, rowEdits } from "./lines";
import { only } from "./selection";

const COLUMNS = ["id", "hp", "cost"];
const row = (id: string, more: Partial<GridRow>): GridRow => ({
  id,
  number: null,
  cells: {},
  inherited: null,
  formulas: [],
  removed: false,
  ...more,
});
const ROWS = [
  row("big", { inherited: { hp: "20", cost: "4" } }),
  row("raft", { number: 2, cells: { hp: "1" } }),
];
const lines = linesOf(ROWS, [], []);
const paste = (text: string, at: number, column: number) =>
  pasted(readBlock(text), only({ row: at, column }), COLUMNS, { price: "cost" }, lines, lines).map(
    ({ id, cells }) => [id, cells],
  );

test("a spreadsheet's quoting is read, and written", () => {
  const block = [
    ["a\tb", '"c"', ""],
    ["two\nlines", '5" gun', "x"],
  ];
  expect(readBlock(`${writeBlock(block).replaceAll("\n", "\r\n")}\r\n`)).toEqual(block);
  expect(readBlock('"half" quoted\t"open')).toEqual([['"half" quoted', '"open']]);
});

test("cells go by place, what equals the inherited stays blank, and rows past the end are added", () => {
  expect(paste("20\t5\n2\t1\n3\t1", 0, 1)).toEqual([
    ["big", { cost: "5" }],
    ["raft", { hp: "2", cost: "1" }],
    ["new", { hp: "3", cost: "1" }],
  ]);
});

test("rows with ids go by id, and columns by their headings", () => {
  expect(paste("raft\t9\nsub\t7", 0, 0)).toEqual([
    ["raft", { hp: "9" }],
    ["sub", { hp: "7" }],
  ]);
  expect(paste("Cost\tnote\tID\n8\tdear\tbig", 1, 2)).toEqual([["big", { cost: "8" }]]);
});

test("a heading may be a former one, or be spelt in any way that a file's may", () => {
  expect(paste("id\tPrice\tH.P.\nbig\t8\t9", 0, 0)).toEqual([["big", { cost: "8", hp: "9" }]]);
});

test("one value fills the selection", () => {
  const selection = { at: { row: 1, column: 2 }, to: { row: 0, column: 2 } };
  expect(pasted([["6"]], selection, COLUMNS, {}, lines, lines).map(({ cells }) => cells)).toEqual([
    { cost: "6" },
    { cost: "6" },
  ]);
});

test("of two rows with one id, the second is edited by its number", () => {
  const twins = [...ROWS, row("raft", { number: 3 })];
  const key = linesOf(twins, [], [])[2]?.key ?? "";
  expect(rowEdits(twins, [{ key, id: "raft", remove: true }])).toEqual([
    { id: "raft", number: 3, remove: true },
  ]);
});
