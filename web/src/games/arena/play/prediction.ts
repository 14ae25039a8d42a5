// Where your own commands will take your hero. Dashes, knock-backs and all that a cast does are the server's.
import type { WireCommand } from "../../../net/wire";
import type { Point } from "../../../stage/geometry";
import { TICK_RATE } from "../catalog";
import type { ArenaView, CastView, FighterView, SkillEntry } from "../wire";
import { bearing, fixed, ONE, strideOf, type Terrain, type Wall } from "./walking";

export interface Rules {
  terrain: Terrain;
  walls: Wall[];
  radius: number;
  skill(id: string): Pick<SkillEntry, "cooldown" | "charges" | "keyframe" | "time" | "footwork">;
}

const ticks = (seconds: number) => Math.floor((fixed(seconds) * TICK_RATE + ONE / 2) / ONE);

export class Prediction {
  time: number;
  heading: number | null;
  facing: Point;
  cast: CastView | null;
  private at: Point;
  private readyAt: number[];
  /** When each key will have all its charges. */
  private fullAt: number[];
  private staged: boolean[];
  /** The key whose cooldown the cast will start. */
  private cooling: number;

  constructor(
    private rules: Rules,
    private view: Pick<ArenaView, "time" | "phase" | "until">,
    private unit: FighterView,
  ) {
    this.time = view.time;
    this.at = { x: fixed(unit.x), y: fixed(unit.y) };
    this.heading = unit.heading;
    this.facing = { x: unit.dx, y: unit.dy };
    this.cast = unit.cast;
    this.readyAt = unit.keys.map(({ ready_at }) => ready_at);
    this.fullAt = unit.keys.map(({ ready_at, full_at }) => full_at ?? ready_at);
    this.staged = unit.keys.map(({ until }) => until !== null);
    this.cooling = unit.keys.findIndex(({ skill }) => skill === unit.cast?.skill);
  }

  /** In metres, `share` of the way through the next tick. */
  place(share = 0): Point {
    const [{ x, y }, next] = [this.at, share ? this.stepped() : this.at];
    return { x: (x + (next.x - x) * share) / ONE, y: (y + (next.y - y) * share) / ONE };
  }

  runTo(time: number): void {
    while (this.time < time) {
      const { cast, heading } = this;
      const next = this.stepped();
      if (next !== this.at && heading !== null && !cast) {
        const { x, y } = bearing(heading);
        this.facing = { x: x / ONE, y: y / ONE };
      }
      this.at = next;
      this.time++;
      if (cast && this.time === cast.keyframe && this.cooling >= 0) this.cool(this.cooling, cast.skill);
      if (cast && this.time >= cast.ends) this.cast = null;
    }
  }

  /** The ticks until its cooldown is over. */
  wait(key: number): number {
    return this.staged[key] ? 0 : Math.max(0, (this.readyAt[key] ?? Infinity) - this.time);
  }

  allows(key: number): boolean {
    const { unit, cast, view } = this;
    const winding = cast !== null && this.time < cast.keyframe && (this.cooling !== 0 || key === 0);
    const able = this.free && view.phase !== "aftermath" && !(key && unit.silenced);
    return able && !winding && this.wait(key) === 0 && !!unit.keys[key]?.open;
  }

  perform({ verb, args = [] }: WireCommand): void {
    const [first = 0, x = 0, y = 0] = args.map(Number);
    if (verb === "move") this.heading = first;
    else if (verb === "stop") this.heading = null;
    else if (verb === "cast" && this.allows(first)) this.begin(first, { x: x / 100, y: y / 100 });
  }

  private get free(): boolean {
    const { phase, until } = this.view;
    const { hp, stunned, carried } = this.unit;
    const underWay = phase === "fight" || phase === "aftermath" || (phase === "ready" && this.time >= until);
    return underWay && hp > 0 && !stunned && !carried;
  }

  private cool(key: number, skill: string): void {
    const { cooldown, charges } = this.rules.skill(skill);
    const full = Math.max(this.fullAt[key] ?? 0, this.time) + ticks(cooldown);
    [this.fullAt[key], this.readyAt[key]] = [full, full - (charges - 1) * ticks(cooldown)];
  }

  private stepped(): Point {
    const { rules, heading, cast } = this;
    if (heading === null || !this.free) return this.at;
    const stride = strideOf(this.unit.speed, cast ? rules.skill(cast.skill).footwork : 1);
    const standing = rules.walls.filter(({ expires }) => this.time < expires);
    return rules.terrain.walk(this.at, fixed(rules.radius), heading, stride, standing);
  }

  private begin(key: number, aim: Point): void {
    const skill = this.unit.keys[key]?.skill ?? "";
    const { keyframe, time } = this.rules.skill(skill);
    const [from, began] = [this.place(), this.time];
    const far = Math.hypot(aim.x - from.x, aim.y - from.y);
    const strikes = began + Math.max(ticks(keyframe), 1);
    if (far) this.facing = { x: (aim.x - from.x) / far, y: (aim.y - from.y) / far };
    this.cast = { skill, began, keyframe: strikes, ends: Math.max(began + ticks(time), strikes), ...aim };
    this.cooling = this.staged[key] ? -1 : key;
    this.staged[key] = false;
  }
}
