// The built-in pack names only icons that the client ships.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

const folder = new URL("../../../../src/fracas/games/arena/pack/", import.meta.url);
const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

test("every icon exists", () => {
  const names = readdirSync(folder).flatMap((file) => {
    const lines = readFileSync(new URL(file, folder), "utf8")
      .replace(/"[^"]*"/g, "")
      .split("\n");
    const [header = [], ...rows] = lines.map((line) => line.split(","));
    return rows.flatMap((row) => row[header.indexOf("icon")] || []);
  });
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !(name in icons))).toEqual([]);
});
