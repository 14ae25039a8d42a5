// Draws each frame of the field, from the ground up.
import { faint, type Pen } from "../../../stage/brush";
import { CAPTION_LAYER } from "../../../stage/caption";
import { clamp, mix, type Point } from "../../../stage/geometry";
import { reducedMotion } from "../../../stage/motion";
import { TURN } from "../../../stage/shapes/shape";
import type { EffectView, FighterView, ObstacleEntry, Spawned } from "../wire";
import { drawAim, drawRange, traceHitbox } from "./aims";
import { Cues } from "./cues";
import { paintGround } from "./ground";
import { Heroes } from "./heroes";
import type { Lens } from "./lens";
import type { Moment } from "./playhead";
import { isBurst, type Shot, Shots } from "./shots";
import { type Lead, OWN_COLOR, type Show, TEAM_COLORS } from "./show";

const PUFF_MS = 55;
/** While frames take longer than this, trails are a third as thick. */
const STRAINED_MS = 18;
/** Your own missile leaves the hero that you see, and is on its true path after this far. */
const REJOIN_METRES = 4;
const RING_COLOR = "#e879ff";
const NOWHERE = { x: 0, y: 0 };

function channelOf({ unit }: FighterView, shots: Shot[], time: number) {
  const channel = shots.find(({ effect, row }) => row.channelled && effect.owner === unit);
  if (!channel) return undefined;
  const { born, expires } = channel.effect;
  return { color: channel.row.color, share: clamp((expires - time) / (expires - born || 1), 0, 1) };
}

export class Scene {
  private pen: Pen;
  private ground = document.createElement("canvas");
  private density = Math.min(2, devicePixelRatio);
  private still = reducedMotion();
  private heroes: Heroes;
  private cues: Cues;
  private shots: Shots;
  private unpuffed = 0;
  private frameMs = 0;
  /** How far your hero is drawn from where the playhead has it. */
  private ahead: Point = NOWHERE;

  constructor(
    private canvas: HTMLCanvasElement,
    private lens: Lens,
    private show: Show,
  ) {
    const { density, ground, still } = this;
    const size = {
      width: Math.round(lens.window.width * density),
      height: Math.round(lens.window.height * density),
    };
    for (const each of [canvas, ground]) Object.assign(each, size);
    const brush = ground.getContext("2d", { alpha: false }) as Pen;
    brush.scale(density, density);
    paintGround(brush, lens, show.catalog.map(show.view.value.map), show.catalog);
    this.pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.heroes = new Heroes(this.pen, lens, show, density, still);
    this.cues = new Cues(canvas, lens, show, this.heroes, still);
    this.shots = new Shots(this.pen, lens, this.cues.painter);
  }

  frame(now: number, ms: number): void {
    const { pen, show, cues, heroes, density } = this;
    const lead = show.lead(now);
    const events = show.playhead.pass(ms);
    const moment = show.playhead.moment();
    const { time } = moment;
    const units = this.withLead(moment, lead);
    // Your own hero is never behind another.
    const depth = (unit: FighterView) => (unit.unit === show.own ? Infinity : this.lens.toScreen(unit).y);
    const living = units.filter(({ hp }) => hp > 0).sort((a, b) => depth(a) - depth(b));
    const shots = this.shotsOf(moment);
    heroes.pass(units, ms);
    cues.play(events, units, (spawn) => this.shifted(spawn, moment, 0));
    cues.sparks.rate = 1 / moment.view.pace;
    cues.sparks.pass(ms);
    cues.jolt *= Math.exp(-ms / 70);
    this.frameMs = mix(this.frameMs, Math.min(ms, PUFF_MS), 0.05);
    const thickness = this.still ? 0 : this.frameMs > STRAINED_MS ? 1 / 3 : 1;
    this.unpuffed += thickness * Math.min(ms, PUFF_MS) * Math.min(1, show.playhead.rate);
    const puffs = Math.floor(this.unpuffed / PUFF_MS);
    this.unpuffed %= PUFF_MS;

    // Whole pixels keep the ground a plain copy, which is several times faster than a filtered one.
    const sway = (phase: number) =>
      this.still ? 0 : Math.round(cues.jolt * Math.sin(now / 14 + phase) * density);
    const [x, y] = [sway(0), sway(2)];
    pen.setTransform(1, 0, 0, 1, x, y);
    pen.drawImage(this.ground, 0, 0);
    pen.setTransform(density, 0, 0, density, x, y);
    pen.save();
    this.traceWalls();
    pen.clip();
    for (const unit of units) if (unit.hp <= 0) heroes.drawFallen(unit);
    if (moment.ring !== null && moment.view.phase === "fight") this.drawRing(moment.ring, time);
    for (const shot of shots) this.shots.drawUnder(shot, time);
    for (const unit of living) this.drawWindUp(unit, moment);
    if (lead) this.drawOwnAim(lead, moment);
    pen.restore();
    for (const shot of shots) if (!shot.effect.active) this.shots.drawOver(shot, time, puffs);
    for (const unit of living) heroes.drawBody(unit, time);
    for (const shot of shots) if (shot.effect.active) this.shots.drawOver(shot, time, puffs);
    for (const unit of living) this.drawMarks(unit, living, time);
    cues.sparks.paint(pen, (layer) => layer < CAPTION_LAYER);
    for (const unit of living) heroes.drawPlate(unit, channelOf(unit, shots, time));
    cues.sparks.paint(pen, (layer) => layer >= CAPTION_LAYER);
    if (show.hitboxes) this.drawHitboxes(moment, living);
    this.report(units.find(({ unit }) => unit === show.own));
  }

  private get obstacles(): ObstacleEntry[] {
    return this.show.catalog.map(this.show.view.value.map).obstacles;
  }

  private withLead({ units }: Moment, lead: Lead | null): FighterView[] {
    this.ahead = NOWHERE;
    return units.map((unit) => {
      if (!lead || unit.unit !== this.show.own || unit.hp <= 0) return unit;
      const { x, y, dx, dy } = lead;
      this.ahead = { x: x - unit.x, y: y - unit.y };
      const cast = unit.cast ?? lead.cast;
      return unit.cast ? { ...unit, x, y } : { ...unit, x, y, dx, dy, cast };
    });
  }

  /** Moves an effect that began at your hero `travelled` ago towards where your hero is drawn. */
  private shifted(effect: EffectView | Spawned, { units }: Moment, travelled: number): Point {
    const owner = effect.owner === this.show.own && units.find(({ unit }) => unit === effect.owner);
    const row = this.show.catalog.effect(effect.effect);
    if (!owner || !row || (row.motion === "still" && !isBurst(row))) return effect;
    const gap = Math.hypot(effect.x - owner.x, effect.y - owner.y);
    if (gap > Math.abs(row.offset) + travelled * 1.5 + 0.5) return effect;
    const share = Math.max(0, 1 - travelled / REJOIN_METRES);
    return { x: effect.x + this.ahead.x * share, y: effect.y + this.ahead.y * share };
  }

  private shotsOf(moment: Moment): Shot[] {
    const { catalog } = this.show;
    return moment.effects.flatMap((each) => {
      const row = catalog.effect(each.effect);
      if (!row || isBurst(row)) return [];
      const carried = row.motion === "attached" || row.motion === "orbiting";
      const { x, y } = each.active ? this.shifted(each, moment, carried ? 0 : each.travelled) : each;
      return {
        effect: { ...each, x, y },
        row,
        look: catalog.look(row.look),
        team: this.show.teamOf(each.owner),
      };
    });
  }

  private traceWalls(): void {
    const { centre, size } = this.lens;
    this.pen.beginPath();
    // A clip on whole pixels needs no mask.
    const [width, height] = [Math.round(size.width), Math.round(size.height)];
    this.pen.rect(Math.round(centre.x - width / 2), Math.round(centre.y - height / 2), width, height);
  }

  private drawRing(metres: number, time: number): void {
    const { pen } = this;
    const { centre, size, scale } = this.lens;
    const radius = metres * scale;
    if (radius >= Math.hypot(size.width, size.height) / 2 - 1) return;
    this.traceWalls();
    pen.moveTo(centre.x + radius, centre.y);
    pen.arc(centre.x, centre.y, radius, 0, TURN);
    pen.fillStyle = "#3d0a56a0";
    pen.fill("evenodd");
    for (const [out, width, alpha] of [
      [7, 14, 0.22],
      [0, 2.5, 1],
    ] as const) {
      pen.beginPath();
      pen.arc(centre.x, centre.y, radius + out, 0, TURN);
      pen.lineWidth = width;
      pen.strokeStyle = faint(RING_COLOR, alpha * (this.still ? 1 : 0.85 + 0.15 * Math.sin(time / 3)));
      pen.stroke();
    }
  }

  /** A rival's skill is plain to see. Basic attacks and friends' skills are faint, or the field would be a thicket. */
  private drawWindUp(unit: FighterView, { time, effects }: Moment): void {
    const { cast, dx, dy } = unit;
    if (!cast || time > cast.keyframe) return;
    const { catalog, own } = this.show;
    const skill = catalog.ability(cast.skill);
    const team = this.show.team(unit.side);
    const hostile = team === "theirs" && skill.roles.some((role) => role === "attack" || role === "control");
    const basic = cast.skill === unit.keys[0]?.skill;
    if (basic && !hostile) return;
    const far = Math.hypot(cast.x - unit.x, cast.y - unit.y);
    const resting = effects.filter(({ owner, active }) => owner === unit.unit && !active);
    drawAim(
      this.pen,
      this.lens,
      catalog,
      { skill, from: unit, dx, dy, far, resting, obstacles: this.obstacles },
      {
        color: unit.unit === own ? OWN_COLOR : hostile || team === "ours" ? TEAM_COLORS[team] : "#ffffff",
        strength: basic ? 0.3 : hostile || unit.unit === own ? 1 : 0.5,
        filled: clamp((time - cast.began) / (cast.keyframe - cast.began), 0, 1),
      },
    );
  }

  private drawOwnAim(lead: Lead, { effects }: Moment): void {
    if (!lead.aiming) return;
    const { pen, lens, show } = this;
    const { skill, at, held, ready } = lead.aiming;
    const far = Math.hypot(at.x - lead.x, at.y - lead.y);
    const way = far > 0.01 ? { dx: (at.x - lead.x) / far, dy: (at.y - lead.y) / far } : lead;
    const color = !held ? "#ffffff" : ready ? OWN_COLOR : "#9aa59a";
    const resting = effects.filter(({ owner, active }) => owner === show.own && !active);
    if (held && skill.indicator.shape === "spot")
      drawRange(pen, lens.toScreen(lead), skill.range * lens.scale, color);
    drawAim(
      pen,
      lens,
      show.catalog,
      { skill, from: lead, dx: way.dx, dy: way.dy, far, resting, obstacles: this.obstacles },
      { color, strength: held ? 1 : 0.22, filled: held && ready ? 1 : 0 },
    );
  }

  /** Brackets round whoever a later stage is aimed at. */
  private drawMarks(marker: FighterView, units: FighterView[], time: number): void {
    const { pen } = this;
    for (const { mark, skill } of marker.keys) {
      const marked = mark !== marker.unit && units.find(({ unit }) => unit === mark);
      if (!marked) continue;
      const [at, radius] = [this.lens.toScreen(marked), this.heroes.radius(marked) * 1.6];
      pen.strokeStyle = this.show.catalog.ability(skill).color;
      pen.lineWidth = 3;
      for (let corner = 0; corner < 4; corner++) {
        const angle = (corner * TURN) / 4 + (this.still ? 0 : time / 9);
        pen.beginPath();
        pen.arc(at.x, at.y, radius, angle, angle + 0.85);
        pen.stroke();
      }
    }
  }

  private drawHitboxes({ effects }: Moment, units: FighterView[]): void {
    const { pen, lens } = this;
    const { catalog } = this.show;
    const bodies = units.map((unit) => ({ ...unit, radius: catalog.hero(unit.hero).radius }));
    pen.lineWidth = 1.5;
    pen.strokeStyle = "#5dffea";
    for (const body of [...bodies, ...this.obstacles]) {
      const at = lens.toScreen(body);
      pen.beginPath();
      pen.arc(at.x, at.y, body.radius * lens.scale, 0, TURN);
      pen.stroke();
    }
    for (const effect of effects) {
      const [row, at] = [catalog.effect(effect.effect), lens.toScreen(effect)];
      if (!row) continue;
      pen.save();
      pen.translate(at.x, at.y);
      pen.rotate(lens.angle(effect.dx, effect.dy));
      pen.strokeStyle = effect.active ? "#ff5df2" : OWN_COLOR;
      if (!effect.active) pen.setLineDash([4, 4]);
      traceHitbox(pen, row, lens.scale);
      pen.stroke();
      pen.restore();
    }
  }

  /** Where your hero was drawn, for whatever can't read pixels. */
  private report(hero: FighterView | undefined): void {
    const place = hero ? `${hero.x.toFixed(2)} ${hero.y.toFixed(2)}` : "";
    if (this.canvas.dataset.hero !== place) this.canvas.dataset.hero = place;
  }
}
