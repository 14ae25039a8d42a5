// The sceneries with no sky: cave, nursery and ring.
import type { Layer } from "../Backdrop";
import { band, fade, faint, flame, halo, hazy, mix, oval, type Palette, type Pen, polygon } from "../brush";
import { hill } from "./nature";

/** A roof and a floor of rock, whose teeth are longest near the window's edges. */
const rocks = (palette: Palette, distance: number, sway?: number): Layer =>
  band(-0.02, 1.02, sway, (pen, width, height, random) => {
    const near = 1 - distance;
    const roof = height * (0.02 + distance * 0.2);
    pen.fillStyle = hazy(palette, distance * 0.7);
    pen.fillRect(0, -20, width, roof + 20);
    const top = hill(pen, width, height * 1.02, 0.62 + near * 0.3, 0.014, distance * 7);
    for (let x = 0; x < width; x += 14 + random() * (30 + near * 50)) {
      const reach = 0.25 + Math.abs(x / width - 0.5) * 1.6;
      const half = 10 + random() * (14 + near * 30);
      const tooth = (base: number, long: number) =>
        polygon(
          pen,
          [x - half, base],
          [x - half * 0.35, base + long * 0.45],
          [x, base + long],
          [x + half * 0.45, base + long * 0.35],
          [x + half, base],
        );
      tooth(roof - 2, height * reach * (0.05 + random() ** 2 * 0.3));
      if (random() < 0.45) tooth(top(x) + 14, -height * reach * (0.05 + random() ** 2 * 0.22));
    }
    if (distance < 0.3 || distance > 0.7) return;
    for (const across of [0.1, 0.27, 0.62, 0.86]) {
      const [x, y] = [width * across, height * (0.26 + random() * 0.14)];
      pen.fillStyle = palette.land;
      pen.fillRect(x - 1, roof, 2, y - roof - 8);
      polygon(pen, [x - 9, y - 7], [x, y - 16], [x + 9, y - 7]);
      flame(pen, x, y, 7, palette.glow);
    }
  });

export const cave = (palette: Palette): Layer[] => [
  band(0, 1, undefined, (pen, width, height) => {
    pen.fillStyle = fade(pen, 0, height, palette.sky, hazy(palette, 1), palette.land);
    pen.fillRect(0, 0, width, height);
    halo(pen, width * 0.45, height * 0.52, height * 0.7, palette.glow, 0.5);
  }),
  rocks(palette, 0.85),
  rocks(palette, 0.45, 26),
  rocks(palette, 0, 17),
];

const PAINTS = ["#e8655a", "#f2c14e", "#5fb88a", "#5a9be8", "#c58ae8"];
const SKIRTING = 0.62;

function nightWindow(pen: Pen, x: number, y: number, size: number, { sky, glow, land }: Palette): void {
  halo(pen, x, y, size * 1.9, glow, 0.3);
  pen.fillStyle = mix(land, glow, 0.3);
  pen.fillRect(x - size * 0.56, y - size * 0.66, size * 1.12, size * 1.32);
  pen.fillRect(x - size * 0.66, y + size * 0.64, size * 1.32, size * 0.07);
  pen.fillStyle = fade(pen, y - size, y + size, mix(sky, "#000000", 0.6), mix(sky, glow, 0.4));
  pen.fillRect(x - size * 0.5, y - size * 0.6, size, size * 1.2);
  halo(pen, x + size * 0.24, y - size * 0.3, size * 0.3, "#fff2cf", 0.7);
  pen.fillStyle = "#fff2cf";
  oval(pen, x + size * 0.24, y - size * 0.3, size * 0.11);
  pen.fillStyle = mix(land, glow, 0.3);
  pen.fillRect(x - 3, y - size * 0.6, 6, size * 1.2);
  pen.fillRect(x - size * 0.5, y - 3, size, 6);
}

export const nursery = (palette: Palette): Layer[] => [
  band(0, 1, undefined, (pen, width, height) => {
    const { sky, glow, land } = palette;
    const floor = height * SKIRTING;
    pen.fillStyle = fade(pen, 0, floor, mix(sky, "#000000", 0.5), sky);
    pen.fillRect(0, 0, width, floor);
    pen.fillStyle = faint(glow, 0.05);
    for (let x = 0; x < width; x += 64) pen.fillRect(x, 0, 28, floor);
    nightWindow(pen, width * 0.16, height * 0.3, Math.min(height * 0.22, width * 0.24), palette);
    pen.fillStyle = fade(pen, floor, height, mix(land, glow, 0.25), mix(land, "#000000", 0.4));
    pen.fillRect(0, floor, width, height);
    pen.fillStyle = faint("#000000", 0.2);
    for (let joint = -16; joint <= 16; joint++) {
      const [far, near] = [width / 2 + joint * 70, width / 2 + joint * 150];
      polygon(pen, [far, floor], [near, height], [near + 4, height]);
    }
    pen.fillStyle = mix(land, glow, 0.4);
    pen.fillRect(0, floor - 12, width, 12);
    for (const [ring, paint] of [0, 1, 3, 0].entries()) {
      pen.fillStyle = mix(PAINTS[paint] ?? glow, land, 0.62);
      const share = 1 - ring * 0.17;
      oval(pen, width * 0.44, height * 0.8, Math.max(width * 0.4, 260) * share, height * 0.13 * share);
    }
  }),
  band(0, 0.3, 9, (pen, width, height) => {
    const cord = (x: number) => height * (0.07 + 0.07 * Math.abs(Math.sin(x / 190)));
    for (let x = 0, flag = 0; x < width; x += 44, flag++) {
      pen.fillStyle = mix(PAINTS[flag % PAINTS.length] ?? palette.glow, palette.sky, 0.45);
      polygon(pen, [x, cord(x)], [x + 40, cord(x + 40)], [x + 20, cord(x + 20) + 38]);
    }
  }),
  band(0.4, 0.75, undefined, (pen, width, height, random) => {
    const size = height * 0.045;
    for (const across of [0.03, 0.33, 0.66, 0.93])
      for (let row = 0, rows = 2 + Math.floor(random() * 2); row < rows; row++)
        for (let brick = 0; brick < rows - row; brick++) {
          const [x, y] = [width * across + (brick + row / 2) * (size + 2), height * 0.66 - (row + 1) * size];
          pen.fillStyle = mix(PAINTS[Math.floor(random() * 5)] ?? palette.glow, palette.land, 0.5);
          pen.fillRect(x, y, size, size - 1);
          pen.fillStyle = faint("#ffffff", 0.14);
          oval(pen, x + size / 2, y + size / 2, size * 0.26);
        }
  }),
];

/** Floodlit, which suits any theme. */
export const ring = ({ sky, glow, land }: Palette): Layer[] => [
  band(0, 1, undefined, (pen, width, height, random) => {
    pen.fillStyle = fade(pen, 0, height, mix(sky, "#000000", 0.5), sky, land);
    pen.fillRect(0, 0, width, height);
    // A wide battle has its log on the right.
    const [x, y] = [(width > 900 ? width - 120 : width) / 2, height * 0.5];
    const across = Math.max(x, height * 0.7);
    for (let tier = 4; tier > 0; tier--) {
      const [wide, deep] = [across * (1 + tier * 0.11), height * (0.33 + tier * 0.05)];
      pen.fillStyle = mix(land, sky, 0.9 - tier * 0.17);
      oval(pen, x, y, wide, deep);
      pen.fillStyle = faint(glow, 0.16);
      for (let turn = 0; turn < 6.28; turn += 0.02 + random() * 0.05)
        oval(pen, x + Math.cos(turn) * (wide - 16), y + Math.sin(turn) * (deep - 16), 3 + random() * 2);
    }
    pen.fillStyle = fade(pen, height * 0.17, height * 0.83, mix(sky, glow, 0.2), mix(land, glow, 0.1));
    oval(pen, x, y, across, height * 0.33);
    for (const reach of [1, 0.93, 0.34]) {
      Object.assign(pen, { strokeStyle: faint(glow, reach === 1 ? 0.55 : 0.2), lineWidth: 3 * reach });
      pen.beginPath();
      pen.ellipse(x, y, across * reach, height * 0.33 * reach, 0, 0, 2 * Math.PI);
      pen.stroke();
    }
    pen.fillStyle = fade(pen, 0, height * 0.8, faint(glow, 0.16), faint(glow, 0));
    for (const way of [-1, 1])
      polygon(pen, [x + way * across * 0.8, 0], [x - way * across * 0.5, height], [x + way * 90, height]);
    halo(pen, x, y, height * 0.6, glow, 0.18);
  }),
];
