// The night sea: sky, moon, clouds, headlands and swell.

import type { Layer, Scenery } from "../../stage/Backdrop";
import { drawGlow } from "../../stage/glow";
import { paintTallShip } from "./tall-ship";

type Pen = CanvasRenderingContext2D;
const MOON_X = 0.7;

function fade(pen: Pen, from: number, to: number, ...colors: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, from, 0, to);
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

function paintMoon(pen: Pen, x: number, y: number, radius: number): void {
  pen.globalAlpha = 0.28;
  drawGlow(pen, { x, y }, radius * 7, "#5fd8d0");
  pen.globalAlpha = 0.6;
  drawGlow(pen, { x, y }, radius * 2.2, "#d9fff4");
  pen.globalAlpha = 1;
  const discs = [
    [0, 0, 1],
    [-0.35, -0.25, 0.24],
    [0.3, 0.3, 0.3],
    [0.25, -0.45, 0.13],
    [-0.4, 0.42, 0.12],
  ] as const;
  for (const [dx, dy, size] of discs) {
    pen.fillStyle = size === 1 ? "#eefbea" : "#d3eadc";
    pen.beginPath();
    pen.arc(x + dx * radius, y + dy * radius, size * radius, 0, 7);
    pen.fill();
  }
}

function paintHeadland(
  pen: Pen,
  from: number,
  to: number,
  base: number,
  peak: number,
  random: () => number,
): void {
  pen.beginPath();
  pen.moveTo(from, base);
  for (let step = 1; step < 22; step++) {
    const swell = Math.sin((step / 22) * Math.PI) ** 1.3;
    pen.lineTo(from + ((to - from) * step) / 22, base - peak * swell * (0.7 + random() * 0.3));
  }
  pen.lineTo(to, base);
  pen.fill();
}

const skyAndSea = (horizon: number, moonlit: boolean): Layer => ({
  top: 0,
  height: 1,
  paint(pen, width, height, random) {
    const line = height * horizon;
    pen.fillStyle = fade(pen, 0, line, "#030914", "#082238", "#17606c");
    pen.fillRect(0, 0, width, line);
    for (let star = 0; star < (width * line) / 2200; star++) {
      const size = 0.6 + random() ** 4 * 1.8;
      pen.fillStyle = `rgb(220 250 255 / ${0.2 + random() * 0.7})`;
      pen.fillRect(random() * width, random() ** 1.6 * line * 0.9, size, size);
    }
    if (moonlit) paintMoon(pen, width * MOON_X, line * 0.52, Math.min(line * 0.15, width * 0.09));
    pen.fillStyle = "#0e4352";
    paintHeadland(pen, width * 0.05, width * 0.5, line, line * 0.14, random);
    paintHeadland(pen, width * 0.78, width * 1.15, line, line * 0.2, random);
    pen.fillStyle = "#082c3b";
    paintHeadland(pen, width * -0.2, width * 0.24, line, line * 0.22, random);
    pen.fillStyle = fade(pen, line, height, "#0f4d5a", "#082e3e", "#051a28");
    pen.fillRect(0, line, width, height);
    for (let glint = 0; moonlit && glint < 260; glint++) {
      const depth = random() ** 2;
      const length = 5 + random() * (14 + depth * 50);
      const x = width * MOON_X + (random() + random() - 1) * (50 + depth * 260);
      pen.fillStyle = `rgb(205 255 240 / ${(1 - depth) * 0.42 * random()})`;
      pen.fillRect(x - length / 2, line + depth * (height - line) * 0.7, length, 1.5);
    }
  },
});

const clouds = (horizon: number): Layer => ({
  top: horizon * 0.2,
  height: horizon * 0.6,
  sway: 26,
  paint(pen, width, height, random) {
    pen.globalAlpha = 0.13;
    pen.scale(7, 1);
    for (let puff = 0; puff < 26; puff++) {
      const at = { x: (random() * width) / 7, y: height * (0.2 + random() * 0.6) };
      drawGlow(pen, at, height * (0.05 + random() * 0.1), puff % 2 ? "#7cc4cc" : "#0b2c40");
    }
  },
});

const swell = (top: number, depth: number): Layer => ({
  top,
  height: 0.07 + depth * 0.14,
  sway: 7.5 - depth * 2.3,
  paint(pen, width, height, random) {
    const length = 16 + depth * 52;
    const rise = 2 + depth * 9;
    const phase = random() * 9;
    pen.beginPath();
    for (let x = 0; x <= width + 6; x += 6) {
      pen.lineTo(
        x,
        rise * (2 + Math.sin(x / length + phase) + 0.6 * Math.sin(x / (length * 2.7) + phase * 2)) + 1,
      );
    }
    pen.strokeStyle = `rgb(130 235 225 / ${0.3 - depth * 0.1})`;
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.lineTo(width, height);
    pen.lineTo(0, height);
    pen.fillStyle = fade(pen, 0, height, "#0d4655", "#08303fd0", "#061f2e00");
    pen.fill();
  },
});

/** Ships under sail, each as [place across, size], with their keels at `waterline`. */
const sails = (waterline: number, fleet: (readonly [number, number])[]): Layer => ({
  top: 0,
  height: waterline,
  sway: 9,
  paint(pen, width, height) {
    for (const [across, share] of fleet) {
      const size = Math.min(height, width * 0.7) * share;
      pen.save();
      pen.translate(Math.min(width * across - size / 2, width - size - 76), height - size);
      pen.scale(size / 100, size / 100);
      paintTallShip(pen);
      pen.restore();
    }
  },
});

function nightSea(horizon: number, ships: Layer[], moonlit = true): Scenery {
  const swells = [0.1, 0.28, 0.5, 0.76].map((depth) => swell(horizon + (1 - horizon) * depth, depth));
  return [skyAndSea(horizon, moonlit), clouds(horizon), ...ships, ...swells];
}

export const HARBOUR = nightSea(0.5, [
  sails(0.515, [
    [0.55, 0.17],
    [0.92, 0.12],
  ]),
  sails(0.592, [[0.75, 0.8]]),
]);
export const OPEN_SEA = nightSea(0.24, []);
/** For pages of panels, between which a moon would show only in slivers. */
export const DARK_SEA = nightSea(0.24, [], false);
export const ACCENT = "#4fe0cf";
