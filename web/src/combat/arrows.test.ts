// Which card an arrow key reaches.
import { expect, test } from "vitest";
import { nearest } from "./arrows";

const from = { x: 0, y: 0 };
const PLACES = [from, { x: 100, y: 100 }, { x: 300, y: 0 }];

test("an arrow crosses empty slots in its own row before it changes rows", () => {
  expect(nearest(from, { x: 1, y: 0 }, PLACES)).toBe(2);
});

test("with nothing straight ahead it goes aslant, and at the edge nowhere", () => {
  expect(nearest(from, { x: 0, y: 1 }, PLACES)).toBe(1);
  expect(nearest(from, { x: -1, y: 0 }, PLACES)).toBe(-1);
});
