// Shapes that travel.
import type { FlyingShape } from "../staging";
import { fitIcon, halo, neon, type Pen, type Shape, TURN, trace } from "./shape";

/** A bright head, drawn pointing along x. */
const head =
  (outline: (pen: Pen, size: number) => void, glow = 3, fill = "#ffffff"): Shape =>
  (pen, { size, color, heading, turn }) => {
    halo(pen, size * glow, color);
    pen.rotate(heading + turn);
    pen.beginPath();
    outline(pen, size);
    pen.closePath();
    pen.fillStyle = fill;
    pen.fill();
    pen.lineWidth = Math.max(1.5, size / 7);
    pen.stroke();
  };

export const FLYING: Record<FlyingShape, Shape> = {
  orb: head((pen, size) => pen.arc(0, 0, size * 0.7, 0, TURN)),
  ball: head((pen, size) => pen.arc(0, 0, size, 0, TURN), 3, "#1b1620"),
  dart: head((pen, size) => pen.ellipse(0, 0, size * 1.9, size * 0.5, 0, 0, TURN)),
  crescent: head((pen, size) => {
    pen.arc(-size, 0, size * 2, -1.3, 1.3);
    pen.arc(-size * 2.2, 0, size * 2.6, 0.83, -0.83, true);
  }),
  shard: head((pen, size) => trace(pen, [2, 0, -0.4, 0.55, -1.4, 0, -0.4, -0.55], size), 2.2, "#f2fcff"),
  arrow: head((pen, size) => {
    const edge: [number, number][] = [
      [0.9, 0.36],
      [1, 0.07],
      [-1.3, 0.07],
      [-1.7, 0.34],
      [-2.2, 0.34],
      [-1.9, 0.02],
    ];
    trace(pen, [1.8, 0, ...edge.flat(), ...edge.toReversed().flatMap(([x, y]) => [x, -y])], size);
  }, 1.5),

  icon(pen, { look, size, color, heading, turn, seconds, seed, icon }) {
    halo(pen, size * 1.6, `${color}90`);
    pen.rotate(turn + (look.facing === null ? 0 : heading + ((90 - look.facing) * Math.PI) / 180));
    const beat = look.flap ? Math.sin(seconds * look.flap * TURN + seed) : 0;
    if (look.flap) pen.scale(0.86 + 0.3 * beat, 1 - 0.07 * beat);
    fitIcon(pen, size);
    pen.lineJoin = "round";
    pen.lineWidth = 22;
    pen.strokeStyle = "#0a0d18";
    pen.stroke(icon);
    const sheen = pen.createLinearGradient(0, -120, 0, 300);
    sheen.addColorStop(0, "#ffffff");
    sheen.addColorStop(1, color);
    pen.fillStyle = sheen;
    pen.fill(icon);
  },

  wave(pen, { size, color, heading, seconds }) {
    pen.rotate(heading);
    for (const layer of [2, 1, 0]) {
      const crest = Array.from({ length: 25 }, (_, at) => {
        const side = at / 12 - 1;
        const ripple = Math.sin(side * 11 + seconds * 12 + layer * 2) * 0.025;
        return [0.2 - 0.42 * side * side - layer * 0.17 + ripple, side * (1 - layer * 0.13)];
      }).flat();
      const body = pen.createLinearGradient(size * 0.2, 0, -size * 0.75, 0);
      body.addColorStop(0, `${color}e0`);
      body.addColorStop(1, `${color}00`);
      trace(pen, [...crest, -0.8, 0.5, -0.8, -0.5], size);
      pen.fillStyle = body;
      pen.fill();
      trace(pen, crest, size);
      neon(pen, (size * 0.035) / (1 + layer), color);
    }
  },
};
