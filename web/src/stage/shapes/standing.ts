// Shapes that unfold on one spot, though a step may move them too.
import { EASES, easeOut } from "../geometry";
import type { StandingShape } from "../staging";
import { halo, neon, noise, type Shape, TURN, trace } from "./shape";

const opened = (t: number, speed: number) => easeOut(Math.min(1, t * speed));

export const STANDING: Record<StandingShape, Shape> = {
  pillar(pen, { t, size, color }) {
    const [top, foot] = [-size * 7, size * 1.2];
    pen.globalCompositeOperation = "lighter";
    for (const [share, tint] of [
      [1, color],
      [0.66, color],
      [0.26, "#ffffff"],
    ] as const) {
      const half = size * share * opened(t, 4) * (1 - t ** 4);
      const light = pen.createLinearGradient(0, top, 0, foot);
      light.addColorStop(0, `${tint}00`);
      light.addColorStop(1, `${tint}70`);
      pen.fillStyle = light;
      pen.beginPath();
      pen.ellipse(0, foot, half, half * 0.3, 0, 0, Math.PI);
      pen.lineTo(-half * 0.7, top);
      pen.lineTo(half * 0.7, top);
      pen.fill();
    }
    pen.beginPath();
    pen.ellipse(0, foot, size * (0.8 + t * 0.7), size * (0.24 + t * 0.2), 0, 0, TURN);
    neon(pen, 2, color);
  },

  dome(pen, { t, size, color }) {
    const radius = size * (0.5 + 0.5 * EASES.back(Math.min(1, t * 3)));
    const skin = pen.createRadialGradient(0, 0, radius * 0.5, 0, 0, radius);
    skin.addColorStop(0, `${color}10`);
    skin.addColorStop(1, `${color}90`);
    pen.fillStyle = skin;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, TURN);
    pen.fill();
    neon(pen, 2, color);
    pen.strokeStyle = `${color}70`;
    for (const share of [0.35, 0.72]) {
      pen.beginPath();
      pen.ellipse(0, 0, radius * share, radius, 0, 0, TURN);
      pen.ellipse(0, 0, radius, radius * share, 0, 0, TURN);
      pen.stroke();
    }
    pen.beginPath();
    pen.arc(0, 0, radius * 0.84, t * 3 - 2.9, t * 3 - 2.1);
    neon(pen, 3, color);
  },

  slash(pen, { look, t, size, color, rank, seed, turn }) {
    // Claws run side by side; a lone blade comes from either shoulder.
    pen.rotate(turn + (look.count > 1 || seed > 50 ? 0.9 : Math.PI - 0.9));
    pen.translate(0, rank * size * 0.36);
    const tip = size * (2.4 * opened(t, 3) - 1.2);
    const belly = size * 0.4 * (1 - t);
    trace(pen, [-size * 1.2, 0]);
    pen.quadraticCurveTo(0, -size * 0.2 - belly, tip, 0);
    pen.quadraticCurveTo(0, -size * 0.2, -size * 1.2, 0);
    neon(pen, 3, color);
    pen.fillStyle = "#ffffff";
    pen.fill();
  },

  vortex(pen, { t, size, color, turn }) {
    halo(pen, size, `${color}90`);
    pen.rotate(turn);
    for (let arm = 0; arm < 5; arm++) {
      pen.rotate(TURN / 5);
      const spiral = Array.from({ length: 14 }, (_, at) => {
        const radius = (0.12 + at / 15) * opened(t, 4);
        return [Math.cos(-at * 0.22) * radius, Math.sin(-at * 0.22) * radius];
      });
      trace(pen, spiral.flat(), size);
      neon(pen, arm % 2 ? 1.5 : 3, color);
    }
  },

  spikes(pen, { t, size, color, seed }) {
    pen.translate(0, size * 0.7);
    for (const place of [-3, 3, -2, 2, -1, 1, 0]) {
      const height =
        (1.7 - Math.abs(place) * 0.3) *
        (0.75 + 0.35 * noise(seed + place)) *
        EASES.back(Math.min(1, t * (6 - Math.abs(place))));
      const [foot, tip] = [place * 0.2, place * 0.36];
      for (const [edge, style] of [
        [-0.17, color],
        [0.17, color],
        [-0.17, "#ffffff80"],
        [0.17, "#00000038"],
      ] as const) {
        trace(pen, [foot + edge, 0, tip, -height, foot, 0.08], size);
        pen.fillStyle = style;
        pen.fill();
      }
    }
  },

  sigil(pen, { t, size, color, turn }) {
    const radius = size * opened(t, 4);
    halo(pen, radius * 1.3, `${color}70`);
    pen.rotate(turn);
    const star = Array.from({ length: 8 }, (_, at) => [
      Math.cos((at * 3 * TURN) / 7),
      Math.sin((at * 3 * TURN) / 7),
    ]);
    trace(pen, star.flat(), radius * 0.8);
    neon(pen, 1.2, color);
    for (const share of [0.8, 1]) {
      pen.beginPath();
      pen.arc(0, 0, radius * share, 0, TURN);
      neon(pen, 1.6, color);
    }
    pen.rotate(-turn * 2);
    pen.setLineDash([2, 9, 8, 9]);
    pen.beginPath();
    pen.arc(0, 0, radius * 0.9, 0, TURN);
    neon(pen, 2, color);
  },

  rays(pen, { t, size, color, seed, turn }) {
    const radius = size * (0.2 + 0.8 * opened(t, 3));
    const light = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    light.addColorStop(0, "#ffffff");
    light.addColorStop(0.35, `${color}d0`);
    light.addColorStop(1, `${color}00`);
    const burst = Array.from({ length: 28 }, (_, at) => {
      const reach = at % 2 ? 0.2 * (1 - t) : 0.55 + 0.45 * noise(seed + at);
      return [Math.cos((at * TURN) / 28) * reach, Math.sin((at * TURN) / 28) * reach];
    });
    pen.rotate(turn + seed);
    pen.globalCompositeOperation = "lighter";
    pen.fillStyle = light;
    trace(pen, burst.flat(), radius);
    pen.fill();
  },

  veil(pen) {
    pen.resetTransform();
    pen.globalAlpha *= 0.55;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  },
};
