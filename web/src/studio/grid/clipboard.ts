// Blocks of cells, as spreadsheets put them on the clipboard: tabs between cells, quotes round awkward ones.
import { addition, type Change, changeTo, freeId, type Line } from "./lines";
import { boundsOf, type Selection } from "./selection";

export function readBlock(text: string): string[][] {
  const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
  const body = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const block: string[][] = [[]];
  for (let found = cell.exec(body); found; found = found[3] ? cell.exec(body) : null) {
    block.at(-1)?.push((found[1]?.replaceAll('""', '"') ?? found[2] ?? "").trim());
    if (found[3] === "\n") block.push([]);
  }
  return block;
}

/** A spreadsheet puts a picture of copied cells beside their text, and a file manager a name beside a file. */
export function pastedFile(data: DataTransfer): File | undefined {
  const [file, text] = [data.files[0], data.getData("text/plain")];
  return file && (!text || text.includes(file.name)) ? file : undefined;
}

const quoted = (text: string) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export const writeBlock = (block: string[][]): string =>
  block.map((row) => row.map(quoted).join("\t")).join("\n");

function under(columns: string[], texts: string[], known: string[]): [string, string][] {
  return texts.flatMap((text, index) => {
    const column = columns[index];
    return column && known.includes(column) ? [[column, text] as [string, string]] : [];
  });
}

/** Rows that bring their ids change the rows that have those ids, and the rest are added. */
function byId(block: string[][], heading: string[], columns: string[], all: Line[]): Change[] {
  const lines = new Map(all.map((line) => [line.key, line]));
  const rows = new Map(block.map((texts) => [texts[heading.indexOf("id")] ?? "", texts]));
  return [...rows].flatMap(([id, texts]) => {
    const line = lines.get(id);
    const cells = under(heading, texts, columns);
    return line ? changeTo(line, cells) : id ? [addition(id, cells)] : [];
  });
}

/** As in a file, `Max HP`, `max_hp` and `maxHp` are one heading. */
const folded = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#,;|]/gu, "");

function columnHeaded(text: string, columns: string[], renamed: Record<string, string>): string {
  const isMeant = (name: string) => folded(name) === folded(text);
  return columns.find(isMeant) ?? Object.entries(renamed).find(([former]) => isMeant(former))?.[1] ?? "";
}

/** `shown` are the lines that the selection counts, which a search may have made fewer than `all`. */
export function pasted(
  block: string[][],
  selection: Selection,
  columns: string[],
  renamed: Record<string, string>,
  shown: Line[],
  all: Line[],
): Change[] {
  const { top, bottom, left, right } = boundsOf(selection);
  const [first = []] = block;
  const heading = first.map((text) => columnHeaded(text, columns, renamed));
  if (block.length > 1 && heading.includes("id")) return byId(block.slice(1), heading, columns, all);
  if (left === 0) return byId(block, columns, columns, all);

  const rows =
    block.length === 1 && first.length === 1
      ? Array<string[]>(bottom - top + 1).fill(Array(right - left + 1).fill(first[0]))
      : block;
  const taken = new Set(all.map(({ id }) => id));
  return rows.flatMap((texts, index) => {
    const cells = under(columns.slice(left), texts, columns);
    const line = shown[top + index];
    if (line) return changeTo(line, cells);
    if (!texts.some(Boolean)) return [];
    const id = freeId("new", taken);
    taken.add(id);
    return [addition(id, cells)];
  });
}
