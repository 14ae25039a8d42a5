// The sprite for a floating number or word.
import { clamp, easeOut, type Point } from "./geometry";
import type { Sprite } from "./sprite";

export interface Caption {
  text: string;
  color: string;
  size: number;
}

export function caption({ text, color, size }: Caption, at: Point, still: boolean): Sprite {
  return {
    life: 1150,
    layer: 3,
    draw(pen, t) {
      pen.font = `900 ${size}px system-ui, sans-serif`;
      const half = pen.measureText(text).width / 2 + 4;
      const pop = still ? 1 : 1 + 0.7 * (1 - easeOut(Math.min(1, t * 6)));
      pen.translate(clamp(at.x, half, innerWidth - half), at.y - (still ? 0 : size * 1.1 * easeOut(t)));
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
