// Key repeat.
import { expect, test } from "vitest";
import { ALL_THE_WAY, Repeat } from "./repeat";

function holdingLeft(): Repeat {
  const repeat = new Repeat();
  repeat.press("left", 0, 133);
  return repeat;
}

test("a held key repeats after the delay, at the rate, whatever the frame rate", () => {
  const repeat = holdingLeft();
  expect([132, 133, 165, 166, 265].map((now) => repeat.slides(now, 33).length)).toEqual([0, 1, 0, 1, 3]);
});

test("a rate of 0 goes to the wall, and again for each new piece", () => {
  const repeat = holdingLeft();
  expect([100, 133, 150].map((now) => repeat.slides(now, 0).length)).toEqual([0, ALL_THE_WAY, ALL_THE_WAY]);
});

test("tapping the opposite direction doesn't cancel a held key, or charge it again", () => {
  const repeat = holdingLeft();
  repeat.slides(200, 33);
  repeat.press("right", 200, 133);
  expect(repeat.slides(290, 33)).toEqual([]);
  repeat.release("right", 300, 33);
  expect(repeat.slides(333, 33)).toEqual(["left"]);
});

test("of two held keys the newer repeats, and letting go of the older doesn't disturb it", () => {
  const repeat = holdingLeft();
  repeat.press("right", 50, 133);
  repeat.release("left", 180, 33);
  expect(repeat.slides(183, 33)).toEqual(["right"]);
});

test("soft drop repeats with no delay", () => {
  const repeat = new Repeat();
  repeat.pressDown(0);
  expect([49, 50, 160].map((now) => repeat.drops(now, 50))).toEqual([0, 1, 2]);
  expect(repeat.drops(161, 0)).toBe(ALL_THE_WAY);
  repeat.releaseDown();
  expect(repeat.drops(999, 50)).toBe(0);
});
