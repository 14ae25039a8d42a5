// Where a skill will land: your own aim, and everyone's wind-ups.
import { faint, type Pen } from "../../../stage/brush";
import type { Point } from "../../../stage/geometry";
import { TURN } from "../../../stage/shapes/shape";
import type { Catalog } from "../catalog";
import type { EffectEntry, EffectView, ObstacleEntry, SkillEntry } from "../wire";
import type { Lens } from "./lens";

export interface Aim {
  skill: SkillEntry;
  from: Point;
  /** The way that the caster faces, as a unit vector, and how far off its aim is. */
  dx: number;
  dy: number;
  far: number;
  /** The caster's effects that are at rest. */
  resting: EffectView[];
  obstacles: ObstacleEntry[];
}

export interface Ink {
  color: string;
  strength: number;
  /** How much of the wind-up has passed. */
  filled: number;
}

/** A hitbox about the origin, pointing along x. */
export function traceHitbox(pen: Pen, { radius, length, width }: EffectEntry, scale: number): void {
  const [along, across] = [(length / 2 + radius) * scale, (width / 2 + radius) * scale];
  pen.beginPath();
  if (length || width) pen.rect(-along, -across, along * 2, across * 2);
  else pen.arc(0, 0, along, 0, TURN);
}

/** `trace` makes the shape at a share of its size. */
function mark(pen: Pen, { color, strength, filled }: Ink, trace: (share: number) => void): void {
  trace(1);
  pen.fillStyle = faint(color, 0.16 * strength);
  pen.fill();
  pen.strokeStyle = faint(color, 0.9 * strength);
  pen.lineWidth = 1.5;
  pen.stroke();
  if (filled <= 0) return;
  trace(filled);
  pen.fillStyle = faint(color, 0.34 * strength);
  pen.fill();
}

export function markCircle(pen: Pen, at: Point, radius: number, ink: Ink): void {
  mark(pen, ink, (share) => {
    pen.beginPath();
    pen.arc(at.x, at.y, radius * share, 0, TURN);
  });
}

function markPath(
  pen: Pen,
  from: Point,
  angle: number,
  start: number,
  end: number,
  half: number,
  ink: Ink,
): void {
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(angle);
  mark(pen, ink, (share) => {
    const tip = start + (end - start) * share;
    const neck = Math.max(start, tip - half * 1.4);
    pen.beginPath();
    pen.moveTo(start, -half);
    pen.lineTo(neck, -half);
    pen.lineTo(tip, 0);
    pen.lineTo(neck, half);
    pen.lineTo(start, half);
    pen.closePath();
  });
  pen.restore();
}

/** The turns, in radians, that the rules give to each of several effects. */
function fan(count: number, spread: number): number[] {
  const shown = Math.min(count, 24);
  return Array.from({ length: shown }, (_, at) => {
    const degrees = spread >= 360 ? (360 * at) / shown : shown > 1 ? spread * (at / (shown - 1) - 0.5) : 0;
    return (degrees * Math.PI) / 180;
  });
}

/** How far a missile goes before an obstacle stops it. `angle` is on the map. */
function clearance(from: Point, angle: number, reach: number, obstacles: ObstacleEntry[]): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return obstacles.reduce((least, { x, y, radius }) => {
    const [along, aside] = [(x - from.x) * cos + (y - from.y) * sin, (y - from.y) * cos - (x - from.x) * sin];
    return along > 0 && Math.abs(aside) < radius
      ? Math.min(least, along - Math.sqrt(radius ** 2 - aside ** 2))
      : least;
  }, reach);
}

export function drawAim(pen: Pen, lens: Lens, catalog: Catalog, aim: Aim, ink: Ink): void {
  const { shape, reach, radius, count, spread, effect } = aim.skill.indicator;
  const { scale } = lens;
  const [from, facing] = [lens.toScreen(aim.from), lens.angle(aim.dx, aim.dy)];
  const far = Math.min(aim.far, aim.skill.range);
  const ahead = (angle: number, metres: number) => ({
    x: from.x + Math.cos(angle) * metres * scale,
    y: from.y + Math.sin(angle) * metres * scale,
  });
  const row = catalog.effect(effect);
  const obstacles = row?.missile && row.motion === "straight" ? aim.obstacles : [];
  const flight = (start: Point, angle: number) =>
    clearance(start, angle - lens.angle(1, 0), reach, obstacles);
  if (shape === "around") markCircle(pen, from, radius * scale, ink);
  else if (shape === "hurl") {
    for (const orb of aim.resting.filter((each) => each.effect === effect)) {
      const angle = lens.angle(aim.from.x + aim.dx * far - orb.x, aim.from.y + aim.dy * far - orb.y);
      markPath(pen, lens.toScreen(orb), angle, 0, flight(orb, angle) * scale, radius * scale, ink);
    }
  }
  for (const angle of fan(count, spread).map((turn) => facing + turn)) {
    // A line with no effect is a dash, which ends at the aim.
    if (shape === "line")
      markPath(
        pen,
        from,
        angle,
        scale * 0.6,
        Math.max(row ? flight(aim.from, angle) : far, 1) * scale,
        radius * scale,
        ink,
      );
    else if (shape === "spot") markCircle(pen, ahead(angle, far), radius * scale, ink);
    else if (shape === "bar" && row) {
      const at = ahead(angle, row.offset);
      pen.save();
      pen.translate(at.x, at.y);
      pen.rotate(angle);
      mark(pen, ink, (share) => traceHitbox(pen, row, scale * share));
      pen.restore();
    }
  }
}

export function drawRange(pen: Pen, at: Point, radius: number, color: string): void {
  pen.strokeStyle = faint(color, 0.4);
  pen.lineWidth = 1.5;
  pen.setLineDash([6, 8]);
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, TURN);
  pen.stroke();
  pen.setLineDash([]);
}
