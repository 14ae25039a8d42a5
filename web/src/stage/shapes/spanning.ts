// Shapes that stretch from where they start to where they are going.
import { along, clamp, easeOut } from "../geometry";
import type { SpanningShape } from "../staging";
import { halo, neon, noise, type Shape, TURN, trace } from "./shape";

const END = { x: 0, y: 0 };
const FLICKERS_A_SECOND = 18;
const MOST_LINKS = 80;

export const SPANNING: Record<SpanningShape, Shape> = {
  beam(pen, { t, size, color, seconds, source }) {
    const tip = along(source, END, easeOut(Math.min(1, t * 3)), 0);
    const width = size * clamp((1 - t) * 5, 0.1, 1) * (1 + 0.15 * Math.sin(seconds * 50));
    pen.globalCompositeOperation = "lighter";
    trace(pen, [source.x, source.y, tip.x, tip.y]);
    neon(pen, width, color);
    for (const { x, y } of [source, tip]) {
      pen.translate(x, y);
      halo(pen, width * 5, color);
      pen.translate(-x, -y);
    }
  },

  bolt(pen, { t, size, color, seconds, seed, source }) {
    const flicker = seed + Math.floor(seconds * FLICKERS_A_SECOND) * 31;
    const joints = clamp(Math.round(Math.hypot(source.x, source.y) / 26), 4, 40);
    const reached = Math.ceil(joints * Math.min(1, t * 4));
    const points = Array.from({ length: reached + 1 }, (_, joint) => {
      const { x, y } = along(source, END, joint / joints, (noise(flicker) - 0.5) * 0.16);
      const jag = joint % joints === 0 ? 0 : size * 9;
      return [x + (noise(flicker + joint) - 0.5) * jag, y + (noise(flicker - joint) - 0.5) * jag];
    });
    pen.globalAlpha = (0.7 + 0.3 * noise(flicker)) * Math.min(1, (1 - t) * 8);
    pen.globalCompositeOperation = "lighter";
    trace(pen, points.flat());
    neon(pen, size, color);
    if (reached === joints) halo(pen, size * 12, color);
  },

  chain(pen, { look, t, size, source }) {
    const links = clamp(Math.round(Math.hypot(source.x, source.y) / (size * 1.7)), 2, MOST_LINKS);
    const place = (link: number) => along(source, END, link / links, look.arc * (1 - t), size * 2 * (1 - t));
    pen.lineWidth = size * 0.4;
    for (let link = 0; link <= links * t; link++) {
      const [at, next] = [place(link), place(link + 1)];
      pen.beginPath();
      pen.ellipse(
        at.x,
        at.y,
        size * 1.1,
        size * (link % 2 ? 0.15 : 0.6),
        Math.atan2(next.y - at.y, next.x - at.x),
        0,
        TURN,
      );
      pen.stroke();
    }
  },
};
