// A table's rows as the grid shows them: with unsaved changes made, and each fault on its cell.
import type { GridRow, RowEdit, StudioFault } from "../wire";

/** What to do to the line with this `key`. If there is none, a row is added. */
export interface Change {
  key: string;
  id: string;
  cells?: Record<string, string>;
  remove?: boolean;
}

export interface Line extends GridRow {
  /** Its id, unless an earlier row has that too. */
  key: string;
  faults: StudioFault[];
  /** The version of each image that it names, by column. */
  pictures: Record<string, string>;
}

function keyed(rows: GridRow[]): Line[] {
  const counts = new Map<string, number>();
  return rows.map((row) => {
    const earlier = counts.get(row.id) ?? 0;
    counts.set(row.id, earlier + 1);
    return { ...row, key: earlier ? `${row.id}\n${earlier}` : row.id, faults: [], pictures: {} };
  });
}

function changed(rows: GridRow[], changes: Change[]): GridRow[] {
  const byKey = new Map<string, GridRow>(keyed(rows).map((line) => [line.key, line]));
  for (const { key, id, cells, remove } of changes) {
    const row = byKey.get(key) ?? {
      id,
      number: null,
      cells: {},
      inherited: null,
      formulas: [],
      removed: false,
    };
    if (remove && !row.inherited) byKey.delete(key);
    else
      byKey.set(key, {
        ...row,
        id: cells?.id ?? row.id,
        cells: { ...row.cells, ...cells },
        removed: remove ?? row.removed,
      });
  }
  return [...byKey.values()];
}

/** `faults` are this table's. */
export function linesOf(
  rows: GridRow[],
  drafts: Change[][],
  faults: StudioFault[],
  images: Record<string, string> = {},
): Line[] {
  const lines = keyed(drafts.reduce(changed, rows));
  const versions = new Map(Object.entries(images));
  for (const line of versions.size > 0 ? lines : [])
    for (const column of Object.keys({ ...line.inherited, ...line.cells })) {
      const version = versions.get(shownText(line, column));
      if (version) line.pictures[column] = version;
    }
  for (const fault of faults) lines[findLine(lines, fault)]?.faults.push(fault);
  return lines;
}

export function findLine(
  lines: Line[],
  { id, number }: { id: string | null; number?: number | null },
): number {
  const index = number ? lines.findIndex((line) => line.number === number) : -1;
  return index >= 0 ? index : lines.findIndex((line) => line.id === id);
}

/** Rows are numbered only now, since the file may have changed while the changes waited. */
export function rowEdits(rows: GridRow[], changes: Change[]): RowEdit[] {
  const numbers = new Map(keyed(rows).map(({ key, number }) => [key, number]));
  return changes.map(({ key, ...change }) => ({ ...change, number: numbers.get(key) ?? null }));
}

export const ownText = (line: GridRow, column: string): string =>
  column === "id" ? line.id : (line.cells[column] ?? "");

export const inheritedText = (line: GridRow, column: string): string => line.inherited?.[column] ?? "";

export const shownText = (line: GridRow, column: string): string =>
  ownText(line, column) || inheritedText(line, column);

export function originOf(line: GridRow, column: string): "own" | "inherited" | "changed" {
  if (!line.inherited || column === "id") return "own";
  const own = ownText(line, column);
  return own && own !== inheritedText(line, column) ? "changed" : "inherited";
}

/** A fault of a whole row is shown on its id. An error comes before a warning. */
export function faultAt(line: Line, column: string): StudioFault | undefined {
  const here = line.faults.filter((fault) => (fault.column ?? "id") === column);
  return here.find(({ warning }) => !warning) ?? here[0];
}

/** Writes only the cells that differ. What equals the inherited text is left blank, to keep a mod small. */
export function changeTo(line: Line, texts: [column: string, text: string][]): Change[] {
  const cells = texts
    .filter(([column, text]) => column !== "id" || (text !== "" && !line.inherited))
    .map(([column, text]) => [column, text === inheritedText(line, column) ? "" : text] as const)
    .filter(([column, text]) => text !== ownText(line, column));
  return cells.length > 0 ? [{ key: line.key, id: line.id, cells: Object.fromEntries(cells) }] : [];
}

export function addition(id: string, texts: [column: string, text: string][]): Change {
  return {
    key: id,
    id,
    cells: Object.fromEntries(texts.filter(([column, text]) => column !== "id" && text)),
  };
}

/** The first of `stem_2`, `stem_3` and so on that isn't taken. */
export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  if (!taken.has(wanted)) return wanted;
  const stem = wanted.replace(/_\d+$/, "");
  let count = 2;
  while (taken.has(`${stem}_${count}`)) count++;
  return `${stem}_${count}`;
}

export function matching(lines: Line[], search: string): Line[] {
  const wanted = search.trim().toLowerCase();
  if (!wanted) return lines;
  return lines.filter((line) =>
    Object.values({ ...line.inherited, id: line.id })
      .concat(Object.values(line.cells))
      .some((text) => text.toLowerCase().includes(wanted)),
  );
}
