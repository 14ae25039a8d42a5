// The map in a wide window and a tall one.
import { expect, test } from "vitest";
import { Lens } from "./lens";

const MAP = { width: 26, height: 15 };

test.each([
  [1280, 720, 0],
  [390, 844, 0],
  [390, 844, 1],
  [844, 390, 1],
])("in %i by %i the whole map shows, and a pixel leads back to its place", (width, height, side) => {
  const lens = new Lens({ width, height }, MAP, side);
  for (const corner of [
    { x: -13, y: 7.5 },
    { x: 13, y: -7.5 },
  ]) {
    const { x, y } = lens.toScreen(corner);
    expect(x > 0 && x < width && y > 0 && y < height).toBe(true);
    expect(lens.toMap({ x, y })).toEqual({ x: expect.closeTo(corner.x), y: expect.closeTo(corner.y) });
  }
});

test.each([
  [0, -10],
  [1, 10],
])("in a tall window side %i starts at the bottom, facing up", (side, x) => {
  const lens = new Lens({ width: 390, height: 844 }, MAP, side);
  expect(lens.toScreen({ x, y: 0 }).y).toBeGreaterThan(lens.centre.y);
  expect(Math.sin(lens.angle(-x, 0))).toBeCloseTo(-1);
});
