// A game's styles stay loaded after it is left, so none of its rules may match another game's pages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "..");
const FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
const read = (file: string) => readFileSync(join(SOURCE, file), "utf8");
const OWNERS = ["studio", ...new Set(FILES.flatMap((file) => file.match(/^games\/\w+(?=\/)/) ?? []))];

function classesOutside(owner: string): Set<string> {
  const pages = FILES.filter((file) => file.endsWith(".tsx") && !file.startsWith(owner));
  const written = pages.flatMap((file) => read(file).match(/class=(".*?"|\{.*\})/g) ?? []);
  const texts = written.flatMap((attribute) => attribute.match(/".*?"|`.*?(\$|`)/g) ?? []);
  return new Set(texts.flatMap((text) => text.match(/[\w-]+/g) ?? []));
}

function selectorsOf(owner: string): string[] {
  const selectors: string[] = [];
  for (const file of FILES.filter((file) => file.endsWith(".css") && file.startsWith(owner)))
    parse(read(file)).walkRules(/\.[a-z]/, (rule) => {
      if (rule.parent?.type !== "rule") selectors.push(...rule.selectors);
    });
  return selectors;
}

test.each(OWNERS)("each rule of %s names its game, or a class that only it uses", (owner) => {
  const [others, selectors] = [classesOutside(owner), selectorsOf(owner)];
  const isOwn = (selector: string) =>
    selector.includes("[data-game=") ||
    (selector.replace(/:not\(.*?\)/g, "").match(/(?<=\.)[a-z][\w-]*/g) ?? []).some(
      (name) => !others.has(name),
    );
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter((selector) => !isOwn(selector))).toEqual([]);
});
