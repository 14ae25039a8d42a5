// Plays the server's views a moment late, so that there is always a next one to move towards.
import { clamp, mix, type Point } from "../../../stage/geometry";
import { TICK_RATE } from "../catalog";
import type { ArenaEvent, ArenaView, EffectView, FighterView } from "../wire";

const LAG_MS = 62;
/** How long its speed takes to follow the rate at which views come: a replay's, or slow motion's. */
const EASING_MS = 55;
const STEP_MS = 8;
const MOST_TICKS_BEHIND = 40;

interface Frame {
  view: ArenaView;
  /** What happened on the way to it. */
  events: ArenaEvent[];
}

/** The field at a `time` between two ticks. */
export interface Moment {
  time: number;
  view: ArenaView;
  ring: number | null;
  units: FighterView[];
  effects: EffectView[];
}

const between = (from: Point, to: Point, t: number): Point => ({
  x: mix(from.x, to.x, t),
  y: mix(from.y, to.y, t),
});

export class Playhead {
  time: number;
  /** In ticks a ms. */
  private speed = 0;
  private frames: [Frame, ...Frame[]];
  private due: { time: number; event: ArenaEvent }[] = [];

  constructor(view: ArenaView) {
    this.time = view.time;
    this.frames = [{ view, events: [] }];
  }

  /** As a share of real time. */
  get rate(): number {
    return (this.speed * 1000) / TICK_RATE;
  }

  private get newest(): Frame {
    return this.frames.at(-1) as Frame;
  }

  /** Returns false if it had to jump there. */
  add(view: ArenaView, events: ArenaEvent[]): boolean {
    const { newest } = this;
    if (view.time < newest.view.time || view.time - this.time > MOST_TICKS_BEHIND) {
      [this.time, this.frames, this.due] = [view.time, [{ view, events: [] }], []];
      return false;
    }
    if (view.time > newest.view.time) this.frames.push({ view, events });
    else Object.assign(newest, { view, events: [...newest.events, ...events] });
    for (const event of events) this.due.push({ time: view.time, event });
    return true;
  }

  /** Returns the events that it has passed. */
  pass(ms: number): ArenaEvent[] {
    const { time, pace } = this.newest.view;
    const lag = LAG_MS * Math.max(1, pace * 0.75);
    for (let left = Math.min(ms, 1000); left > 0; left -= STEP_MS) {
      const step = Math.min(left, STEP_MS);
      this.speed = mix(this.speed, (time - this.time) / lag, step / (EASING_MS * pace));
      this.time = Math.min(time, this.time + this.speed * step);
    }
    while ((this.frames[1]?.view.time ?? Infinity) <= this.time) this.frames.shift();
    const waiting = this.due.findIndex((each) => each.time > this.time + 0.5);
    return this.due.splice(0, waiting < 0 ? this.due.length : waiting).map(({ event }) => event);
  }

  moment(): Moment {
    const [{ view }, next = { view, events: [] }] = this.frames;
    const t = clamp((this.time - view.time) / (next.view.time - view.time || 1), 0, 1);
    const fresh = next.view.phase === "ready" && view.phase !== "ready";
    if (fresh) return { ...view, view, time: this.time };
    const ring =
      view.ring === null || view.phase !== next.view.phase
        ? view.ring
        : mix(view.ring, next.view.ring ?? 0, t);
    const units = view.units.map((unit) => {
      const after = next.view.units.find((each) => each.unit === unit.unit);
      const blinks = next.events.some((event) => event.type === "blink" && event.unit === unit.unit);
      return after && !blinks && unit.hp > 0
        ? { ...(t < 0.5 ? unit : after), ...between(unit, after, t) }
        : unit;
    });
    return { time: this.time, view, ring, units, effects: effectsBetween(view, next, t) };
  }
}

/** One that is new sets off from where it was made, and one that ends flies on to where it did. */
function effectsBetween(view: ArenaView, next: Frame, t: number): EffectView[] {
  const later = new Map(next.view.effects.map((effect) => [effect.serial, effect]));
  const [starts, ends] = [new Map<number, Point>(), new Map<number, Point>()];
  for (const event of next.events) {
    if (event.type === "spawn") starts.set(event.serial, event);
    if (event.type === "gone") ends.set(event.serial, event);
  }
  const effects = view.effects.map((effect) => {
    const to = later.get(effect.serial) ?? ends.get(effect.serial) ?? effect;
    later.delete(effect.serial);
    const travelled = effect.travelled + t * Math.hypot(to.x - effect.x, to.y - effect.y);
    return { ...effect, ...between(effect, to, t), travelled };
  });
  const time = mix(view.time, next.view.time, t);
  for (const effect of later.values()) {
    const share = 1 - (next.view.time - time) / Math.max(1, next.view.time - effect.born);
    const from = starts.get(effect.serial);
    if (from && share > 0)
      effects.push({ ...effect, ...between(from, effect, share), travelled: effect.travelled * share });
  }
  return effects;
}
