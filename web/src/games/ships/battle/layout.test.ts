// Fleets fit their waters, or scroll.
import { expect, test } from "vitest";
import { layOut } from "./layout";

test.each([
  { width: 1016, height: 220 },
  { width: 390, height: 264 },
])("up to twenty ships fit in %j", (waters) => {
  for (let count = 1; count <= 20; count++) {
    const { width, height, columns, gap, scrolls } = layOut(count, waters, 152);
    expect(scrolls).toBe(false);
    expect(columns * (width + gap) - gap).toBeLessThanOrEqual(waters.width);
    expect(Math.ceil(count / columns) * (height + gap) - gap).toBeLessThanOrEqual(waters.height);
  }
  expect(layOut(100, waters, 152).scrolls).toBe(true);
});
