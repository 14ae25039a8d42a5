// The prediction against vectors that the Python rules wrote.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { ArenaView, FighterView, MapEntry, SkillEntry } from "../wire";
import { Prediction } from "./prediction";
import { bearing, fixed, Terrain, type Wall } from "./walking";

const file = new URL("../../../../../tests/games/arena/walking.json", import.meta.url);
const { sines, map, skills, walks } = JSON.parse(readFileSync(file, "utf8")) as {
  sines: number[];
  map: MapEntry;
  skills: Record<string, SkillEntry>;
  walks: {
    seed: number;
    radius: number;
    walls: Wall[];
    view: ArenaView;
    unit: FighterView;
    trace: string[];
  }[];
};

test("every heading points the way that it does in the rules", () => {
  expect(sines.map((_, degrees) => bearing(degrees))).toEqual(
    sines.map((y, degrees) => ({ x: sines[(degrees + 90) % 360], y })),
  );
});

test.each(walks)(
  "walk $seed goes where the rules took it, with the same keys ready",
  ({ radius, walls, view, unit, trace }) => {
    const rules = {
      terrain: new Terrain(map),
      walls,
      radius,
      skill: (id: string) => skills[id] as SkillEntry,
    };
    const prediction = new Prediction(rules, view, unit);
    const predicted = trace.map((line) => {
      const [sent = ""] = line.split(">");
      for (const [verb = "", ...args] of sent.split(",").map((command) => command.split(" ")))
        prediction.perform({ verb, args });
      prediction.runTo(prediction.time + 1);
      const { x, y } = prediction.place();
      return `${sent}>${fixed(x)} ${fixed(y)} ${[0, 1, 2].filter((key) => prediction.allows(key)).join("")}`;
    });
    expect(predicted).toEqual(trace);
  },
);
