// Points, paths and easing.
import type { Ease } from "./staging";

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

export const EASES: Record<Ease, (t: number) => number> = {
  linear: (t) => t,
  in: (t) => t * t,
  out: easeOut,
  smooth: (t) => t * t * (3 - 2 * t),
  back: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
  bounce: (t) => 1 - Math.abs(Math.cos(t * t * Math.PI * 2.5)) * (1 - t) ** 2,
};

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** The point `t` of the way along a path that bows sideways by `arc` of its length. */
export function along(from: Point, to: Point, t: number, arc: number, weave = 0): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy) || 1;
  const aside = 4 * t * (1 - t) * (arc * length + weave * Math.sin(t * 14));
  // Always bowing upwards makes a shot across the screen read as lobbed.
  const up = dx < 0 ? -1 : 1;
  return {
    x: from.x + dx * t + (dy / length) * aside * up,
    y: from.y + dy * t - (dx / length) * aside * up,
  };
}
