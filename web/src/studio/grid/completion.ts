// What may be typed next in a cell, and which rows its text names.
import type { ColumnHelp, GameHelp, WordHelp } from "../wire";

export interface Suggestion {
  word: string;
  /** What is put in, which for a verb with arguments opens its bracket. */
  text: string;
  label: string;
  note: string;
}

export interface Completion {
  /** The part of the text that a suggestion replaces. */
  from: number;
  to: number;
  typed: string;
  suggestions: Suggestion[];
  /** The verb whose arguments are being typed. */
  verb?: WordHelp;
}

type Ids = Record<string, string[]>;

const WORDS = /[\p{L}\p{N}_]+/gu;
const MOST = 60;
/** Their rows are among the words already, with their help. */
const DECLARING = ["words", "columns", "tables"];

export const wordsOf = (help: GameHelp, { language }: ColumnHelp): WordHelp[] =>
  language === null ? [] : (help.languages[language] ?? []);

function openCall(before: string): { name: string; argument: number } | undefined {
  const calls: { name: string; argument: number }[] = [];
  for (const [mark, name] of before.matchAll(/(\w*)\s*[(（]|[,，)）]/g)) {
    const innermost = calls.at(-1);
    if (name !== undefined) calls.push({ name, argument: 0 });
    else if (")）".includes(mark)) calls.pop();
    else if (innermost) innermost.argument++;
  }
  return calls.findLast(({ name }) => name);
}

const plain = (word: string, note = ""): Suggestion => ({ word, text: word, label: word, note });

const rowsOf = (tables: string[], ids: Ids) =>
  tables.flatMap((table) => (ids[table] ?? []).map((id) => plain(id, table)));

function inLanguage(before: string, words: WordHelp[], refers: string[], ids: Ids, verb?: WordHelp) {
  const of = (...roles: WordHelp["role"][]) =>
    words
      .filter(({ role }) => roles.includes(role))
      .map(({ word, usage, description }) => ({
        word,
        text: [`${word}(`, `${word}.`].find((start) => usage.startsWith(start)) ?? word,
        label: usage || word,
        note: description,
      }));
  const parameters = verb?.usage.match(/\w+/g)?.slice(1) ?? [];
  const parameter = parameters[openCall(before)?.argument ?? 0] ?? "";
  const afterDot = /[^\d\s]\.$/.test(before);
  if (parameter === "trigger") return afterDot ? of("trigger") : of("trigger", "listener");
  if (afterDot)
    return [
      ...of("fact", "pool", "stat", "column").filter(
        ({ word }, at, all) => all.findIndex((each) => each.word === word) === at,
      ),
      ...rowsOf(
        refers.filter((table) => table === "statuses"),
        ids,
      ),
    ];
  if (parameter === "stat") return of("stat");
  if (parameter === "resource" && of("pool").length > 0) return of("pool");
  const named = refers.filter((table) => table === `${parameter}s` || table === `${parameter}es`);
  return [
    ...rowsOf(named, ids),
    ...of("verb", "name"),
    ...rowsOf(
      refers.filter((table) => !named.includes(table) && !DECLARING.includes(table)),
      ids,
    ),
  ];
}

/** Until it has been `touched`, a cell's whole list of choices is offered. */
export function complete(
  text: string,
  caret: number,
  touched: boolean,
  column: ColumnHelp,
  words: WordHelp[],
  ids: Ids,
): Completion {
  const whole = column.choices.length > 0;
  const from = whole ? 0 : caret - (/[\p{L}\p{N}_]*$/u.exec(text.slice(0, caret))?.[0].length ?? 0);
  const to = whole ? text.length : caret + (/^[\p{L}\p{N}_]*/u.exec(text.slice(caret))?.[0].length ?? 0);
  const typed = touched ? text.slice(from, whole ? to : caret) : "";
  const before = text.slice(0, from);
  const verb = words.find(({ word, role }) => role === "verb" && word === openCall(before)?.name);

  let offered: Suggestion[];
  if (whole) offered = [...column.choices.map((choice) => plain(choice)), ...rowsOf(column.refers, ids)];
  else if (words.length > 0) {
    const wanted = touched ? !/^\d|[\d)]\.?$/.test(typed || before) || /^\D/.test(typed) : !text;
    offered = wanted ? inLanguage(before, words, column.refers, ids, verb) : [];
  } else {
    // In `[effect,boom]`, the word before an id names its table.
    const table = column.refers.find((name) => name === before.match(WORDS)?.at(-1));
    offered = /[\])]$/.test(before) ? [] : rowsOf(table ? [table] : column.refers, ids);
    if (column.refers.length > 1 && before.endsWith("["))
      offered = column.refers.map((name) => ({ ...plain(name), text: `${name},` }));
  }
  const needle = typed.toLowerCase();
  const rank = ({ word }: Suggestion) => (word === typed ? 0 : word.toLowerCase().startsWith(needle) ? 1 : 2);
  const suggestions = offered
    .filter((each) => rank(each) < 2 || (needle.length > 2 && each.word.toLowerCase().includes(needle)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST);
  return { from, to, typed, suggestions, verb };
}

export function references(text: string, column: ColumnHelp, ids: Ids): { table: string; id: string }[] {
  const words = text.match(WORDS) ?? [];
  const labelled = words.some((word) => column.refers.includes(word));
  const found = words.flatMap((id, index) => {
    if (column.language !== null && /^\d+$/.test(id)) return [];
    const tables = labelled ? column.refers.filter((table) => table === words[index - 1]) : column.refers;
    return tables
      .filter((table) => ids[table]?.includes(id))
      .map((table) => [`${table} ${id}`, { table, id }] as const);
  });
  return [...new Map(found).values()];
}
