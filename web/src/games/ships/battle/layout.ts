// Finds the largest cards with which a fleet fits its waters. Past the smallest size, the fleet scrolls.
import type { Size } from "../../../stage/size";

export interface Layout extends Size {
  columns: number;
  gap: number;
  scrolls: boolean;
}

const SMALLEST = { width: 62, height: 50 };
const SCROLLING_HEIGHT = 68;
/** Room round the fleet for glows and badges. The stylesheet pads by the same. */
const PADDING = { x: 8, y: 10 };

export function layOut(count: number, waters: Size, largest: number): Layout {
  const room = { width: waters.width - PADDING.x * 2, height: waters.height - PADDING.y * 2 };
  const gap = count <= 6 && room.width > 600 ? 22 : 7;
  const share = (length: number, parts: number) => Math.floor((length - gap * (parts - 1)) / parts);
  let best: Layout | null = null;

  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const cell = { width: Math.min(largest, share(room.width, columns)), height: share(room.height, rows) };
    const height = Math.min(
      cell.height,
      Math.floor(cell.width * (rows === 1 && cell.width < 100 ? 1.55 : 1.3)),
    );
    const width = Math.min(cell.width, Math.floor(height * 1.25));
    if (width < SMALLEST.width || height < SMALLEST.height) continue;
    // One line shows who neighbours whom, so another row has to earn its place.
    if (!best || width * height > best.width * best.height * (count <= 5 ? 2 : 1.15))
      best = { width, height, columns, gap, scrolls: false };
  }
  if (best) return best;

  const scrollbar = 10;
  const columns = Math.max(1, Math.floor((room.width - scrollbar + gap) / (SMALLEST.width + gap)));
  return {
    width: share(room.width - scrollbar, columns),
    height: SCROLLING_HEIGHT,
    columns,
    gap,
    scrolls: true,
  };
}
