// Sizes the boards to the window. Full boards have hold and previews beside them; compact ones are only a well.
import type { Size } from "../../../stage/size";

export interface Layout {
  /** Whether the compact boards are a strip above the full one. */
  stacked: boolean;
  /** In px: a cell of a full board, and the width of each panel beside it. */
  cell: number;
  side: number;
  /** A cell of a compact board, and how many of them make a row. */
  small: number;
  across: number;
}

/** These match `field.css`. */
const HEADER = 50;
const SMALL_HEADER = 40;
const STRIP_HEADER = 18;
const GAP = 14;
/** In cells: the garbage queue beside a well, and the frame. */
const TRIM = 0.8;
const LARGEST = 44;

const whole = (cell: number) => Math.max(2, Math.min(LARGEST, Math.floor(cell)));

export const isNarrow = ({ width, height }: Size): boolean => width < height * 1.15;

function bestGrid({ width, height }: Size, count: number, columns: number, rows: number) {
  const grids = Array.from({ length: count }, (_, at) => {
    const [across, down] = [at + 1, Math.ceil(count / (at + 1))];
    const small = Math.min(
      (width / across - GAP) / (columns + TRIM),
      (height / down - SMALL_HEADER - 8) / rows,
    );
    return { across, small: whole(small) };
  });
  return grids.reduce((best, grid) => (grid.small > best.small ? grid : best), { across: 1, small: 2 });
}

export function arrange(room: Size, full: number, compact: number, columns: number, rows: number): Layout {
  const { width, height } = room;
  const stacked = isNarrow(room) && full > 0;
  const sideCells = stacked ? 2.9 : 4;
  const span = columns + TRIM + 2 * sideCells;
  if (stacked) {
    const small = whole(
      Math.min((height * 0.12) / rows, (width / Math.max(compact, 1) - 6) / (columns + TRIM)),
    );
    const strip = compact ? small * rows + STRIP_HEADER + 6 : 0;
    const cell = whole(Math.min((width - 8) / span, (height - strip - HEADER) / rows));
    return {
      stacked,
      cell,
      side: Math.min(cell * 4, (width - 8 - cell * (columns + TRIM)) / 2),
      small,
      across: compact,
    };
  }
  const share = compact ? width * 0.5 : width / Math.max(full, 1) - 2 * GAP;
  const cell = whole(Math.min(share / span, (height - HEADER - 8) / rows));
  const left = { width: width - full * (cell * span + 2 * GAP), height };
  const { small, across } = bestGrid(left, compact, columns, rows);
  return { stacked, cell, side: cell * sideCells, small: full ? Math.min(small, cell) : small, across };
}
