// Anchors, seen from each side.
import { expect, test } from "vitest";
import { type Ground, locate } from "./anchors";
import type { Anchor } from "./staging";

// Unit 0 is in the lower formation, and unit 1 in the upper.
const home = (unit: number) => ({
  ...(unit ? { x: 300, y: 50 } : { x: 100, y: 450 }),
  width: 80,
  height: 100,
});
const side = (unit: number) => ({ x: 200, y: unit ? 100 : 500, width: 400, height: 200 });
const ground: Ground = { card: () => null, home, position: home, side, otherSide: (unit) => side(1 - unit) };

test.each<[Partial<Anchor>, number[], number[]]>([
  [{ base: "home" }, [100, 450], [300, 50]],
  [{ base: "column" }, [300, 100], [100, 500]],
  [{ base: "row" }, [200, 50], [200, 450]],
  [{ base: "centre" }, [200, 300], [200, 300]],
  [{ base: "behind_us" }, [200, 640], [200, -40]],
  [{ base: "behind_enemy" }, [200, -40], [200, 640]],
  [{ base: "enemy_centre" }, [200, 100], [200, 500]],
  [{ forward: -1 }, [300, 150], [100, 350]],
  [{ up: 1, across: 1 }, [380, -50], [180, 350]],
])("%j is at %j from below and %j from above", (given, ...expected) => {
  const anchor: Anchor = { base: "target", across: 0, forward: 0, up: 0, ...given };
  const places = [0, 1].map((caster) => locate(anchor, ground, caster, 1 - caster));
  expect(places.map(({ x, y }) => [x, y])).toEqual(expected);
});

test("forward is across the screen when the formations stand side by side", () => {
  const box = (unit: number) => ({ x: unit ? 500 : 100, y: 200, width: 80, height: 100 });
  const abreast: Ground = { ...ground, home: box, side: box, otherSide: (unit) => box(1 - unit) };
  const before: Anchor = { base: "target", across: 0, forward: -1, up: 0 };
  expect([0, 1].map((caster) => locate(before, abreast, caster, 1 - caster))).toEqual([
    { x: 420, y: 200 },
    { x: 180, y: 200 },
  ]);
});
