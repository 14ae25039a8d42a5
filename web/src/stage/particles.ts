// Sprites for what happens on one spot: particles, flashes and rings.
import { between, easeOut, type Point } from "./geometry";
import { drawGlow } from "./glow";
import { fitIcon, TURN, trace } from "./shapes/shape";
import type { Sprite } from "./sprite";
import type { Particles } from "./staging";

const OUTLINES = {
  cross: [-3, -1, -1, -1, -1, -3, 1, -3, 1, -1, 3, -1, 3, 1, 1, 1, 1, 3, -1, 3, -1, 1, -3, 1],
  shard: [3, 0, 0, 1.6, -2.4, 0.6, -1, -1.6],
  leaf: [3, 0, 1.2, 1.2, -1.2, 1.2, -3, 0, -1.2, -1.2, 1.2, -1.2],
  star: [3, 0, 0.6, 0.6, 0, 3, -0.6, 0.6, -3, 0, -0.6, -0.6, 0, -3, 0.6, -0.6],
};

export function particle(puff: Particles, spot: Point, tint: string, scale: number, icon: Path2D): Sprite {
  const { shape } = puff;
  const color = puff.color ?? tint;
  const angle = between(0, TURN);
  const seconds = puff.life * between(0.6, 1.2);
  const reach = puff.speed * between(puff.inward ? 0.7 : 0.25, 1) * seconds * scale;
  const fall = (puff.gravity * seconds ** 2 * scale) / 2;
  const size = puff.size * between(0.6, 1.2) * scale;
  const [side, stray] = [between(0, TURN), Math.sqrt(Math.random()) * puff.radius * scale];
  const tumble = shape === "shard" || shape === "leaf" ? between(-9, 9) : 0;
  const place = (t: number): Point => {
    const out = reach * easeOut(puff.inward ? 1 - t : t);
    return {
      x: spot.x + Math.cos(side) * stray + Math.cos(angle) * out,
      y: spot.y + Math.sin(side) * stray + Math.sin(angle) * out + fall * t * t,
    };
  };

  return {
    life: seconds * 1000,
    layer: shape === "smoke" ? 0 : 1,
    draw(pen, t) {
      const at = place(t);
      pen.globalAlpha = puff.inward ? Math.min(1, t * 3) : 1 - t * t;
      pen.fillStyle = pen.strokeStyle = color;
      if (shape === "smoke") {
        pen.globalAlpha *= 0.55 * (1 - t / 2);
        drawGlow(pen, at, size * (1 + t * 1.4), color);
      } else if (shape === "glow") {
        pen.globalCompositeOperation = "lighter";
        drawGlow(pen, at, size * (1 - t * 0.6), color);
      } else if (shape === "spark") {
        const tail = place(Math.max(0, t - 0.14));
        pen.lineWidth = size;
        trace(pen, [tail.x, tail.y, at.x, at.y]);
        pen.stroke();
      } else if (shape === "drop" || shape === "bubble") {
        pen.lineWidth = 1.5;
        pen.beginPath();
        pen.arc(at.x, at.y, size, 0, TURN);
        pen[shape === "drop" ? "fill" : "stroke"]();
      } else if (shape === "icon") {
        pen.translate(at.x, at.y);
        fitIcon(pen, size);
        pen.fill(icon);
      } else {
        pen.translate(at.x, at.y);
        pen.rotate(tumble * (1 + t));
        trace(pen, OUTLINES[shape], size / 3);
        pen.fill();
      }
    },
  };
}

export function flash(at: Point, radius: number, color: string): Sprite {
  return {
    life: 320,
    layer: 1,
    draw(pen, t) {
      pen.globalCompositeOperation = "lighter";
      pen.globalAlpha = 1 - t;
      drawGlow(pen, at, radius * (0.7 + 0.5 * easeOut(t)), color);
      drawGlow(pen, at, radius * 0.5 * (1 - t), "#ffffff");
    },
  };
}

export function ring(at: Point, radius: number, color: string): Sprite {
  return {
    life: 480,
    layer: 1,
    draw(pen, t) {
      pen.globalAlpha = 1 - t;
      pen.strokeStyle = color;
      pen.lineWidth = 1 + 5 * (1 - t);
      pen.beginPath();
      pen.arc(at.x, at.y, radius * easeOut(t), 0, Math.PI * 2);
      pen.stroke();
    },
  };
}
