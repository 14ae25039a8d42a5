import { expect, test } from "vitest";
import { readNumber } from "./numbers";

test.each([
  ["0,3", false, 0.3],
  [" .5", false, 0.5],
  ["１。５", false, 1.5],
  ["0，25", false, 0.25],
  ["1,200", false, 1.2],
  ["1,200", true, 1200],
  ["10,5", true, 10.5],
  ["0,300", true, 0.3],
  ["", false, Number.NaN],
  ["1,2,3", false, Number.NaN],
  ["0x10", true, Number.NaN],
])("%j (whole: %s) is %d", (typed, whole, number) => {
  expect(readNumber(typed, whole)).toBe(number);
});
