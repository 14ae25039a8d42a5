// Scenery made from a pack's cover: its emblem in the sky, and some of its units on a ridge below.
import type { PackCover } from "../net/wire";
import type { Scenery } from "./Backdrop";
import { band, fade, faint, halo, mix, type Pen } from "./brush";

const BOX = 512;

function drawIcon(pen: Pen, path: string, x: number, y: number, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / BOX, size / BOX);
  pen.fill(new Path2D(path));
  pen.restore();
}

/** Fills rolling ground from `level` down, and returns its height at each x. */
function ridge(pen: Pen, width: number, height: number, level: number, phase: number) {
  const top = (x: number) => height * (level - 0.018 * Math.sin(x / 210 + phase) - 0.007 * Math.sin(x / 77));
  pen.beginPath();
  for (let x = 0; x <= width + 8; x += 8) pen.lineTo(x, top(x));
  pen.lineTo(width, height);
  pen.lineTo(0, height);
  pen.fill();
  return top;
}

export function coverScenery({ icon, color, sky, figures }: PackCover): Scenery {
  // White text stands on it, whatever colour the pack chose.
  const air = mix(sky, "#000000", 0.35);
  const land = mix(sky, "#000000", 0.8);
  return [
    band(0, 1, undefined, (pen, width, height, random) => {
      const isWide = width > height;
      const [x, y] = isWide ? [width * 0.73, height * 0.45] : [width * 0.68, height * 0.36];
      const size = Math.min(height * 0.3, width * 0.36);
      pen.fillStyle = fade(pen, 0, height * 0.76, land, air, mix(air, color, 0.4));
      pen.fillRect(0, 0, width, height);
      for (let star = 0; star < width / 14; star++) {
        pen.fillStyle = faint("#ffffff", 0.6 * random());
        pen.fillRect(random() * width, random() ** 1.6 * height * 0.6, 1.5, 1.5);
      }
      halo(pen, x, y, size * 1.9, color, 0.45);
      pen.fillStyle = mix(color, "#ffffff", 0.55);
      drawIcon(pen, icon, x, y, size);
      pen.fillStyle = mix(air, color, 0.16);
      ridge(pen, width, height, isWide ? 0.7 : 0.54, 2);
      pen.fillStyle = land;
      const top = ridge(pen, width, height, isWide ? 0.76 : 0.58, 0);
      for (const [index, figure] of (isWide ? figures : []).entries()) {
        const at = x + (index - (figures.length - 1) / 2) * size * 0.55;
        drawIcon(pen, figure, at, top(at) - size * 0.19, size * 0.42);
      }
    }),
    band(0.25, 0.9, 9, (pen, width, height, random) => {
      for (let mote = 0; mote < width / 36; mote++)
        halo(pen, random() * width, height * (0.28 + random() * 0.6), 2 + random() * 4, color, random());
    }),
  ];
}
