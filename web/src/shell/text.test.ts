// Every phrase of the shell and of every game exists in all three languages.
import { expect, test } from "vitest";
import { languageFor } from "./settings";
import type { Phrases } from "./translate";

const books = import.meta.glob<Phrases>(
  [
    "./text.ts",
    "../{combat,live,studio,rooms}/**/text.ts",
    "../games/*/*text.ts",
    "../games/*/menus/*text.ts",
  ],
  {
    eager: true,
    import: "phrases",
  },
);
const blanks = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();

test.each(Object.entries(books))("%s is translated, with the same blanks", (_, phrases) => {
  for (const [key, [english, ...translations]] of Object.entries(phrases)) {
    expect(translations, key).toHaveLength(2);
    for (const translation of translations) {
      expect(blanks(translation), key).toEqual(blanks(english));
      if (/[a-z]/i.test(english.replace(/\{\w+\}/g, ""))) expect(translation, key).toMatch(/\p{Script=Han}/u);
    }
  }
});

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["fr", "zh-TW", "en"], "zh-Hant"],
  [["en-GB", "zh"], "en"],
  [[], "en"],
])("a browser that prefers %j gets %s", (preferred, language) => {
  expect(languageFor(preferred)).toBe(language);
});
