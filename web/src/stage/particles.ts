// Sprites for what happens on one spot: particles, flashes and rings.
import { between, easeOut, type Point } from "./geometry";
import { drawGlow } from "./glow";
import type { Spray } from "./look";
import type { Sprite } from "./sprite";

export function particle(spray: Spray, from: Point, tint: string, scale: number): Sprite {
  const color = spray.color ?? tint;
  const angle = between(0, Math.PI * 2);
  const life = spray.life * between(0.6, 1.2);
  const reach = (spray.speed * between(0.25, 1) * life * scale) / 1000;
  const fall = ((spray.gravity ?? 0) * (life / 1000) ** 2 * scale) / 2;
  const size = spray.size * between(0.6, 1.2) * scale;
  const place = (t: number): Point => ({
    x: from.x + Math.cos(angle) * reach * easeOut(t),
    y: from.y + Math.sin(angle) * reach * easeOut(t) + fall * t * t,
  });

  return {
    life,
    layer: spray.shape === "smoke" ? 0 : 1,
    draw(pen, t) {
      const at = place(t);
      pen.globalAlpha = 1 - t * t;
      pen.fillStyle = pen.strokeStyle = color;
      if (spray.shape === "smoke") {
        pen.globalAlpha = 0.55 * (1 - t);
        drawGlow(pen, at, size * (1 + t * 1.4), color);
      } else if (spray.shape === "glow") {
        pen.globalCompositeOperation = "lighter";
        drawGlow(pen, at, size * (1 - t * 0.6), color);
      } else if (spray.shape === "spark") {
        const tail = place(Math.max(0, t - 0.14));
        pen.lineWidth = size;
        pen.beginPath();
        pen.moveTo(tail.x, tail.y);
        pen.lineTo(at.x, at.y);
        pen.stroke();
      } else if (spray.shape === "cross") {
        pen.fillRect(at.x - size, at.y - size / 3, size * 2, size / 1.5);
        pen.fillRect(at.x - size / 3, at.y - size, size / 1.5, size * 2);
      } else {
        pen.beginPath();
        pen.arc(at.x, at.y, size, 0, Math.PI * 2);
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
