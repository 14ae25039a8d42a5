// The sceneries that people built: yard, ruins and hall.
import type { Layer } from "../Backdrop";
import {
  arch,
  band,
  fade,
  faint,
  flame,
  halo,
  hazy,
  mix,
  oval,
  type Palette,
  type Pen,
  polygon,
} from "../brush";
import { downs, grass, heavens, hill } from "./nature";

function tower(pen: Pen, x: number, base: number, tall: number, wall: string, light: string): void {
  const [half, top] = [tall * 0.12, base - tall];
  pen.fillStyle = wall;
  pen.fillRect(x - half, top, half * 2, tall);
  polygon(
    pen,
    [x - half * 1.35, top + 1],
    [x - half * 0.4, top - half * 1.5],
    [x, top - half * 3.6],
    [x + half * 0.4, top - half * 1.5],
    [x + half * 1.35, top + 1],
  );
  polygon(pen, [x, top - half * 3.3], [x, top - half * 4.1], [x + half * 1.1, top - half * 3.8]);
  pen.fillStyle = light;
  for (const down of [0.22, 0.48]) {
    halo(pen, x, top + tall * (down - 0.05), half * 1.2, light, 0.3);
    arch(pen, x, top + tall * down, half * 0.2, tall * 0.1);
  }
}

function paving(pen: Pen, width: number, height: number, level: number, palette: Palette): void {
  const line = height * level;
  pen.fillStyle = fade(pen, line, height, hazy(palette, 0.5), mix(palette.land, "#000000", 0.3));
  pen.fillRect(0, line, width, height);
  pen.fillStyle = faint(palette.glow, 0.09);
  for (let row = 1; row < 8; row++) pen.fillRect(0, line + (height - line) * (row / 7) ** 1.8, width, 1);
  for (let joint = -16; joint <= 16; joint++) {
    const [far, near] = [width / 2 + joint * 56, width / 2 + joint * 190];
    polygon(pen, [far, line], [near, height], [near + 3, height]);
  }
}

export const yard = (palette: Palette): Layer[] => [
  heavens(palette),
  downs(palette),
  band(0.08, 1, 26, (pen, width, height, random) => {
    const [base, wall] = [height * 0.72, hazy(palette, 0.28)];
    const distant = width > height ? [0.03, 0.2, 0.3, 0.43, 0.58, 0.83, 0.97] : [0.34];
    for (const across of distant)
      tower(
        pen,
        width * across,
        base,
        height * (0.2 + random() * 0.1),
        hazy(palette, 0.62),
        hazy(palette, 1),
      );
    pen.fillStyle = wall;
    pen.fillRect(0, height * 0.61, width, height);
    for (let x = 0; x < width; x += 30) pen.fillRect(x, height * 0.595, 17, height * 0.02);
    pen.fillStyle = fade(pen, height * 0.64, base, faint(palette.glow, 0.15), faint(palette.glow, 0.55));
    for (let x = 30; x < width; x += 74) arch(pen, x, base, 14, height * 0.075);
    for (const [across, tall] of [
      [0.11, 0.38],
      [0.5, 0.27],
      [0.9, 0.34],
    ] as const)
      tower(pen, width * across, base, height * tall, wall, palette.glow);
    paving(pen, width, height, 0.72, palette);
  }),
  band(0.45, 1.02, 13, (pen, width, height) => {
    const dark = mix(palette.land, "#000000", 0.45);
    for (const x of [width * 0.04 + 70, width * 0.96 - 70]) {
      const y = height * 0.62;
      pen.fillStyle = dark;
      polygon(pen, [x - 8, height * 1.02], [x - 3, y + 14], [x + 3, y + 14], [x + 8, height * 1.02]);
      polygon(pen, [x - 22, y - 18], [x, y - 38], [x + 22, y - 18]);
      pen.fillRect(x - 12, y + 14, 24, 5);
      pen.fillStyle = faint(palette.glow, 0.7);
      polygon(pen, [x - 16, y - 18], [x + 16, y - 18], [x + 10, y + 14], [x - 10, y + 14]);
      flame(pen, x, y, 9, palette.glow);
    }
  }),
];

export const ruins = (palette: Palette): Layer[] => [
  heavens(palette),
  downs(palette),
  band(0.3, 1, 25, (pen, width, height, random) => {
    const [top, span] = [height * 0.45, height * 0.16];
    pen.fillStyle = hazy(palette, 0.45);
    pen.fillRect(0, top, width, height * 0.35);
    for (let x = 0; x < width; x += 22) pen.fillRect(x, top - random() ** 2 * 22, 23, 23);
    pen.globalCompositeOperation = "destination-out";
    for (let x = span / 2; x < width + span; x += span) {
      oval(pen, x, top + span * 0.62, span * 0.37);
      pen.fillRect(x - span * 0.37, top + span * 0.62, span * 0.74, height);
    }
    for (let block = -7; block <= 7; block++)
      pen.fillRect(
        width * 0.7 + block * 22,
        0,
        23,
        top + height * (0.27 - Math.abs(block) * 0.03 - random() * 0.04),
      );
    pen.globalCompositeOperation = "source-over";
    pen.fillStyle = fade(pen, height * 0.7, height, hazy(palette, 0.45), palette.land);
    hill(pen, width, height, 0.74, 0.012, 4);
  }),
  band(0.3, 1.02, 15, (pen, width, height, random) => {
    for (const [across, tall] of [
      [0.07, 0.6],
      [0.15, 0.34],
      [0.36, 0.16],
      [0.85, 0.26],
      [0.93, 0.52],
    ] as const) {
      const [x, top, half] = [width * across, height * (0.95 - tall), Math.min(height, width) * 0.036];
      pen.fillStyle = mix(palette.land, "#000000", 0.15);
      polygon(
        pen,
        [x - half, height],
        [x - half, top],
        [x - half * 0.2, top + 16 * random()],
        [x + half * 0.3, top - 10],
        [x + half, top + 22],
        [x + half, height],
      );
      pen.fillRect(x - half * 1.4, height * 0.9, half * 2.8, height);
      pen.fillStyle = faint(palette.glow, 0.12);
      for (const flute of [-0.5, 0.1, 0.7])
        pen.fillRect(x + half * flute, top + 26, 2, height * 0.9 - top - 26);
    }
  }),
  grass(palette),
];

export const hall = (palette: Palette): Layer[] => [
  band(0, 1, undefined, (pen, width, height) => {
    const { sky, glow, land } = palette;
    const [sill, floor, half] = [height * 0.56, height * 0.68, height * 0.066];
    pen.fillStyle = fade(pen, 0, floor, mix(land, "#000000", 0.3), hazy(palette, 0.35));
    pen.fillRect(0, 0, width, height);
    paving(pen, width, height, 0.68, palette);
    for (let bay = -6; bay <= 6; bay++) {
      const [x, tall] = [width / 2 + bay * half * 4.6, height * (bay === 0 ? 0.5 : 0.42)];
      halo(pen, x, sill - tall * 0.3, tall * 0.6, glow, 0.22);
      pen.fillStyle = land;
      arch(pen, x, sill + 8, half + 8, tall + 20);
      pen.fillStyle = fade(pen, sill - tall, sill, mix(sky, glow, 0.15), mix(sky, glow, 0.5), glow);
      arch(pen, x, sill, half, tall);
      pen.fillStyle = land;
      for (const across of [-0.33, 0.33]) pen.fillRect(x + half * across - 1.5, sill - tall, 3, tall);
      for (const up of [0.25, 0.5, 0.75]) pen.fillRect(x - half, sill - tall * up, half * 2, 3);
      const cast = x + bay * half * 5;
      pen.fillStyle = fade(pen, floor, height, faint(glow, 0.26), faint(glow, 0));
      polygon(
        pen,
        [x - half, floor],
        [x + half, floor],
        [cast + half * 2.6, height],
        [cast - half * 2.6, height],
      );
    }
  }),
  band(-0.02, 0.9, 24, (pen, width, height) => {
    const span = height * 0.91;
    const piers = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map((bay) => width / 2 + bay * span);
    pen.fillStyle = mix(palette.land, "#000000", 0.35);
    pen.fillRect(0, -20, width, height * 0.82 + 20);
    pen.globalCompositeOperation = "destination-out";
    for (const x of piers) arch(pen, x + span / 2, height * 0.83, span * 0.455, height * 0.98);
    pen.globalCompositeOperation = "source-over";
    for (const x of piers)
      for (const down of [0.52, 0.8])
        pen.fillRect(x - span * 0.058, height * down, span * 0.116, height * 0.03);
  }),
  band(0.66, 1.02, 13, (pen, width, height, random) => {
    for (let candle = 0; candle < width / 20; candle++) {
      const x = random() * width;
      const y = height * (0.97 - Math.abs(x / width - 0.5) * random() * 0.42);
      pen.fillStyle = fade(pen, y, y + 70, mix(palette.glow, palette.land, 0.4), palette.land);
      pen.fillRect(x - 4, y + 6, 8, height);
      flame(pen, x, y, 3.5, palette.glow);
    }
  }),
];
