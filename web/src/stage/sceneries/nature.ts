// The sky, and the open country under it: meadow, forest and peaks.
import type { Layer } from "../Backdrop";
import { band, fade, faint, halo, hazy, mix, oval, type Palette, type Pen, polygon } from "../brush";

/** As a share of the window's height. */
const HORIZON = 0.6;
const SUN_X = 0.72;

export const heavens = ({ sky, glow }: Palette): Layer =>
  band(0, 1, undefined, (pen, width, height, random) => {
    const line = height * HORIZON;
    const [x, y, radius] = [width * SUN_X, line * 0.8, Math.min(height * 0.085, width * 0.13)];
    pen.fillStyle = fade(pen, 0, line, mix(sky, "#000000", 0.45), sky, mix(sky, glow, 0.42), glow);
    pen.fillRect(0, 0, width, height);
    for (let star = 0; star < width / 12; star++) {
      const depth = random() ** 1.5;
      pen.fillStyle = faint("#fff4e0", (1 - depth) * 0.7 * random());
      pen.fillRect(random() * width, depth * line * 0.55, 1.5, 1.5);
    }
    halo(pen, x, y, radius * 8, glow, 0.55);
    halo(pen, x, y, radius * 2.4, "#fff2cf", 0.7);
    pen.fillStyle = mix(glow, "#ffffff", 0.75);
    oval(pen, x, y, radius);
    pen.scale(9, 1);
    for (let cloud = 0; cloud < 34; cloud++) {
      const [across, down, size] = [(random() * width) / 9, line * (0.2 + random() * 0.6), 6 + random() * 15];
      halo(pen, across, down + size * 0.4, size, mix(glow, "#ffffff", 0.2), 0.22);
      halo(pen, across, down, size, mix(sky, glow, 0.15), 0.45);
    }
  });

/** Fills rolling ground from `level` down, and returns its height at each x. */
export function hill(pen: Pen, width: number, height: number, level: number, rise: number, phase: number) {
  const top = (x: number) =>
    height * (level - rise * (Math.sin(x / 190 + phase) + 0.4 * Math.sin(x / 83 + phase * 3)));
  pen.beginPath();
  for (let x = 0; x <= width + 8; x += 8) pen.lineTo(x, top(x));
  pen.lineTo(width, height);
  pen.lineTo(0, height);
  pen.fill();
  return top;
}

export const downs = (palette: Palette): Layer =>
  band(0.45, 1, undefined, (pen, width, height) => {
    pen.fillStyle = hazy(palette, 0.95);
    hill(pen, width, height, 0.56, 0.028, 3.4);
    pen.fillStyle = fade(pen, height * 0.58, height, hazy(palette, 0.72), hazy(palette, 0.2));
    hill(pen, width, height, 0.61, 0.022, 1);
  });

function tree(pen: Pen, x: number, base: number, size: number, random: () => number): void {
  polygon(pen, [x - size * 0.06, base + 6], [x, base - size * 0.8], [x + size * 0.06, base + 6]);
  for (let bough = 0; bough < 46; bough++) {
    const [turn, reach] = [random() * 6.3, Math.sqrt(random()) * size];
    const leaf = size * (0.05 + random() * 0.07);
    oval(
      pen,
      x + Math.cos(turn) * reach * 0.38,
      base - size * 0.7 + Math.sin(turn) * reach * 0.24,
      leaf * 1.3,
      leaf,
    );
  }
}

function pine(pen: Pen, x: number, base: number, size: number): void {
  for (let tier = 0; tier < 6; tier++) {
    const [y, half] = [base - size * tier * 0.14, size * (0.22 - tier * 0.03)];
    polygon(pen, [x - half, y], [x, y - size * 0.3], [x + half, y]);
  }
}

export const grass = ({ land, glow }: Palette): Layer =>
  band(0.78, 1.02, 11, (pen, width, height, random) => {
    pen.fillStyle = mix(land, "#000000", 0.4);
    const top = hill(pen, width, height * 1.02, 0.94, 0.014, 2);
    for (let blade = 0; blade < width / 2.5; blade++) {
      const [x, tall] = [random() * width, height * (0.015 + random() ** 3 * 0.09)];
      const tip = [x + (random() - 0.3) * tall * 0.6, top(x) - tall] as const;
      polygon(pen, [x - 2, top(x) + 3], tip, [x + 2, top(x) + 3]);
      if (random() < 0.05) halo(pen, ...tip, 6, glow, 0.9);
    }
  });

export const motes = ({ glow }: Palette): Layer =>
  band(0.35, 0.9, 7, (pen, width, height, random) => {
    for (let mote = 0; mote < width / 36; mote++)
      halo(
        pen,
        random() * width,
        height * (0.38 + random() * 0.5),
        2 + random() * 4,
        glow,
        0.3 + random() * 0.6,
      );
  });

export const meadow = (palette: Palette): Layer[] => [
  heavens(palette),
  downs(palette),
  band(0.35, 1, 24, (pen, width, height, random) => {
    pen.fillStyle = fade(pen, height * 0.62, height, hazy(palette, 0.45), palette.land);
    const top = hill(pen, width, height, 0.68, 0.022, 5);
    for (const across of [0.08, 0.13, 0.33, 0.52, 0.86, 0.93])
      tree(pen, width * across, top(width * across), height * (0.09 + random() * 0.12), random);
    const [x, y] = [width * 0.64, top(width * 0.64)];
    pen.fillStyle = fade(pen, y, height, faint(palette.glow, 0.6), faint(palette.glow, 0.08));
    pen.beginPath();
    pen.moveTo(x, y);
    pen.bezierCurveTo(x - 260, y + 50, x + 60, y + 70, x - 460, height);
    pen.lineTo(x - 60, height);
    pen.bezierCurveTo(x + 170, y + 70, x - 200, y + 50, x + 14, y);
    pen.fill();
  }),
  grass(palette),
];

const trunks = (palette: Palette, distance: number, sway?: number): Layer =>
  band(-0.02, 1, sway, (pen, width, height, random) => {
    const near = 1 - distance;
    pen.fillStyle = hazy(palette, distance);
    const top = hill(pen, width, height, 0.6 + near * 0.26, 0.012, distance * 9);
    for (let x = random() * 60; x < width; x += (50 + near ** 3 * 420) * (0.6 + random())) {
      const [half, lean, base] = [3 + near ** 2 * 26, (random() - 0.5) * 70, top(x) + 12];
      pen.beginPath();
      pen.moveTo(x - half * 2.6, base);
      pen.bezierCurveTo(x - half * 0.6, base - 30, x - half, base * 0.6, x + lean - half * 0.7, -20);
      pen.lineTo(x + lean + half * 0.7, -20);
      pen.bezierCurveTo(x + half, base * 0.6, x + half * 0.6, base - 30, x + half * 2.6, base);
      pen.fill();
      const [fork, way] = [base * (0.3 + random() * 0.2), random() < 0.5 ? -1 : 1];
      polygon(pen, [x + lean / 2, fork], [x + way * (60 + half * 6), 0], [x + lean / 2, fork - half * 2.4]);
    }
    for (let leaf = 0; leaf < width * 0.7; leaf++) {
      const size = 5 + random() * 16;
      oval(pen, random() * width, height * (0.08 + distance * 0.2) * random() ** 1.8 - 10, size * 1.5, size);
    }
  });

export const forest = (palette: Palette): Layer[] => [
  heavens(palette),
  trunks(palette, 0.85),
  trunks(palette, 0.48, 26),
  trunks(palette, 0.08, 17),
  grass(palette),
];

const range = (palette: Palette, distance: number, level: number, sway?: number): Layer =>
  band(level - 0.36, 1, sway, (pen, width, height, random) => {
    const [base, color] = [height * level, hazy(palette, distance)];
    for (let x = -40; x < width + 200; x += 120 + random() * 150) {
      const tall = height * (0.13 + random() * 0.2) * (Math.abs(x / width - SUN_X) < 0.12 ? 0.5 : 1);
      const at = (across: number, down: number) => [x + tall * across, base - tall * (1 - down)] as const;
      const [peak, sunward] = [at(0, 0), x < width * SUN_X ? 1 : -1];
      pen.fillStyle = color;
      polygon(
        pen,
        at(-1.3, 1.01),
        at(-0.5, 0.4),
        at(-0.36, 0.36),
        peak,
        at(0.3, 0.32),
        at(0.46, 0.36),
        at(1.3, 1.01),
      );
      pen.fillStyle = fade(
        pen,
        peak[1],
        base,
        faint(mix(palette.glow, "#ffffff", 0.3), 0.7 * distance),
        faint(palette.glow, 0),
      );
      polygon(
        pen,
        peak,
        at(0.3 * sunward, 0.33),
        at(0.9 * sunward, 1),
        at(0.1 * sunward, 0.62),
        at(0.16 * sunward, 0.45),
        at(-0.04 * sunward, 0.26),
      );
    }
    pen.fillStyle = color;
    pen.fillRect(0, base, width, height);
    const mist = hazy(palette, 1);
    pen.fillStyle = fade(
      pen,
      base - height * 0.1,
      base + height * 0.12,
      faint(mist, 0),
      faint(mist, 0.6),
      faint(mist, 0),
    );
    pen.fillRect(0, 0, width, height);
  });

export const peaks = (palette: Palette): Layer[] => [
  heavens(palette),
  range(palette, 0.8, 0.62),
  range(palette, 0.4, 0.78, 26),
  band(0.55, 1.02, 14, (pen, width, height, random) => {
    pen.fillStyle = mix(palette.land, "#000000", 0.3);
    const top = hill(pen, width, height * 1.02, 0.9, 0.025, 1);
    for (let count = 0; count < width / 30; count++) {
      const x = random() * width;
      pine(pen, x, top(x) + 8, height * (0.05 + Math.abs(x / width - 0.5) * random() * 0.45));
    }
  }),
];
