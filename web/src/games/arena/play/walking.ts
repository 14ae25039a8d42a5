// Walking, as the Python rules do it and in their whole ten-thousandths. Shared vectors hold the two together.
import type { Point } from "../../../stage/geometry";
import { TICK_RATE } from "../catalog";
import type { MapEntry } from "../wire";

export const ONE = 10_000;
export const fixed = (value: number): number => Math.round(value * ONE);

/** Half away from zero. */
const rounded = (top: number, bottom: number) =>
  Math.sign(top) * Math.floor((Math.abs(top) + Math.floor(bottom / 2)) / bottom) + 0;
const multiply = (left: number, right: number) => rounded(left * right, ONE);
const sine = (degrees: number) => rounded(Math.round(Math.sin((degrees * Math.PI) / 180) * 1e12), 1e8);

export const bearing = (degrees: number): Point => ({ x: sine(degrees + 90), y: sine(degrees) });

/** How far a tick takes someone with this speed, who keeps this share of it. */
export const strideOf = (speed: number, footwork: number): number =>
  Math.floor(Math.min(Math.max(multiply(fixed(speed), fixed(footwork)), 0), 300 * ONE) / TICK_RATE);

export class Terrain {
  private half: Point;
  private pillars: (Point & { radius: number })[];

  constructor({ width, height, obstacles }: MapEntry) {
    this.half = { x: Math.floor(fixed(width) / 2), y: Math.floor(fixed(height) / 2) };
    this.pillars = obstacles.map(({ x, y, radius }) => ({ x: fixed(x), y: fixed(y), radius: fixed(radius) }));
  }

  walk(from: Point, radius: number, heading: number, stride: number): Point {
    const way = bearing(heading);
    let at = from;
    for (let left = stride; left > 0; left -= radius) {
      const step = Math.min(left, radius);
      at = this.settle(at.x + multiply(way.x, step), at.y + multiply(way.y, step), radius);
    }
    return at;
  }

  private settle(x: number, y: number, radius: number): Point {
    for (const pillar of this.pillars) {
      const [offX, offY, least] = [x - pillar.x, y - pillar.y, pillar.radius + radius];
      if (offX * offX + offY * offY >= least * least) continue;
      const size = Math.floor(Math.sqrt(offX * offX + offY * offY));
      x = pillar.x + multiply(size ? rounded(offX * ONE, size) : ONE, least);
      y = pillar.y + multiply(size ? rounded(offY * ONE, size) : 0, least);
    }
    const [mostX, mostY] = [this.half.x - radius, this.half.y - radius];
    return { x: Math.min(Math.max(x, -mostX), mostX), y: Math.min(Math.max(y, -mostY), mostY) };
  }
}
