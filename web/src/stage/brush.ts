// Colours and strokes that every scenery is painted with.
import type { Layer } from "./Backdrop";
import { drawGlow } from "./glow";

export type Pen = CanvasRenderingContext2D;

export interface Palette {
  sky: string;
  glow: string;
  land: string;
}

function channels(color: string): number[] {
  const digits = color.length < 7 ? color.replace(/\w/g, "$&$&") : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16) || 0);
}

const hex = (value: number) => Math.round(value).toString(16).padStart(2, "0");

export function mix(from: string, to: string, share: number): string {
  const end = channels(to);
  return `#${channels(from)
    .map((start, index) => hex(start + ((end[index] ?? 0) - start) * share))
    .join("")}`;
}

/** The same hue, with its strongest channel at `level` of 255. */
export function darkened(color: string, level: number): string {
  const raised = channels(color).map((each) => each + 1);
  return `#${raised.map((each) => hex((each * level) / Math.max(...raised))).join("")}`;
}

export const faint = (color: string, alpha: number): string => mix(color, color, 0) + hex(alpha * 255);

/** The land's colour through the air between: 0 is at our feet, and 1 at the horizon. */
export const hazy = ({ sky, glow, land }: Palette, distance: number): string =>
  mix(land, mix(sky, glow, 0.42), distance);

export function fade(pen: Pen, from: number, to: number, ...colors: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, from, 0, to);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

export function polygon(pen: Pen, ...points: (readonly [number, number])[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fill();
}

export function oval(pen: Pen, x: number, y: number, across: number, down = across): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 7);
  pen.fill();
}

/** A pointed arch, standing on `base`. */
export function arch(pen: Pen, x: number, base: number, half: number, height: number): void {
  const top = base - height;
  pen.beginPath();
  pen.moveTo(x - half, base);
  pen.lineTo(x - half, top + half * 1.6);
  pen.quadraticCurveTo(x - half, top + half * 0.5, x, top);
  pen.quadraticCurveTo(x + half, top + half * 0.5, x + half, top + half * 1.6);
  pen.lineTo(x + half, base);
  pen.fill();
}

export function halo(pen: Pen, x: number, y: number, radius: number, color: string, alpha: number): void {
  pen.globalAlpha = alpha;
  drawGlow(pen, { x, y }, radius, color);
  pen.globalAlpha = 1;
}

export function flame(pen: Pen, x: number, y: number, size: number, color: string): void {
  halo(pen, x, y, size * 8, color, 0.4);
  pen.fillStyle = mix(color, "#ffffff", 0.6);
  oval(pen, x, y, size * 0.75, size * 1.15);
}

/** A layer that is painted in the window's own coordinates, but keeps only the band that it needs. */
export function band(top: number, bottom: number, sway: number | undefined, paint: Layer["paint"]): Layer {
  return {
    top,
    height: bottom - top,
    sway,
    paint(pen, width, height, random) {
      const whole = height / (bottom - top);
      pen.translate(0, -top * whole);
      paint(pen, width, whole, random);
    },
  };
}
