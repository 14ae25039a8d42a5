// The scores are well formed.
import { expect, test } from "vitest";
import { barLength, notesBetween } from "../../../stage/music/score";
import { figured } from "./harmony";
import { SCORES } from "./useMusic";

test("a pattern takes its notes from each chord", () => {
  expect(figured([["D2", "A3", "D4", "F#4"]], "0' - 1+3 .")).toEqual(["D3 - A3+F#4 ."]);
});

test.each(Object.entries(SCORES))("%s loops as a whole, and thickens with each mood", (_, score) => {
  const bars = Math.max(...score.parts.map(({ bars }) => bars.length));
  expect(score.parts.filter((part) => bars % part.bars.length !== 0)).toEqual([]);
  const count = (intensity: number) => notesBetween(score, 0, bars * barLength(score), intensity).length;
  expect(count(0)).toBeGreaterThan(bars);
  expect(count(1)).toBeGreaterThan(count(0));
  expect(count(2)).toBeGreaterThan(count(1));
});
