// Your seat: turns what your hands do into commands, and shows your hero as it will be once the server has them.
import { Pilot } from "../../../net/pilot";
import type { Room } from "../../../net/room";
import { Store } from "../../../net/store";
import type { WireCommand } from "../../../net/wire";
import { report } from "../../../shell/Notices";
import type { Point } from "../../../stage/geometry";
import { speaker } from "../../../stage/speaker";
import { TICK_RATE } from "../catalog";
import type { Lead, Show } from "../field/show";
import { SOUNDS } from "../sounds";
import type { ArenaView, FighterView, SkillEntry } from "../wire";
import { assistedAim } from "./assist";
import { Prediction } from "./prediction";
import { Terrain } from "./walking";

/** A skill that is pressed this long before it can be cast is cast when it can. */
const BUFFER_TICKS = 12;
/** A wrong prediction fades to a third in this time; one wrong by a leap is dropped at once. */
const MEND_MS = 70;
const LEAP_METRES = 3;
const STICK_DEGREES = 5;

/** The pointer on the screen; a thumb's pull, up to 1 long; or nothing, to have it aimed for you. */
export type Pointing = { at: Point } | { pull: Point } | null;

export class Player {
  readonly pilot: Pilot;
  /** The skill's key that is held down. */
  readonly aiming = new Store<number | null>(null);
  /** What has been tried so far, for the hints. */
  readonly tried = new Store({ walks: 0, attacks: 0, skills: 0 });
  pointing: Pointing = null;
  private terrain: Terrain;
  private way: Point | null = null;
  private attacking = false;
  private queued: { key: number; until: number; pointing: Pointing } | null = null;
  private prediction: Prediction | null = null;
  private error = { x: 0, y: 0, at: 0 };
  private steeredAt = -1;
  /** The view that the prediction began from. */
  private basis: { view: ArenaView; tick: number; unit: FighterView } | null = null;

  constructor(
    private room: Room,
    private show: Show,
    private seat: number,
  ) {
    this.terrain = new Terrain(show.catalog.map(show.view.value.map));
    this.pilot = new Pilot(room, seat, () => this.reconcile(), false);
    this.reconcile();
    show.lead = (now) => this.frame(now);
  }

  close(): void {
    this.show.lead = () => null;
    this.pilot.close();
  }

  /** `way` is on the screen. A key acts at once; a thumb, which is never still, at the next frame. */
  walk(way: Point | null, atOnce = false): void {
    this.way = way;
    if (atOnce) this.steer(performance.now());
  }

  /** The basic attack repeats while it is held. A skill is aimed while held, unless it needs no aim. */
  press(key: number): void {
    if (key === 0) this.attacking = true;
    if (key === 0 || this.skillOn(key)?.indicator.shape === "none") this.queue(key);
    else if (this.skillOn(key)) this.aiming.set(key);
  }

  release(key: number, cancelled = false): void {
    if (key === 0) this.attacking = false;
    if (key !== this.aiming.value) return;
    this.aiming.set(null);
    if (!cancelled) this.queue(key);
  }

  releaseAll(): void {
    [this.attacking, this.queued] = [false, null];
    this.aiming.set(null);
    this.walk(null, true);
  }

  /** A command that only the server can play out. Resolves to whether it did; if not, the player has been told. */
  async order(verb: string, ...args: (string | number)[]): Promise<boolean> {
    try {
      await this.pilot.order({ verb, args });
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  }

  private skillOn(key: number): SkillEntry | undefined {
    const skill = this.basis?.unit.keys[key]?.skill;
    return skill === undefined ? undefined : this.show.catalog.ability(skill);
  }

  /** The field's time at one of the match's ticks. In slow motion it passes once in every `pace` of them. */
  private timeAt(tick: number): number {
    const { basis } = this;
    return basis ? basis.view.time + tick / basis.view.pace - Math.floor(basis.tick / basis.view.pace) : 0;
  }

  private predicted(now: number): Point | undefined {
    const time = this.timeAt(this.pilot.time(now));
    this.prediction?.runTo(Math.floor(time));
    return this.prediction?.place(time % 1);
  }

  /** Makes a change to the prediction without a jump in what is drawn. */
  private smoothly(now: number, change: () => void): void {
    const before = this.predicted(now);
    change();
    const after = this.predicted(now);
    const [x, y] = before && after ? [before.x - after.x, before.y - after.y] : [Infinity, 0];
    const left = this.errorAt(now);
    const leaps = Math.hypot(x, y) > (this.basis?.unit.carried ? 3 * LEAP_METRES : LEAP_METRES);
    this.error = leaps ? { x: 0, y: 0, at: now } : { x: left.x + x, y: left.y + y, at: now };
  }

  private errorAt(now: number): Point {
    const share = Math.exp((this.error.at - now) / MEND_MS);
    return { x: this.error.x * share, y: this.error.y * share };
  }

  private reconcile(): void {
    const { tick, view } = this.room.latest.value as { tick: number; view: ArenaView };
    const unit = view.units.find((each) => each.unit === this.seat);
    const { catalog } = this.show;
    this.smoothly(performance.now(), () => {
      this.basis = unit ? { view, tick, unit } : null;
      const rules = {
        terrain: this.terrain,
        walls: view.effects.flatMap((effect) => {
          const row = catalog.effect(effect.effect);
          return row?.solid && effect.active ? { ...row, ...effect } : [];
        }),
        radius: catalog.hero(unit?.hero ?? "").radius,
        skill: catalog.ability,
      };
      this.prediction = unit ? new Prediction(rules, view, unit) : null;
      for (const command of this.pilot.pending) {
        this.prediction?.runTo(Math.floor(this.timeAt(command.tick)));
        this.prediction?.perform(command);
      }
    });
  }

  private send(command: WireCommand, now: number): void {
    this.smoothly(now, () => this.prediction?.perform(command));
    this.pilot.send(command, now);
  }

  private count(what: keyof Player["tried"]["value"]): void {
    this.tried.patch({ [what]: this.tried.value[what] + 1 });
  }

  private steer(now: number): void {
    const way = this.way && this.show.lens?.wayOnMap(this.way);
    const steps = way ? Math.round((Math.atan2(way.y, way.x) * 180) / Math.PI / STICK_DEGREES) : null;
    const heading = steps === null ? null : (steps * STICK_DEGREES + 360) % 360;
    if (!this.pilot.running || !this.prediction || heading === this.prediction.heading) return;
    this.steeredAt = this.pilot.tick(now);
    this.send(heading === null ? { verb: "stop" } : { verb: "move", args: [heading] }, now);
    this.count("walks");
  }

  private queue(key: number): void {
    const now = performance.now();
    this.predicted(now);
    const { prediction, pointing } = this;
    if (!prediction || !this.skillOn(key) || (key === 0 && this.queued?.key)) return;
    if (prediction.wait(key) <= BUFFER_TICKS && this.basis?.unit.keys[key]?.open) {
      this.queued = { key, until: prediction.time + BUFFER_TICKS, pointing };
      this.fire(now);
    } else if (key) speaker.play(SOUNDS.refused);
  }

  private fire(now: number): void {
    const { prediction } = this;
    if (!prediction || !this.pilot.running) return;
    if (this.queued && prediction.time > this.queued.until) this.queued = null;
    const { key, pointing } = this.queued ?? { key: this.attacking ? 0 : -1, pointing: this.pointing };
    const skill = this.skillOn(key);
    if (!skill || !prediction.allows(key)) return;
    const { x, y } = this.aimOf(skill, pointing, prediction);
    this.queued = null;
    // An attack that is still held would end the channel at once.
    if (this.show.catalog.effect(skill.indicator.effect)?.channelled) this.attacking = false;
    this.send({ verb: "cast", args: [key, Math.round(x * 100), Math.round(y * 100)] }, now);
    this.count(key ? "skills" : "attacks");
  }

  private aimOf(skill: SkillEntry, pointing: Pointing, prediction: Prediction): Point {
    const { lens, catalog, view, side } = this.show;
    const from = prediction.place();
    if (lens && pointing && "at" in pointing) return lens.toMap(pointing.at);
    if (lens && pointing && "pull" in pointing) {
      const [{ x, y }, far] = [lens.wayOnMap(pointing.pull), Math.max(skill.range, 1)];
      return { x: from.x + x * far, y: from.y + y * far };
    }
    const rivals = view.value.units.filter((unit) => unit.side !== side && unit.hp > 0);
    const late = (prediction.time - view.value.time) / TICK_RATE;
    const angle =
      prediction.heading === null
        ? Math.atan2(prediction.facing.y, prediction.facing.x)
        : (prediction.heading * Math.PI) / 180;
    return assistedAim(catalog, skill, { ...from, dx: Math.cos(angle), dy: Math.sin(angle) }, rivals, late);
  }

  private frame(now: number): Lead | null {
    this.predicted(now);
    if (this.pilot.tick(now) !== this.steeredAt) this.steer(now);
    this.fire(now);
    this.pilot.pump(now);
    const [{ prediction, basis, pointing }, place, error] = [this, this.predicted(now), this.errorAt(now)];
    if (!prediction || !basis || !place || basis.unit.hp <= 0) return null;
    const key = this.aiming.value;
    const skill = this.skillOn(key ?? 0);
    const shown =
      skill && (key !== null || pointing) && (basis.view.phase === "fight" || basis.view.phase === "ready");
    const held = key !== null || (!!pointing && "pull" in pointing);
    return {
      x: place.x + error.x,
      y: place.y + error.y,
      dx: prediction.facing.x,
      dy: prediction.facing.y,
      cast: prediction.cast ?? basis.unit.cast,
      aiming: shown
        ? {
            skill,
            at: this.aimOf(skill, pointing, prediction),
            held,
            ready: !key || prediction.wait(key) === 0,
          }
        : null,
    };
  }
}
