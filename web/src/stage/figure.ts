// The sprite for one copy of a look's shape: its path, its tail and its trail.
import { along, between, mix, type Point } from "./geometry";
import { FLYING } from "./shapes/flying";
import { envelope, type Shape } from "./shapes/shape";
import { SPANNING } from "./shapes/spanning";
import { STANDING } from "./shapes/standing";
import type { Showing } from "./showing";
import type { Sprite } from "./sprite";
import type { Look } from "./staging";

interface Figure extends Showing {
  look: Look;
  color: string;
  /** Which of the look's `count` this is. */
  index: number;
  icon: Path2D;
  trail(at: Point): void;
}

export const SHAPES: Record<Look["shape"], Shape> = { none() {}, ...FLYING, ...SPANNING, ...STANDING };
const TRAIL_MS = 25;
const MOST_TRAIL_A_FRAME = 4;
const TAIL_SEGMENTS = 8;
/** How much further each of several bows, so that they fan out. */
const FAN = 0.11;

export function figure({ look, color, scale, index, icon, trail, life, ease, ...showing }: Figure): Sprite {
  const stray = () => between(-1, 1) * look.scatter * scale;
  const [strayX, strayY] = [stray(), stray()];
  const [from, to] = [showing.from, showing.to].map(({ x, y }) => ({ x: x + strayX, y: y + strayY })) as [
    Point,
    Point,
  ];
  const moving = Math.hypot(to.x - from.x, to.y - from.y) > 1;
  const rank = index - (look.count - 1) / 2;
  const arc = look.arc + (look.arc || look.weave ? rank * FAN : 0);
  const spans = look.shape in SPANNING;
  const place = (t: number) =>
    moving ? along(from, to, ease(Math.max(0, t)), arc, look.weave * scale * (index % 2 ? -1 : 1)) : to;
  // What flies to hit something is there at once and gone at once. All else fades in and out.
  const fades = !spans && (!moving || !(look.shape in FLYING) || (!look.impact && look.size > 15));
  const seed = Math.random() * 100;
  let trailed = 0;

  function drawTail(pen: CanvasRenderingContext2D, t: number, width: number): void {
    const alpha = pen.globalAlpha;
    pen.globalCompositeOperation = "lighter";
    for (let segment = 0; segment < TAIL_SEGMENTS; segment++) {
      const [near, far] = [segment, segment + 1].map((at) => place(t - (look.tail * at) / TAIL_SEGMENTS)) as [
        Point,
        Point,
      ];
      const strength = 1 - segment / TAIL_SEGMENTS;
      pen.globalAlpha = alpha * 0.7 * strength;
      pen.lineWidth = width * strength;
      pen.beginPath();
      pen.moveTo(near.x, near.y);
      pen.lineTo(far.x, far.y);
      pen.stroke();
    }
    pen.globalAlpha = alpha;
    pen.globalCompositeOperation = "source-over";
  }

  return {
    life,
    layer: look.shape === "veil" ? -1 : 2,
    draw(pen, t) {
      const due = Math.floor((t * life) / TRAIL_MS);
      for (trailed = Math.max(trailed, due - MOST_TRAIL_A_FRAME); trailed < due; trailed++)
        trail(spans ? to : place((trailed * TRAIL_MS) / life));

      const size = look.size * scale * mix(1, look.grow, t);
      const [at, behind, ahead] = [spans ? to : place(t), place(t - 0.01), place(t + 0.01)];
      const heading = moving ? Math.atan2(ahead.y - behind.y, ahead.x - behind.x) : showing.heading;
      const seconds = (t * life) / 1000;
      pen.globalAlpha = fades ? envelope(t) : 1;
      pen.fillStyle = pen.strokeStyle = color;
      if (moving && look.tail > 0)
        drawTail(
          pen,
          t,
          size * (look.shape === "orb" || look.shape === "ball" || look.shape === "dart" ? 1.2 : 0.3),
        );
      pen.translate(at.x, at.y);
      // A span with nowhere to come from strikes from above.
      const source = moving ? { x: from.x - to.x, y: from.y - to.y } : { x: 0, y: -to.y };
      const turn = look.spin * seconds * Math.PI * 2;
      SHAPES[look.shape](pen, { look, t, seconds, size, color, heading, turn, rank, seed, icon, source });
    },
  };
}
