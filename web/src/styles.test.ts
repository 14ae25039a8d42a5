// Holds the style sheets and the code to each other, which the type checker can't do.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";
import { areaOf, pageName } from "../vite.classes";

const FILES = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" }).map((file) =>
  file.replaceAll("\\", "/"),
);
const read = (file: string) => readFileSync(join(import.meta.dirname, file), "utf8");
const CODE = FILES.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const SHEETS = FILES.filter((file) => file.endsWith(".css"));
const MODULES = SHEETS.filter((file) => file.endsWith(".module.css"));
const SHARED = ["shell", "stage", "combat", "stock", "live", "rooms"];
const GLOBAL = /:global\(.*?\)/g;

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");
const classesIn = (selector: string) => found(selector, /\.([a-z][\w-]*)/gi);
const missing = (wanted: string[], held: string[]) => wanted.filter((each) => !held.includes(each));

function selectorsOf(file: string): string[] {
  const selectors: string[] = [];
  parse(read(file)).walkRules((rule) => {
    if (!/^(from|to|\d)/.test(rule.selector)) selectors.push(...rule.selectors);
  });
  return selectors;
}

const DEFINED = MODULES.flatMap((file) =>
  [...new Set(classesIn(selectorsOf(file).join().replace(GLOBAL, "")))].map((local) => ({ file, local })),
);

test("the code uses every class of every module, and no other", () => {
  const used = CODE.flatMap((file) =>
    [...read(file).matchAll(/^import (\w+) from "(.*\.module\.css)"/gm)].flatMap(([, name, path = ""]) =>
      found(read(file), new RegExp(`(?<![\\w./-])${name}\\.(\\w+)`, "g")).map(
        (local) => `${posix.join(file, "..", path)} ${local}`,
      ),
    ),
  );
  const defined = DEFINED.map(({ file, local }) => `${file} ${local}`);
  expect(defined.length).toBeGreaterThan(300);
  expect(missing(used, defined)).toEqual([]);
  expect(missing(defined, used)).toEqual([]);
  expect(CODE.filter((file) => /\bclass="/.test(read(file)))).toEqual([]);
});

test("no two classes have one name in the page", () => {
  const names = DEFINED.map(({ file, local }) => pageName(local, file));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test.each(MODULES)("%s reaches only classes that exist, in its own area or a shared one", (sheet) => {
  const visible = DEFINED.filter(({ file }) => [...SHARED, areaOf(sheet)].includes(areaOf(file)));
  const reached = classesIn(selectorsOf(sheet).join().match(GLOBAL)?.join() ?? "");
  const ours = reached.filter((name) => !name.startsWith("tabulator"));
  expect(
    missing(
      ours,
      visible.map(({ file, local }) => pageName(local, file)),
    ),
  ).toEqual([]);
});

// A game's styles stay loaded after it is left.
test("no rule of a game or the Studio can match another's pages", () => {
  const strays = SHEETS.filter((file) => !SHARED.includes(areaOf(file))).flatMap((file) =>
    selectorsOf(file).filter((selector) => {
      const required = selector.replace(/:not\(.*?\)/g, "");
      const named = [`.${areaOf(file)}-`, `[data-game="${areaOf(file)}"]`].some((mark) =>
        required.includes(mark),
      );
      return !named && classesIn(required.replace(GLOBAL, "")).length === 0;
    }),
  );
  expect(strays).toEqual([]);
});

test("only modules have classes, and they name only keyframes of their own", () => {
  expect(missing(SHEETS, MODULES).flatMap((file) => classesIn(selectorsOf(file).join()))).toEqual([]);
  for (const file of MODULES) {
    const named = new Set(found(read(file), /animation(?:-name)?:\s+(?!var\(|none)([\w-]+)/g));
    expect(missing([...named], found(read(file), /@keyframes ([\w-]+)/g)), file).toEqual([]);
  }
});

test("every token that is read is set somewhere, and every one that is set is read", () => {
  const text = [...SHEETS, ...CODE].map(read).join();
  const [set, wanted] = [found(text, /(?<!var\()(--[a-z][\w-]*)[":]/g), found(text, /var\(\s*(--[\w-]+)/g)];
  expect(missing(wanted, set)).toEqual([]);
  expect(missing(found(SHEETS.map(read).join(), /(--[\w-]+):/g), wanted)).toEqual([]);
});
