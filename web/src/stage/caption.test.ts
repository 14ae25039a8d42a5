// Floating numbers and words keep out of each other's way.
import { expect, test } from "vitest";
import { makeRoom } from "./caption";

const first = { text: "−3", color: "#ffffff", size: 20, x: 100, y: 100, born: 0 };

test("a caption that comes with another goes on the line below", () => {
  expect(makeRoom({ ...first }, [first])).toEqual({ y: 120, replaced: [] });
});

test("a later number takes the place of one that has been read, but a small word doesn't", () => {
  expect(makeRoom({ ...first, born: 400 }, [first])).toEqual({ y: 100, replaced: [first] });
  expect(makeRoom({ ...first, born: 400, size: 12 }, [first]).replaced).toEqual([]);
});

test("a caption on another card is left alone", () => {
  expect(makeRoom({ ...first, x: 160, born: 400 }, [first])).toEqual({ y: 100, replaced: [] });
});
