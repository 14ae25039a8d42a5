// The engine checks a pack's sentences against a copy of the screens' own, which `make types` rewrites.
import { expect, test } from "vitest";
import { phrases as guide } from "./menus/guide-text";
import { phrases as menu } from "./menus/text";
import { textId } from "./rewording";
import { phrases as run } from "./run/text";

const quoted = (text: string) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

test("the engine's copy of the sentences is up to date", async () => {
  const rows = Object.entries({ menu, guide, run }).flatMap(([book, phrases]) =>
    Object.entries<readonly string[]>(phrases).map(([key, phrase]) => [textId(book, key), ...phrase]),
  );
  const lines = [["id", "en", "zh-Hans", "zh-Hant"], ...rows].map((row) => `${row.map(quoted).join(",")}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("../../../../src/fracas/games/dungeon/screens.csv");
});
