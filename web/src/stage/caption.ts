// The sprite for a floating number or word.
import { clamp, easeOut, type Point } from "./geometry";
import type { Sprite } from "./sprite";

export interface Caption {
  text: string;
  color: string;
  size: number;
}

export interface Placed extends Caption, Point {
  born: number;
}

export const CAPTION_LAYER = 3;
/** How far a caption floats up, in its own heights. */
const RISE = 1.1;
/** A caption this many ms old has been read, and gives way to a newer one. */
const READ_MS = 180;
const MOST_LINES = 3;

/** Wide scripts take a square for each character, and others about 0.6 of one. */
const widthOf = ({ text, size }: Caption): number =>
  [...text].reduce((sum, character) => sum + (character > "\u2e7f" ? size : size * 0.6), 0);

const overlap = (a: Placed, b: Placed): boolean =>
  Math.abs(a.x - b.x) < (widthOf(a) + widthOf(b)) / 2 &&
  Math.abs(a.y - a.size * RISE - (b.y - b.size * RISE)) < (a.size + b.size) * 0.42;

/** A new caption goes under those that came with it or are much larger, and replaces any others in its way. */
export function makeRoom<P extends Placed>(wanted: Placed, shown: P[]): { y: number; replaced: P[] } {
  const placed = { ...wanted };
  const stays = ({ born, size }: Placed) => wanted.born - born < READ_MS || size > wanted.size * 1.3;
  for (let line = 0; line < MOST_LINES; line++) {
    const above = shown.find((other) => stays(other) && overlap(placed, other));
    if (above) placed.y = above.y + (placed.size - above.size) * RISE + (placed.size + above.size) / 2;
  }
  return { y: placed.y, replaced: shown.filter((other) => overlap(placed, other)) };
}

export function caption({ text, color, size }: Caption, at: Point, still: boolean): Sprite {
  return {
    life: 1150,
    layer: CAPTION_LAYER,
    draw(pen, t) {
      pen.font = `900 ${size}px system-ui, sans-serif`;
      const half = pen.measureText(text).width / 2 + 4;
      const pop = still ? 1 : 1 + 0.7 * (1 - easeOut(Math.min(1, t * 6)));
      pen.translate(clamp(at.x, half, innerWidth - half), at.y - (still ? 0 : size * RISE * easeOut(t)));
      pen.scale(pop, pop);
      pen.globalAlpha = Math.min(1, (1 - t) * 4);
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.lineJoin = "round";
      pen.lineWidth = Math.max(4, size / 5);
      pen.strokeStyle = "#04090f";
      pen.strokeText(text, 0, 0);
      pen.fillStyle = color;
      pen.fillText(text, 0, 0);
    },
  };
}
