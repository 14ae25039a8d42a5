// The heroes on the field: each one's token in its pose, and the plate over its head.
import { amount } from "../../../combat/figures";
import { onCard } from "../../../combat/numbers";
import { faint, halo, oval, type Pen } from "../../../stage/brush";
import { clamp, type Point } from "../../../stage/geometry";
import { poseAt } from "../../../stage/puppet";
import { TURN, trace } from "../../../stage/shapes/shape";
import { named } from "../../../stage/staging";
import { TICK_RATE } from "../catalog";
import type { FighterView } from "../wire";
import type { Lens } from "./lens";
import { OWN_COLOR, type Show, TEAM_COLORS } from "./show";
import { TOKEN_REACH, Tokens } from "./tokens";

const FLASH_MS = 160;
const TRAIL_WAITS_MS = 350;
const GHOSTS = 5;
const NOTCH_HP = 50;
const GAUGE_HEIGHT = 4;
const BAR_COLORS = { own: "#7be85f", ...TEAM_COLORS };

/** A thin bar under the HP. */
interface Gauge {
  color: string;
  share: number;
}

/** What a hero's picture remembers from frame to frame. */
interface Figure {
  facing: number;
  /** The HP that its bar's lost part trails from. */
  trail: number;
  sinceHurt: number;
  walked: number;
  /** Where it has just been, newest first. */
  path: Point[];
}

export class Heroes {
  private figures = new Map<number, Figure>();
  private tokens: Tokens;

  constructor(
    private pen: Pen,
    private lens: Lens,
    private show: Show,
    density: number,
    private still: boolean,
  ) {
    this.tokens = new Tokens(show.catalog, density);
  }

  /** A token is a little larger than its body, so that its face can be made out. */
  radius({ hero }: FighterView): number {
    return Math.max(this.show.catalog.hero(hero).radius * this.lens.scale * 1.22, 15);
  }

  hurt(unit: number): void {
    const figure = this.figures.get(unit);
    if (figure) figure.sinceHurt = 0;
  }

  pass(units: FighterView[], ms: number): void {
    for (const number of this.figures.keys())
      if (!units.some(({ unit }) => unit === number)) this.figures.delete(number);
    for (const unit of units) {
      const [at, facing] = [this.lens.toScreen(unit), this.lens.angle(unit.dx, unit.dy)];
      const figure = this.figures.get(unit.unit) ?? {
        facing,
        trail: unit.hp,
        sinceHurt: Infinity,
        walked: 0,
        path: [],
      };
      const before = figure.path[0] ?? at;
      const step = Math.hypot(at.x - before.x, at.y - before.y) / this.lens.scale;
      const turn = Math.atan2(Math.sin(facing - figure.facing), Math.cos(facing - figure.facing));
      figure.facing += turn * Math.min(1, ms / 45);
      figure.walked = step > 0.002 ? figure.walked + step : 0;
      figure.path = [at, ...figure.path.slice(0, GHOSTS)];
      figure.sinceHurt += ms;
      const drained = figure.sinceHurt > TRAIL_WAITS_MS ? (unit.max_hp * ms) / 1600 : 0;
      figure.trail = clamp(figure.trail - drained, unit.hp, unit.max_hp);
      this.figures.set(unit.unit, figure);
    }
  }

  drawFallen(unit: FighterView): void {
    const { pen } = this;
    const at = this.lens.toScreen(unit);
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(0.9, 0.62);
    pen.rotate(0.9);
    pen.globalAlpha = 0.45;
    this.stamp(unit, "#59615a");
    pen.restore();
  }

  drawBody(unit: FighterView, time: number): void {
    const { pen, show } = this;
    const figure = this.figures.get(unit.unit) as Figure;
    const [at, radius] = [this.lens.toScreen(unit), this.radius(unit)];
    const rim = unit.unit === show.own ? OWN_COLOR : TEAM_COLORS[show.team(unit.side)];
    const { cast } = unit;
    const skill = cast && show.catalog.ability(cast.skill);
    const act = named(show.catalog.entries.staging.acts, skill?.act ?? null);
    const span = cast ? Math.max(1, cast.ends - cast.began) : 1;
    const pose =
      cast && act && !this.still
        ? poseAt(act, clamp((time - cast.began) / span, 0, 1), span / TICK_RATE, 1)
        : null;
    const flash = Math.max(0, 1 - figure.sinceHurt / FLASH_MS);
    const gait = this.still || unit.carried ? 0 : Math.sin(figure.walked * 2.6);
    const [cos, sin] = [Math.cos(figure.facing), Math.sin(figure.facing)];
    const opacity = (unit.hidden ? 0.45 : 1) * Math.max(0, pose?.opacity ?? 1);

    pen.save();
    for (const [index, ghost] of unit.carried ? [...figure.path.entries()].slice(1) : [])
      halo(pen, ghost.x, ghost.y, radius * 1.5, show.catalog.hero(unit.hero).color, 0.7 - index * 0.11);
    pen.translate(at.x, at.y);
    pen.fillStyle = unit.hidden ? "#0002" : "#0006";
    oval(pen, radius * 0.1, radius * 0.62, radius, radius * 0.55);
    if (unit.unit === show.own) halo(pen, 0, 0, radius * 2.3, OWN_COLOR, 0.35 * opacity);
    for (const { status } of unit.statuses)
      halo(pen, 0, 0, radius * 2.1, show.catalog.status(status).color, 0.55 * opacity);
    if (skill && pose?.glow) halo(pen, 0, 0, radius * 2.5, skill.color, clamp(pose.glow, 0, 1));
    this.drawMarks(unit, radius, figure.facing, rim, time);

    const [forward, across] = [(pose?.forward ?? 0) * radius * 1.6, (pose?.across ?? 0) * radius * 2];
    const lift = ((pose?.up ?? 0) * 2 + Math.abs(gait) * 0.12) * radius;
    const swell = (pose?.scale ?? 1) + (this.still ? 0 : flash * 0.14);
    pen.translate(cos * forward - sin * across, sin * forward + cos * across - lift);
    pen.rotate(((pose?.tilt ?? 0) * Math.PI) / 180 + gait * 0.08);
    pen.scale(swell, swell);
    pen.globalAlpha = opacity;
    this.stamp(unit, rim);
    const white = Math.max(flash * 0.85, (pose?.flash ?? 0) * 0.6);
    if (white > 0.02) {
      pen.fillStyle = faint("#ffffff", Math.min(1, white));
      oval(pen, 0, 0, radius);
    }
    pen.restore();
  }

  /** `channel` is the share of a channel that is left, with its colour. */
  drawPlate(unit: FighterView, channel?: Gauge): void {
    const { pen, show } = this;
    const figure = this.figures.get(unit.unit) as Figure;
    const [at, radius] = [this.lens.toScreen(unit), this.radius(unit)];
    const [width, height] = [Math.round(clamp(radius * 2.5, 40, 90)), radius > 20 ? 7 : 5];
    const gauges = onCard(unit.stats, show.catalog, "bar").map(({ entry, value, max }) => ({
      color: entry.color,
      share: value / (max ?? 1),
    }));
    if (channel) gauges.push(channel);
    const below = gauges.length * (GAUGE_HEIGHT + 1);
    const [left, top] = [at.x - width / 2, at.y - radius * 1.3 - height - below - 4];
    const perHp = width / Math.max(unit.max_hp, unit.hp + unit.shield);
    const bar = (color: string, from: number, hp: number) => {
      pen.fillStyle = color;
      pen.fillRect(left + from * perHp, top, hp * perHp, height);
    };
    pen.fillStyle = "#050b07e0";
    pen.fillRect(left - 1.5, top - 1.5, width + 3, height + below + 3);
    for (const [index, { color, share }] of gauges.entries()) {
      pen.fillStyle = color;
      pen.fillRect(left, top + height + 1 + index * (GAUGE_HEIGHT + 1), width * share, GAUGE_HEIGHT);
    }
    bar("#ffe9c4", 0, figure.trail);
    bar(BAR_COLORS[unit.unit === show.own ? "own" : show.team(unit.side)], 0, unit.hp);
    bar("#ffffff", unit.hp, unit.shield);
    pen.fillStyle = "#0007";
    if (NOTCH_HP * perHp > 4)
      for (let hp = NOTCH_HP; hp < unit.hp; hp += NOTCH_HP) pen.fillRect(left + hp * perHp, top, 1, height);

    const chip = radius > 20 ? 10 : 8;
    for (const [index, { status }] of unit.statuses.entries()) {
      const x = at.x + (index - unit.statuses.length / 2) * chip * 2;
      pen.drawImage(
        this.tokens.chip(show.catalog.status(status), chip),
        x,
        top - chip * 2 - 3,
        chip * 2,
        chip * 2,
      );
    }
    this.drawChips(unit, { x: left + width + 3, y: top - 3 }, chip - 2);
    const name =
      show.view.value.practice || show.bots[unit.unit] || unit.statuses.length > 0
        ? ""
        : show.names[unit.unit];
    if (!name) return;
    pen.font = `700 ${radius > 20 ? 12 : 10}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillStyle = "#000b";
    pen.fillText(name, at.x + 1, top - 4, width * 2);
    pen.fillStyle = unit.unit === show.own ? OWN_COLOR : "#eef5e6";
    pen.fillText(name, at.x, top - 5, width * 2);
  }

  /** The pack's own stats, in a column beside the bars. */
  private drawChips(unit: FighterView, { x, y }: Point, radius: number): void {
    const { pen } = this;
    for (const [index, { entry, value }] of onCard(unit.stats, this.show.catalog, "chip").entries()) {
      const [top, text] = [y + index * radius * 2, amount(value)];
      pen.font = `700 ${radius + 4}px system-ui, sans-serif`;
      pen.textAlign = "left";
      pen.drawImage(this.tokens.chip(entry, radius), x, top, radius * 2, radius * 2);
      pen.fillStyle = "#000b";
      pen.fillText(text, x + radius * 2 + 2, top + radius * 1.5 + 1);
      pen.fillStyle = "#eef5e6";
      pen.fillText(text, x + radius * 2 + 1, top + radius * 1.5);
    }
  }

  private stamp(unit: FighterView, rim: string): void {
    const radius = this.radius(unit);
    const reach = radius * TOKEN_REACH;
    const token = this.tokens.hero(
      this.show.catalog.face(unit.hero, unit.statuses),
      radius,
      rim,
      rim === TEAM_COLORS.theirs,
    );
    this.pen.drawImage(token, -reach, -reach, reach * 2, reach * 2);
  }

  /** Round the token: the way that it faces, and its shield, stun or concealment. */
  private drawMarks(unit: FighterView, radius: number, facing: number, rim: string, time: number): void {
    const { pen } = this;
    pen.save();
    pen.rotate(facing);
    trace(pen, [1.62, 0, 1.2, 0.34, 1.3, 0, 1.2, -0.34], radius);
    pen.fillStyle = rim;
    pen.fill();
    pen.rotate(this.still ? -facing : time * 0.2 - facing);
    const circle = (color: string, width: number, dashes: number[]) => {
      pen.strokeStyle = color;
      pen.lineWidth = width;
      pen.setLineDash(dashes);
      pen.beginPath();
      pen.arc(0, 0, radius * 1.32, 0, TURN);
      pen.stroke();
    };
    pen.lineCap = "round";
    if (unit.shield > 0) circle("#fff6d0d0", 3, []);
    if (unit.hidden) circle("#d8d8ffc0", 1.5, [5, 7]);
    if (unit.stunned) circle("#ffe27a", radius * 0.3, [0.1, (radius * 1.32 * TURN) / 5]);
    pen.restore();
  }
}
