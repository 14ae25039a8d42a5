// The selected block of cells, and how keys move it.
import { clamp } from "../../stage/geometry";

export interface Cell {
  row: number;
  column: number;
}

/** `at` is the cell that typing edits, and `to` the block's opposite corner. */
export interface Selection {
  at: Cell;
  to: Cell;
}

export const only = (cell: Cell): Selection => ({ at: cell, to: cell });

export const boundsOf = ({ at, to }: Selection) => ({
  top: Math.min(at.row, to.row),
  bottom: Math.max(at.row, to.row),
  left: Math.min(at.column, to.column),
  right: Math.max(at.column, to.column),
});

export const within = ({ row, column }: Cell, rows: number, columns: number): Cell => ({
  row: clamp(row, 0, Math.max(0, rows - 1)),
  column: clamp(column, 0, columns - 1),
});

const PAGE = 12;
const FAR = 1e9;
const MOVES: Record<string, readonly [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -FAR],
  End: [0, FAR],
};

/** Where a key takes the selection, which may be past the table's edge. Null if the key isn't a move. */
export function afterKey(
  selection: Selection,
  { key, shiftKey, ctrlKey, metaKey }: KeyboardEvent,
): Selection | null {
  const move = MOVES[key];
  if (!move) return null;
  const reach = ctrlKey || metaKey ? FAR : 1;
  const from = shiftKey ? selection.to : selection.at;
  const to = { row: from.row + move[0] * reach, column: from.column + move[1] * reach };
  return shiftKey ? { at: selection.at, to } : only(to);
}
