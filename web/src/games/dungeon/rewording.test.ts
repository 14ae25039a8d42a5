// The engine checks a pack's sentences against a copy of the screens' own, which `make types` rewrites.
import { expect, test } from "vitest";
import { loadSection } from "../../shell/translate";
import { textId } from "./rewording";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];

const quoted = (text: string) => (/[",\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

test("the engine's copy of the sentences is up to date", async () => {
  const rows = [["id", ...LANGUAGES]];
  for (const book of ["menu", "guide", "run"] as const) {
    const sections = await Promise.all(LANGUAGES.map((tag) => loadSection(tag, `dungeon.${book}`)));
    for (const key of Object.keys(sections[0] ?? {}))
      rows.push([textId(book, key), ...sections.map((section) => section[key] ?? "")]);
  }
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("../../../../src/fracas/games/dungeon/screens.csv");
});
