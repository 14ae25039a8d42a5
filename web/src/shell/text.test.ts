// The shipped languages are complete, and a new one needs only its file.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { readTable, slipsOf, tagsIn, texts } from "../../vite.texts";
import { closestLanguage, packLanguage } from "../net/languages";
import { t } from "./text";
import { language, showLanguage } from "./translate";

const LOCALES = fileURLToPath(new URL("../locales", import.meta.url));
const english = readTable(LOCALES, "en");

function localesWith(file: string, content: string): string {
  const folder = mkdtempSync(join(tmpdir(), "locales-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(LOCALES, folder, { recursive: true });
  writeFileSync(join(folder, file), content);
  return folder;
}

function browserPrefers(...languages: string[]): void {
  vi.stubGlobal("navigator", { languages });
  onTestFinished(() => void vi.unstubAllGlobals());
}

test.each(tagsIn(LOCALES))("%s has every text, with the same blanks", (tag) => {
  expect(slipsOf(readTable(LOCALES, tag), english)).toEqual([]);
});

test.each(["zh-Hans", "zh-Hant"])("%s has no text left in English", (tag) => {
  const { refusals: _, ...sections } = readTable(LOCALES, tag).sections;
  const unworded = Object.entries(sections).flatMap(([section, texts]) =>
    Object.keys(texts).filter((key) => {
      const original = english.sections[section]?.[key]?.replace(/\{\w+\}/g, "") ?? "";
      return /[a-z]/i.test(original) && !/\p{Script=Han}/u.test(texts[key] ?? "");
    }),
  );
  // "2 of 5" is written 2/5.
  expect(unworded).toEqual(["areaNumber"]);
});

test("a file adds a language, which the browser's preference chooses and English completes", async () => {
  const shell = { play: "Jouer", turnOf: "À {name} de jouer", close: "", home: "{accueil}" };
  const french = { name: "Français", shell, refusals: { "not everyone is ready yet": "Pas encore." } };
  const client = await createServer({
    configFile: false,
    logLevel: "error",
    plugins: [texts(localesWith("fr.json", `\uFEFF${JSON.stringify(french)}`))],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  onTestFinished(() => client.close());
  browserPrefers("de", "fr-CA", "en");
  const load = (name: string) => client.ssrLoadModule(`/src/${name}.ts`);
  const { LANGUAGES, settings } = await load("shell/settings");
  const { loadNeededText, loadSection, showLanguage } = await load("shell/translate");
  const { t } = await load("shell/text");

  expect(LANGUAGES).toContainEqual(["fr", "Français"]);
  await showLanguage(settings.value.language);
  expect([t("play"), t("turnOf", { name: "Zoé" })]).toEqual(["Jouer", "À Zoé de jouer"]);
  expect([t("home"), t("close")]).toEqual(["Home", "Close"]);
  expect(await loadSection("fr", "refusals")).toEqual(french.refusals);

  const studio = await load("studio/text");
  await loadNeededText();
  expect(studio.t("undo")).toBe("Undo");
}, 60_000);

test.each([
  ["French.json", '{"name": "Français"}', "French.json: name the file by its language's tag"],
  ["fr.json", '{"name": "Français",}', /fr\.json: .*JSON/],
  ["fr.json", '{"name": "English"}', 'set "name" to what the language calls itself'],
  ["fr.json", '{"name": "Français", "shell": {"play": 1}}', '"play" in "shell" must be text'],
])("%s holding %s is refused", (file, content, message) => {
  expect(() => readTable(localesWith(file, content), file.replace(".json", ""))).toThrow(message);
});

test("a translator is told of stray keys, wrong blanks and gaps", () => {
  const original = { name: "English", sections: { shell: { a: "{name} wins", b: "B", c: "{count}" } } };
  const french = { name: "Français", sections: { shell: { a: "{nom} gagne", c: "trois", z: "Z" } } };
  expect(slipsOf(french, original)).toEqual([
    '"a" in "shell" should have {name}',
    '"c" in "shell" should have {count}',
    '"z" in "shell" is not in en.json',
    '"shell" lacks "b" (1 missing in all)',
  ]);
});

test("of two languages chosen in quick succession, the later is shown", async () => {
  await Promise.all([showLanguage("zh-Hant"), showLanguage("en")]);
  expect([language.value, t("home")]).toEqual(["en", "Home"]);
});

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["zh-MO"], "zh-Hant"],
  [["fr", "zh-TW", "en"], "zh-Hant"],
  [["en-GB", "zh"], "en"],
  [["pt-PT"], "pt-PT"],
  [["pt-BR"], "pt"],
  [["pt-AO"], "pt"],
  [["not a tag", "zh"], "zh-Hans"],
  [[], "en"],
])("a browser that prefers %j gets %s", (preferred, language) => {
  expect(closestLanguage(preferred, ["en", "pt-PT", "pt", "zh-Hans", "zh-Hant"])).toBe(language);
});

test("a pack's text is in the screen's language, or else the browser's next, or else English", () => {
  browserPrefers("ja", "zh-TW");
  expect([packLanguage("zh-Hans"), packLanguage("en"), packLanguage("ja")]).toEqual([
    "zh-Hans",
    "en",
    "zh-Hant",
  ]);
  browserPrefers("fr");
  expect(packLanguage("fr")).toBe("en");
});
