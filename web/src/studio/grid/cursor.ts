// Keeps the selection on its row while rows come and go, and remembers it for each table.
import { useState } from "preact/hooks";
import { tabMemory } from "../../net/memory";
import type { Line } from "./lines";
import { only, type Selection, within } from "./selection";

interface Kept extends Selection {
  key: string | null;
  moves: number;
}

export function useCursor(memory: string, lines: Line[], columns: number) {
  const [kept, setKept] = useState(() =>
    tabMemory.read<Kept>(memory, { ...only({ row: 0, column: 0 }), key: null, moves: 0 }),
  );
  const found =
    lines[kept.at.row]?.key === kept.key ? kept.at.row : lines.findIndex(({ key }) => key === kept.key);
  const shift = found < 0 ? 0 : found - kept.at.row;
  const fit = ({ at, to }: Selection, down = 0): Selection => ({
    at: within({ ...at, row: at.row + down }, lines.length, columns),
    to: within({ ...to, row: to.row + down }, lines.length, columns),
  });
  const select = (wanted: Selection) => {
    const selection = fit(wanted);
    const next = { ...selection, key: lines[selection.at.row]?.key ?? null, moves: kept.moves + 1 };
    tabMemory.write(memory, next);
    setKept(next);
  };
  return { selection: fit(kept, shift), moves: kept.moves, select };
}
