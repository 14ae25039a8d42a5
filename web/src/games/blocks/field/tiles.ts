// Blocks, each rendered once for its colour and size.
import { fade, faint, mix, type Pen } from "../../../stage/brush";

export type Finish = "solid" | "lit" | "ghost" | "garbage";

const KEPT = 400;
const tiles = new Map<string, HTMLCanvasElement>();

function render(pen: Pen, color: string, size: number, finish: Finish): void {
  const box = (inset: number, radius: number) => {
    pen.beginPath();
    pen.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, radius);
  };
  if (size < 9) {
    pen.fillStyle = faint(color, finish === "ghost" ? 0.25 : 1);
    pen.fillRect(0, 0, size - Number(size > 4), size - Number(size > 4));
    return;
  }
  const line = Math.max(1, size / 16);
  pen.lineWidth = line;
  if (finish === "ghost") {
    box(line * 1.2, size / 8);
    pen.fillStyle = faint(color, 0.16);
    pen.strokeStyle = faint(color, 0.85);
    pen.fill();
    pen.stroke();
    return;
  }
  const light = finish === "lit" ? 0.4 : 0.1;
  box(line / 2, finish === "garbage" ? 1 : size / 7);
  pen.fillStyle = fade(pen, 0, size, mix(color, "#ffffff", light), mix(color, "#12062e", 0.42 - light));
  pen.fill();
  if (finish === "garbage") {
    // Hatched, so that it isn't told from the pieces by colour alone.
    pen.clip();
    pen.strokeStyle = "#0003";
    pen.lineWidth = size / 7;
    pen.beginPath();
    for (const at of [0.5, 1, 1.5]) {
      pen.moveTo(at * size, 0);
      pen.lineTo(0, at * size);
    }
    pen.stroke();
    return;
  }
  box(line, size / 8);
  pen.strokeStyle = fade(pen, 0, size, mix(color, "#ffffff", 0.65), color);
  pen.stroke();
  box(size * 0.25, size / 12);
  pen.fillStyle = fade(pen, size * 0.25, size * 0.75, "#12062e38", "#ffffff38");
  pen.fill();
}

/** `size` is in device pixels. */
export function tile(color: string, size: number, finish: Finish): HTMLCanvasElement {
  const key = `${color} ${size} ${finish}`;
  const known = tiles.get(key);
  if (known) return known;
  if (tiles.size > KEPT) tiles.clear();
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  render(canvas.getContext("2d") as Pen, color, size, finish);
  tiles.set(key, canvas);
  return canvas;
}
