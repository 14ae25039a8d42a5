// The effects on the field, each drawn with its look at the size of its hitbox.
import { faint, halo, mix, oval, type Pen } from "../../../stage/brush";
import { SHAPES } from "../../../stage/figure";
import { between, clamp, easeOut, type Point } from "../../../stage/geometry";
import type { Painter } from "../../../stage/painter";
import { TURN, trace } from "../../../stage/shapes/shape";
import { SPANNING } from "../../../stage/shapes/spanning";
import type { Look } from "../../../stage/staging";
import { TICK_RATE } from "../catalog";
import type { EffectEntry, EffectView } from "../wire";
import { markCircle, traceHitbox } from "./aims";
import type { Lens } from "./lens";
import { TEAM_COLORS, type Team } from "./show";

/** A shape's `size`, in radii of the hitbox. */
const FIT: Partial<Record<Look["shape"], number>> = {
  dart: 0.65,
  crescent: 0.7,
  arrow: 1.25,

  wave: 1.4,
  orb: 0.9,
};
const TAIL_METRES = 1.7;
const SPAN_METRES = 3;
const WALL_METRES = 0.35;
/** How high a lob goes, as a share of how far. */
const LOB = 0.28;

/** One that is over at once is seen only as the burst that it makes. */
export const isBurst = ({ motion, lifetime }: EffectEntry): boolean => motion === "still" && lifetime <= 0.2;
const flies = ({ motion }: EffectEntry) => motion !== "still" && motion !== "attached";

export interface Shot {
  effect: EffectView;
  row: EffectEntry;
  look: Look | undefined;
  team: Team;
}

export class Shots {
  constructor(
    private pen: Pen,
    private lens: Lens,
    private painter: Painter,
  ) {}

  /** Zones, shadows and where things will land. */
  drawUnder({ effect, row, look, team }: Shot, time: number): void {
    const { pen, lens } = this;
    const at = lens.toScreen(effect);
    const age = (time - effect.born) / Math.max(1, effect.expires - effect.born);
    const warning = { color: TEAM_COLORS[team], strength: team === "ours" ? 0.6 : 1 };
    if (row.motion === "arcing") {
      const left = effect.reach - effect.travelled;
      const landing = lens.toScreen({ x: effect.x + effect.dx * left, y: effect.y + effect.dy * left });
      const filled = clamp(effect.travelled / effect.reach, 0, 1);
      markCircle(pen, landing, Math.max(row.blast, row.radius) * lens.scale, { ...warning, filled });
    } else if (row.motion === "still" && row.blast > row.radius) {
      markCircle(pen, at, row.blast * lens.scale, { ...warning, filled: clamp(age, 0, 1) });
    } else if (row.zone && !flies(row)) this.drawZone(effect, row, look?.color ?? row.color, team, time);
    if (row.solid && effect.active) this.drawWall(effect, row, look?.color ?? row.color, team, time);
    if (!flies(row)) return;
    const radius = Math.max(row.radius, 0.25) * lens.scale;
    if (effect.active && team === "theirs" && row.harmful) halo(pen, at.x, at.y, radius * 3, "#ff2a1a", 0.75);
    pen.fillStyle = "#0004";
    oval(pen, at.x, at.y + radius * 0.9, radius * 0.9, radius * 0.45);
    if (effect.active) return;
    pen.strokeStyle = faint(TEAM_COLORS[team], 0.8);
    pen.lineWidth = 2;
    pen.beginPath();
    pen.arc(at.x, at.y, radius * 1.25, -TURN / 4, TURN * (0.75 - clamp(age, 0, 1)));
    pen.stroke();
  }

  /** `puffs` is how many of its trail's particles are due. */
  drawOver({ effect, row, look }: Shot, time: number, puffs: number): void {
    const { pen, lens } = this;
    const { scale } = lens;
    const color = look?.color ?? row.color;
    const seconds = (time - effect.born) / TICK_RATE;
    const at = lens.toScreen(effect);
    const heading = lens.angle(effect.dx, effect.dy);
    if (row.motion === "arcing")
      at.y -= scale * LOB * 4 * effect.travelled * (1 - effect.travelled / effect.reach);
    if (!effect.active) at.y -= scale * 0.08 * (1 + Math.sin(seconds * 3 + effect.serial));
    const radius = Math.max(row.radius, flies(row) ? 0.2 : 0.1) * scale;
    if (look && puffs)
      this.trail(look, color, at, row.zone && !flies(row) ? radius : 0, effect.active ? puffs : 0);

    const shape = look?.shape ?? "none";
    const straight = effect.active && flies(row) && row.motion !== "orbiting" && row.motion !== "arcing";
    pen.save();
    pen.translate(at.x, at.y);
    pen.fillStyle = pen.strokeStyle = color;
    if (straight && !(shape in SPANNING))
      this.drawTail(heading, Math.min(effect.travelled, TAIL_METRES) * scale, radius * 0.7, color);
    if (!effect.active) pen.globalAlpha = 0.85;
    const long = row.length > 0 || row.width > 0;
    if (long && !row.zone && !(row.solid && effect.active)) {
      pen.rotate(heading);
      traceHitbox(pen, row, scale);
      pen.fillStyle = faint(color, 0.3);
      pen.fill();
      pen.rotate(-heading);
      pen.fillStyle = color;
    }
    // Whatever can hit must be seen, even with no look.
    const drawn =
      shape === "none" && !row.zone && !long && !(row.solid && effect.active)
        ? "orb"
        : shape === "veil"
          ? "none"
          : shape;
    let [size, source] = [radius * (FIT[drawn] ?? 1), { x: 0, y: 0 }];
    if (row.motion === "arcing") size = Math.max(size, scale * 0.28);
    // An icon is mostly thin lines and corners.
    if (drawn === "icon") size += scale * 0.18;
    if (row.motion === "still" && row.blast > row.radius) size = row.blast * scale * 0.8;
    if (drawn in SPANNING) {
      const angle = row.width > row.length ? heading + TURN / 4 : heading;
      const span =
        scale *
        (long
          ? Math.max(row.length, row.width) * easeOut(clamp(seconds * 6, 0, 1))
          : Math.min(effect.travelled, SPAN_METRES));
      source = { x: -Math.cos(angle) * span, y: -Math.sin(angle) * span };
      if (long) pen.translate(-source.x / 2, -source.y / 2);
      size = Math.min(radius, ((look?.size ?? 6) * scale) / 60);
    }
    const turn = (look?.spin ?? 0) * seconds * TURN;
    const frame = {
      t: drawn === "chain" ? 1 : 0.4,
      rank: 0,
      seed: effect.serial,
      icon: this.painter.icon(look?.icon ?? null),
    };
    SHAPES[drawn](pen, { ...frame, look: look as Look, seconds, size, color, heading, turn, source });
    pen.restore();
  }

  private drawZone(effect: EffectView, row: EffectEntry, color: string, team: Team, time: number): void {
    const { pen, lens } = this;
    const at = lens.toScreen(effect);
    const scale = lens.scale * easeOut(clamp((time - effect.born) / 6, 0.05, 1));
    pen.save();
    pen.globalAlpha = clamp((effect.expires - time) / 8, 0, 1);
    pen.translate(at.x, at.y);
    pen.rotate(lens.angle(effect.dx, effect.dy));
    traceHitbox(pen, row, scale);
    pen.fillStyle = faint(mix(color, "#000000", 0.45), 0.5);
    pen.fill();
    const hostile = team === "theirs" && row.harmful;
    pen.strokeStyle = faint(hostile ? TEAM_COLORS.theirs : color, 0.85);
    pen.lineWidth = hostile ? 3 : 2;
    if (!hostile) pen.setLineDash([10, 8]);
    pen.lineDashOffset = -time;
    pen.stroke();
    pen.restore();
  }

  /** Courses of stone, which rise at the start and fade just before the end. */
  private drawWall(effect: EffectView, row: EffectEntry, color: string, team: Team, time: number): void {
    const { pen, lens } = this;
    const [at, { scale }] = [lens.toScreen(effect), lens];
    const height = scale * WALL_METRES * easeOut(clamp((time - effect.born) / 5, 0, 1));
    const course = (lift: number, fill: string, edge: string) => {
      pen.save();
      pen.translate(at.x, at.y - lift);
      pen.rotate(lens.angle(effect.dx, effect.dy));
      traceHitbox(pen, row, scale);
      [pen.fillStyle, pen.strokeStyle] = [fill, edge];
      pen.stroke();
      pen.fill();
      pen.restore();
    };
    pen.save();
    pen.globalAlpha = clamp((effect.expires - time) / 8, 0.3, 1);
    pen.lineJoin = "round";
    pen.lineWidth = 5;
    course(0, mix(color, "#000000", 0.7), TEAM_COLORS[team]);
    pen.lineWidth = 2;
    for (const share of [0.33, 0.66]) course(height * share, mix(color, "#000000", 0.7 - share / 2), "#0008");
    course(height, color, "#000a");
    pen.restore();
  }

  private drawTail(heading: number, length: number, half: number, color: string): void {
    const { pen } = this;
    pen.save();
    pen.rotate(heading);
    for (const [share, alpha] of [
      [1, 0.28],
      [0.55, 0.45],
    ] as const) {
      trace(pen, [0, half * share, -length * share, 0, 0, -half * share]);
      pen.fillStyle = faint(color, alpha);
      pen.fill();
    }
    pen.restore();
  }

  /** A zone's trail rises from all over it. */
  private trail(look: Look, color: string, at: Point, within: number, puffs: number): void {
    for (let puff = 0; puff < puffs; puff++) {
      const [angle, out] = [between(0, TURN), Math.sqrt(Math.random()) * within * 0.7];
      const spot = { x: at.x + Math.cos(angle) * out, y: at.y + Math.sin(angle) * out };
      this.painter.spray(look.trail, color, spot, this.lens.scale / (within ? 52 : 64));
    }
  }
}
