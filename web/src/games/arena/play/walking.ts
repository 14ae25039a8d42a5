// Walking, as the Python rules do it and in their whole ten-thousandths. Shared vectors hold the two together.
import type { Point } from "../../../stage/geometry";
import { TICK_RATE } from "../catalog";
import type { EffectEntry, EffectView, MapEntry } from "../wire";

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

/** A solid effect on the field. */
export type Wall = Pick<EffectView, "x" | "y" | "dx" | "dy" | "expires"> &
  Pick<EffectEntry, "radius" | "length" | "width">;

function outOfCircle(at: Point, centre: Point, least: number): Point {
  const [offX, offY] = [at.x - centre.x, at.y - centre.y];
  if (offX * offX + offY * offY >= least * least) return at;
  const size = Math.floor(Math.sqrt(offX * offX + offY * offY));
  return {
    x: centre.x + multiply(size ? rounded(offX * ONE, size) : ONE, least),
    y: centre.y + multiply(size ? rounded(offY * ONE, size) : 0, least),
  };
}

/** A box is left by its nearest face. */
function outOfWall(at: Point, wall: Wall, radius: number): Point {
  const [centre, least] = [{ x: fixed(wall.x), y: fixed(wall.y) }, fixed(wall.radius) + radius];
  if (!wall.length && !wall.width) return outOfCircle(at, centre, least);
  const [dx, dy, offX, offY] = [fixed(wall.dx), fixed(wall.dy), at.x - centre.x, at.y - centre.y];
  const along = multiply(offX, dx) + multiply(offY, dy);
  const across = multiply(offY, dx) - multiply(offX, dy);
  const deep = Math.floor(fixed(wall.length) / 2) + least - Math.abs(along);
  const wide = Math.floor(fixed(wall.width) / 2) + least - Math.abs(across);
  if (deep <= 0 || wide <= 0) return at;
  if (deep <= wide) {
    const push = along < 0 ? -deep : deep;
    return { x: at.x + multiply(dx, push), y: at.y + multiply(dy, push) };
  }
  const push = across < 0 ? -wide : wide;
  return { x: at.x - multiply(dy, push), y: at.y + multiply(dx, push) };
}

export class Terrain {
  private half: Point;
  private pillars: (Point & { radius: number })[];

  constructor({ width, height, obstacles }: MapEntry) {
    this.half = { x: Math.floor(fixed(width) / 2), y: Math.floor(fixed(height) / 2) };
    this.pillars = obstacles.map(({ x, y, radius }) => ({ x: fixed(x), y: fixed(y), radius: fixed(radius) }));
  }

  walk(from: Point, radius: number, heading: number, stride: number, walls: Wall[]): Point {
    const way = bearing(heading);
    let at = from;
    for (let left = stride; left > 0; left -= radius) {
      const step = Math.min(left, radius);
      at = this.settle({ x: at.x + multiply(way.x, step), y: at.y + multiply(way.y, step) }, radius, walls);
    }
    return at;
  }

  private settle(at: Point, radius: number, walls: Wall[]): Point {
    for (const pillar of this.pillars) at = outOfCircle(at, pillar, pillar.radius + radius);
    for (const wall of walls) at = outOfWall(at, wall, radius);
    const { x, y } = at;
    const [mostX, mostY] = [this.half.x - radius, this.half.y - radius];
    return { x: Math.min(Math.max(x, -mostX), mostX), y: Math.min(Math.max(y, -mostY), mostY) };
  }
}
