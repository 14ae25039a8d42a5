// Soft discs, rendered once per colour: a live blur is far too slow without a GPU.
import type { Point } from "./geometry";

const SIZE = 64;
const discs = new Map<string, HTMLCanvasElement>();

function disc(color: string): HTMLCanvasElement {
  const known = discs.get(color);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const fade = pen.createRadialGradient(SIZE / 2, SIZE / 2, 0, SIZE / 2, SIZE / 2, SIZE / 2);
  fade.addColorStop(0, "#fff");
  fade.addColorStop(0.35, "#fff8");
  fade.addColorStop(1, "#fff0");
  pen.fillStyle = fade;
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = color;
  pen.fillRect(0, 0, SIZE, SIZE);
  discs.set(color, canvas);
  return canvas;
}

export function drawGlow(pen: CanvasRenderingContext2D, at: Point, radius: number, color: string): void {
  // A disc is soft already, and smoothing doubles its cost, so only a much enlarged one is smoothed.
  pen.imageSmoothingEnabled = radius > SIZE;
  pen.drawImage(disc(color), at.x - radius, at.y - radius, radius * 2, radius * 2);
  pen.imageSmoothingEnabled = true;
}
