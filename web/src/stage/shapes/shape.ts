// What a shape is given to draw itself, and the strokes that shapes share.
import { clamp, type Point } from "../geometry";
import { drawGlow } from "../glow";
import type { Look } from "../staging";

export type Pen = CanvasRenderingContext2D;

export interface Frame {
  look: Look;
  /** From 0 to 1 over its life. */
  t: number;
  seconds: number;
  size: number;
  color: string;
  /** Its direction of travel, and how far it has spun, in radians. */
  heading: number;
  turn: number;
  /** Its place among the look's copies, counted from their middle. */
  rank: number;
  seed: number;
  icon: Path2D;
  /** Where it came from. */
  source: Point;
}

/** The pen's origin is the shape's place, and its colours are the effect's. */
export type Shape = (pen: Pen, frame: Frame) => void;

export const TURN = Math.PI * 2;
const ICON_SIDE = 512;

export const envelope = (t: number): number => clamp(Math.min(t * 9, (1 - t) * 4), 0, 1);

/** From 0 to 1, and the same for the same seed. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function halo(pen: Pen, radius: number, color: string): void {
  pen.globalCompositeOperation = "lighter";
  drawGlow(pen, { x: 0, y: 0 }, radius, color);
  pen.globalCompositeOperation = "source-over";
}

/** Begins a path through x, y, x, y... */
export function trace(pen: Pen, points: number[], unit = 1): void {
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2)
    pen.lineTo((points[at] ?? 0) * unit, (points[at + 1] ?? 0) * unit);
}

/** Strokes the path as a white core in a coloured glow. */
export function neon(pen: Pen, width: number, color: string): void {
  pen.lineCap = pen.lineJoin = "round";
  for (const [share, style] of [
    [3.6, `${color}30`],
    [1.8, `${color}b0`],
    [0.7, "#ffffff"],
  ] as const) {
    pen.lineWidth = width * share;
    pen.strokeStyle = style;
    pen.stroke();
  }
}

/** Moves the pen so that an icon's path is centred on the origin, with this radius. */
export function fitIcon(pen: Pen, radius: number): void {
  pen.scale((radius * 2) / ICON_SIDE, (radius * 2) / ICON_SIDE);
  pen.translate(-ICON_SIDE / 2, -ICON_SIDE / 2);
}
