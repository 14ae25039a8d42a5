// What flashes and flies over the boards. Places are in the window's px.
import { fade, faint } from "../../../stage/brush";
import { along, between, easeOut, type Point } from "../../../stage/geometry";
import { drawGlow } from "../../../stage/glow";
import type { Sprite } from "../../../stage/sprite";

export const STREAK_MS = 320;

/** A cleared row: a white bar that thins away. `at` is the middle of its left end. */
export const rowFlash = (at: Point, width: number, cell: number, color: string): Sprite => ({
  life: 300,
  layer: 1,
  draw(pen, t) {
    const [thick, spill] = [cell * (1 - easeOut(t)), cell * easeOut(t)];
    pen.globalAlpha = 1 - t * t;
    pen.fillStyle = fade(pen, at.y - cell, at.y + cell, faint(color, 0), faint(color, 0.5), faint(color, 0));
    pen.fillRect(at.x, at.y - cell, width, cell * 2);
    pen.fillStyle = "#fff";
    pen.fillRect(at.x - spill, at.y - thick / 2, width + 2 * spill, thick);
  },
});

export function chip(from: Point, cell: number, color: string): Sprite {
  const [across, up, size] = [between(-2.5, 2.5) * cell, between(0.5, 4) * cell, between(0.15, 0.35) * cell];
  return {
    life: between(350, 650),
    layer: 1,
    draw(pen, t) {
      pen.globalAlpha = 1 - t * t;
      pen.fillStyle = color;
      pen.fillRect(from.x + across * t, from.y - up * t + 5 * cell * t * t, size, size);
    },
  };
}

/** The wake of a hard drop, above one column of the piece. `at` is the top left of its highest block. */
export const wake = (at: Point, cell: number, length: number, color: string): Sprite => ({
  life: 200,
  layer: 0,
  draw(pen, t) {
    const top = at.y - length * (1 - t);
    pen.globalAlpha = 1 - t;
    pen.fillStyle = fade(pen, top, at.y, faint(color, 0), faint(color, 0.45));
    pen.fillRect(at.x, top, cell, at.y - top);
  },
});

export const glint = (at: Point, cell: number): Sprite => ({
  life: 140,
  layer: 0,
  draw(pen, t) {
    pen.globalAlpha = 0.6 * (1 - t);
    pen.fillStyle = "#fff";
    pen.fillRect(at.x, at.y, cell, cell);
  },
});

export const streak = (from: Point, to: Point, size: number, color: string): Sprite => ({
  life: STREAK_MS,
  layer: 2,
  draw(pen, t) {
    for (let part = 14; part >= 0; part--) {
      pen.globalAlpha = 1 - part / 15;
      drawGlow(pen, along(from, to, Math.max(0, t - part * 0.02), 0.18), size * (1 - part / 20), color);
    }
    drawGlow(pen, along(from, to, t, 0.18), size / 2, "#ffffff");
  },
});
