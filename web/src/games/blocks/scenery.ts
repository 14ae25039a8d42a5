// A neon city of stacked blocks, over a glowing grid.
import type { Layer, Scenery } from "../../stage/Backdrop";
import { band, fade, faint, halo, oval, type Pen } from "../../stage/brush";

export const ACCENT = "#b98bff";
const NEONS = ["#4fe3e0", "#ff5fc8", "#c77dff", "#ffd95a", "#6b8cff"];
const HORIZON = 0.7;
/** As x and y in turn. */
const DRIFTERS = [
  [0, 0, 1, 0, 2, 0, 1, 1],
  [0, 0, 1, 0, 1, 1, 2, 1],
  [0, 0, 0, 1, 0, 2, 1, 2],
  [0, 0, 1, 0, 0, 1, 1, 1],
  [0, 0, 1, 0, 2, 0, 3, 0],
];

const pick = <T>(from: T[], random: () => number): T => from[Math.floor(random() * from.length)] as T;

const sky = (sun: boolean): Layer => ({
  top: 0,
  height: 1,
  paint(pen, width, height, random) {
    const horizon = height * HORIZON;
    pen.fillStyle = fade(pen, 0, horizon, "#07031a", "#170a3c", "#4a1670");
    pen.fillRect(0, 0, width, height);
    for (let star = 0; star < 110; star++) {
      pen.fillStyle = faint("#e6d8ff", 0.15 + random() * 0.6);
      pen.fillRect(random() * width, random() ** 2 * horizon, 1.5, 1.5);
    }
    if (!sun) return;
    const [x, radius] = [width * 0.74, Math.min(width * 0.3, height * 0.24)];
    const y = horizon - radius * 0.95;
    halo(pen, x, y, radius * 2.6, "#ff4fb8", 0.45);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, width, y - radius * 0.2);
    for (let slat = 0; slat < 7; slat++)
      pen.rect(0, y + radius * (slat * 0.17 - 0.18), width, radius * (0.15 - slat * 0.014));
    pen.clip();
    pen.fillStyle = fade(pen, y - radius, y + radius, "#ffc86e", "#ff5fa8", "#a23cf0");
    oval(pen, x, y, radius);
    pen.restore();
  },
});

function towers(pen: Pen, width: number, base: number, size: number, lit: number, random: () => number) {
  for (let x = 0; x < width; ) {
    const [across, up] = [2 + Math.floor(random() * 3), 2 + Math.floor(random() ** 2 * 8)];
    const neon = pick(NEONS, random);
    pen.fillStyle = lit > 0.3 ? "#0e0626" : "#25104f";
    pen.fillRect(x, base - up * size, across * size, up * size);
    for (let cell = 0; cell < across * up; cell++) {
      pen.fillStyle = faint(neon, random() < 0.2 ? lit : 0.04);
      const [left, top] = [x + (cell % across) * size, base - (1 + Math.floor(cell / across)) * size];
      pen.fillRect(left + 2, top + 2, size - 4, size - 4);
    }
    x += (across + Math.floor(random() * 2)) * size;
  }
}

const ground: Layer["paint"] = (pen, width, height, random) => {
  const horizon = height * HORIZON;
  towers(pen, width, horizon, height / 46, 0.25, random);
  towers(pen, width, horizon, height / 70, 0.55, random);
  pen.fillStyle = fade(pen, horizon, height, "#2a0c52", "#0d0524", "#07031a");
  pen.fillRect(0, horizon, width, height);
  pen.strokeStyle = fade(pen, horizon, height, "#ff5fc888", "#9d5cff44");
  pen.beginPath();
  for (let line = -30; line <= 30; line++) {
    pen.moveTo(width / 2 + line * 34, horizon);
    pen.lineTo(width / 2 + line * 190, height);
  }
  for (let line = 0; line < 9; line++)
    pen.rect(-1, horizon + (height - horizon) * (line / 8) ** 2, width + 2, 0);
  pen.stroke();
};

const drifters = band(0, 0.55, 14, (pen, width, height, random) => {
  const count = Math.ceil(width / 150);
  for (let at = 0; at < count; at++) {
    const [cells, neon, size] = [pick(DRIFTERS, random), pick(NEONS, random), 10 + random() * 12];
    pen.save();
    pen.translate(((at + random()) * width) / count, height * (0.12 + random() * 0.28));
    pen.rotate(random() * 6);
    pen.strokeStyle = faint(neon, 0.35);
    pen.fillStyle = faint(neon, 0.08);
    pen.beginPath();
    for (let cell = 0; cell < cells.length; cell += 2)
      pen.roundRect((cells[cell] ?? 0) * size, (cells[cell + 1] ?? 0) * size, size - 2, size - 2, 2);
    pen.fill();
    pen.stroke();
    pen.restore();
  }
});

export const SKYLINE: Scenery = [sky(true), band(HORIZON - 0.25, 1, undefined, ground), drifters];

/** Still and dim, so that nothing competes with the boards, and one layer, which is the cheapest to draw. */
export const NIGHT: Scenery = [
  band(0, 1, undefined, (pen, width, height, random) => {
    sky(false).paint(pen, width, height, random);
    ground(pen, width, height, random);
    pen.fillStyle = "#07031a66";
    pen.fillRect(0, 0, width, height);
  }),
];
