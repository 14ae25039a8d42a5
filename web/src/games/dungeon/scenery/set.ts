// A scenery as a stage set, and the props that sets share.
// Sets are drawn 720 high with x = 0 in the middle, and run off both sides of any window.
import { fade, faint, halo, mix, oval, type Palette, type Pen, polygon } from "../../../stage/brush";

export type Painter = (pen: Pen, palette: Palette, random: () => number) => void;

/** `far` is still, `light` flickers over it, and `near` sways in front. */
export interface StageSet {
  far: Painter;
  light: Painter;
  near: Painter;
}

export const TALL = 720;
export const EDGE = 900;
/** The height of the vanishing point. */
export const EYE = 380;

/** Stone or metal with some of the light on it. */
export const lit = ({ sky, glow }: Palette, share: number): string => mix(sky, glow, share);
export const unlit = ({ land }: Palette): string => mix(land, "#000000", 0.45);
export const hot = ({ glow }: Palette, share = 0.5): string => mix(glow, "#ffffff", share);

export function fill(pen: Pen, style: string | CanvasGradient, top = 0, bottom = TALL): void {
  pen.fillStyle = style;
  pen.fillRect(-EDGE, top, EDGE * 2, bottom - top);
}

export function line(pen: Pen, color: string, width: number, ...points: (readonly [number, number])[]): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineJoin: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

export function ring(
  pen: Pen,
  color: string,
  width: number,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width });
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 7);
  pen.stroke();
}

/** Draws on the right, then again mirrored on the left. */
export function mirrored(pen: Pen, draw: () => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    draw();
    pen.restore();
  }
}

/** Draws the same thing at each scale towards the vanishing point. List them from far to near. */
export function receding(pen: Pen, scales: number[], draw: (scale: number) => void): void {
  for (const scale of scales) {
    pen.save();
    pen.transform(scale, 0, 0, scale, 0, EYE * (1 - scale));
    draw(scale);
    pen.restore();
  }
}

export function paving(pen: Pen, palette: Palette, top: number): void {
  fill(pen, fade(pen, top, TALL, lit(palette, 0.24), lit(palette, 0.1), palette.land), top);
  const joint = faint("#000000", 0.35);
  for (let y = top; y < TALL; y += (y - EYE) * 0.2) line(pen, joint, 1.5, [-EDGE, y], [EDGE, y]);
  for (let x = -2470; x < 2500; x += 260)
    line(pen, joint, 1.5, [(x * (top - EYE)) / (TALL - EYE), top], [x, TALL]);
}

export function stars(pen: Pen, random: () => number, bottom: number): void {
  for (let star = 0; star < 420; star++) {
    pen.fillStyle = faint("#ffffff", 0.15 + random() * 0.6);
    oval(pen, (random() * 2 - 1) * EDGE, random() * bottom, 0.4 + random() ** 4 * 1.4);
  }
}

export function fire(pen: Pen, palette: Palette, x: number, base: number, size: number): void {
  halo(pen, x, base - size, size * 13, palette.glow, 0.34);
  for (const [color, share] of [
    [palette.glow, 1],
    [hot(palette, 0.75), 0.55],
  ] as const) {
    const half = size * share;
    pen.fillStyle = color;
    pen.beginPath();
    pen.moveTo(x, base);
    pen.bezierCurveTo(
      x - half * 1.6,
      base - half * 0.4,
      x + half * 0.1,
      base - half * 1.9,
      x - half * 0.1,
      base - half * 3,
    );
    pen.bezierCurveTo(x + half * 0.9, base - half * 1.9, x + half * 1.3, base - half * 0.3, x, base);
    pen.fill();
  }
}

export function lamp(pen: Pen, palette: Palette, x: number, y: number, width: number, height: number): void {
  halo(pen, x, y, Math.max(width, height) * 2.2, palette.glow, 0.3);
  pen.fillStyle = hot(palette);
  pen.fillRect(x - width / 2, y - height / 2, width, height);
}

export function chain(pen: Pen, color: string, x: number, length: number): void {
  for (let y = 0; y < length; y += 30) {
    ring(pen, color, 3.5, x, y, 6, 11);
    line(pen, color, 4, [x, y + 6], [x, y + 24]);
  }
}

/** A stalagmite, or with a negative height a stalactite. */
export function spike(pen: Pen, x: number, base: number, half: number, height: number): void {
  polygon(
    pen,
    [x - half, base],
    [x - half * 0.45, base - height * 0.35],
    [x - half * 0.25, base - height * 0.7],
    [x, base - height],
    [x + half * 0.35, base - height * 0.5],
    [x + half, base],
  );
}
