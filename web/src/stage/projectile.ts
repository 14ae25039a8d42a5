// The sprite for something in flight.
import { along, type Point } from "./geometry";
import { drawGlow } from "./glow";
import type { Look } from "./look";
import type { Sprite } from "./sprite";

export interface Flight {
  look: Look;
  color: string;
  from: Point;
  to: Point;
  arc: number;
  scale: number;
  /** Called with points along the way, for the trail. */
  passing(at: Point): void;
}

const TAIL_SEGMENTS = 8;

function drawHead(pen: CanvasRenderingContext2D, shape: Look["shape"], size: number, color: string): void {
  const centre = { x: 0, y: 0 };
  drawGlow(pen, centre, size * 3, color);
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = shape === "ball" ? "#161b24" : "#ffffff";
  pen.beginPath();
  if (shape === "crescent") {
    pen.arc(-size, 0, size * 2, -1.3, 1.3);
    pen.arc(-size * 2.2, 0, size * 2.6, 0.83, -0.83, true);
  } else if (shape === "dart") {
    pen.ellipse(0, 0, size * 1.9, size * 0.5, 0, 0, Math.PI * 2);
  } else {
    pen.arc(0, 0, size * (shape === "ball" ? 1 : 0.7), 0, Math.PI * 2);
  }
  pen.fill();
  pen.lineWidth = 1.5;
  pen.stroke();
}

export function projectile({ look, color, from, to, arc, scale, passing }: Flight): Sprite {
  const place = (t: number) => along(from, to, Math.max(0, t), arc, look.weave);
  const size = look.size * scale;
  return {
    life: look.flight,
    layer: 2,
    draw(pen, t) {
      const at = place(t);
      const tail = look.shape === "beam" ? t : 0.3;
      pen.globalCompositeOperation = "lighter";
      pen.strokeStyle = color;
      for (let segment = 0; segment < TAIL_SEGMENTS; segment++) {
        const near = place(t - (tail * segment) / TAIL_SEGMENTS);
        const far = place(t - (tail * (segment + 1)) / TAIL_SEGMENTS);
        const strength = look.shape === "beam" ? 1 : 1 - segment / TAIL_SEGMENTS;
        pen.globalAlpha = 0.8 * strength;
        pen.lineWidth = size * 1.2 * strength;
        pen.beginPath();
        pen.moveTo(near.x, near.y);
        pen.lineTo(far.x, far.y);
        pen.stroke();
      }
      const ahead = place(t + 0.01);
      pen.globalAlpha = 1;
      pen.translate(at.x, at.y);
      pen.rotate(Math.atan2(ahead.y - at.y, ahead.x - at.x));
      drawHead(pen, look.shape, size, color);
      passing(at);
    },
  };
}
