// A ring of standing stones in a sunlit wood.
import type { Layer, Scenery } from "../../stage/Backdrop";
import { band, fade, faint, halo, mix, oval, type Pen, polygon } from "../../stage/brush";

export const ACCENT = "#9bd96a";
const HORIZON = 0.66;
const MIST = "#5f9a62";
const SHADE = "#06120b";

function trunks(pen: Pen, width: number, height: number, distance: number, random: () => number): void {
  const base = height * (HORIZON + (1 - distance) * 0.06);
  const girth = 7 + (1 - distance) * 34;
  pen.fillStyle = fade(pen, 0, base, mix(SHADE, MIST, distance * 0.12), mix(SHADE, MIST, distance * 0.62));
  for (let x = random() * 80; x < width; x += girth * (3 + random() * 7)) {
    const [half, lean] = [girth * (0.3 + random() * 0.35), (random() - 0.5) * 50];
    const fork = base * (0.2 + random() * 0.3);
    const way = random() < 0.5 ? -1 : 1;
    polygon(
      pen,
      [x - half * 2, base],
      [x - half, base - girth],
      [x + lean - half * 0.7, 0],
      [x + lean + half * 0.7, 0],
      [x + half, base - girth],
      [x + half * 2, base],
    );
    polygon(
      pen,
      [x + lean * 0.6, fork + girth],
      [x + way * girth * 4, 0],
      [x + way * girth * 3.5, 0],
      [x + lean * 0.6, fork - girth * 0.4],
    );
  }
}

function stones(pen: Pen, width: number, height: number, random: () => number): void {
  const [x, y, reach] = [width * 0.72, height * (HORIZON + 0.06), Math.max(width * 0.19, 150)];
  pen.save();
  pen.translate(x, y);
  pen.scale(1, 0.2);
  halo(pen, 0, 0, reach * 1.7, "#d8f58a", 0.6);
  pen.restore();
  const angles = Array.from({ length: 11 }, (_, at) => at * 0.571 + 0.15).sort(
    (a, b) => Math.sin(a) - Math.sin(b),
  );
  for (const angle of angles) {
    const near = (Math.sin(angle) + 1) / 2;
    const [left, foot] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.19];
    const [tall, half] = [reach * (0.3 + near * 0.12 + random() * 0.12), reach * (0.05 + near * 0.025)];
    const tone = mix("#4d7350", "#14261a", near);
    pen.fillStyle = tone;
    polygon(
      pen,
      [left - half, foot],
      [left - half * 0.85, foot - tall * 0.9],
      [left + half * 0.2, foot - tall],
      [left + half * 0.8, foot - tall * 0.86],
      [left + half * 1.1, foot],
    );
    pen.fillStyle = mix(tone, "#e4f7a8", 0.3);
    polygon(
      pen,
      [left + half * 0.55, foot],
      [left + half * 0.2, foot - tall],
      [left + half * 0.8, foot - tall * 0.86],
      [left + half * 1.1, foot],
    );
    halo(pen, left - half * 0.15, foot - tall * 0.6, half * 0.9, "#c8ff7a", 0.8);
  }
}

const wood: Layer["paint"] = (pen, width, height, random) => {
  const horizon = height * HORIZON;
  pen.fillStyle = fade(pen, 0, horizon, "#07160d", "#17402a", "#4c8a55");
  pen.fillRect(0, 0, width, height);
  halo(pen, width * 0.74, horizon * 0.75, height * 0.7, "#e6f7a0", 0.55);
  trunks(pen, width, height, 0.9, random);
  pen.fillStyle = fade(
    pen,
    horizon - 30,
    height,
    faint(MIST, 0),
    "#35663a",
    "#1b3d22",
    "#0e2414",
    "#09190e",
    SHADE,
  );
  pen.fillRect(0, horizon - 30, width, height);
  trunks(pen, width, height, 0.5, random);
  stones(pen, width, height, random);
  pen.fillStyle = fade(pen, 0, height * 0.8, "#f4ffb81c", "#f4ffb800");
  for (let shaft = 0; shaft < 5; shaft++) {
    const [top, wide] = [width * (0.74 + shaft * 0.06), 16 + random() * 44];
    polygon(
      pen,
      [top, 0],
      [top + wide, 0],
      [top - height * 0.3 + wide * 2, height * 0.8],
      [top - height * 0.3, height * 0.8],
    );
  }
  // Text stands on the left.
  const dusk = pen.createLinearGradient(0, 0, Math.max(width * 0.65, 700), 0);
  dusk.addColorStop(0, faint(SHADE, 0.7));
  dusk.addColorStop(1, faint(SHADE, 0));
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, width, height);
};

const canopy = band(0, 0.62, 11, (pen, width, height, random) => {
  for (const [color, depth] of [
    ["#0f2c19", 0.17],
    [SHADE, 0.1],
  ] as const) {
    pen.fillStyle = color;
    for (let leaf = 0; leaf < width / 2; leaf++) {
      const x = random() * width;
      oval(
        pen,
        x,
        random() ** 2 * height * depth * (1 + 0.5 * Math.sin(x / 90)),
        8 + random() * 20,
        5 + random() * 9,
      );
    }
  }
  for (let fly = 0; fly < width / 36; fly++)
    halo(pen, random() * width, height * (0.22 + random() * 0.36), 3 + random() * 6, "#e8ff9a", 0.8);
});

export const GROVE: Scenery = [band(0, 1, undefined, wood), canopy];
