// Plays any timeline. It knows no skill and no game: only casters, targets and the field's geometry.
import { facingOf, type Ground, locate } from "./anchors";
import type { Effects } from "./effects";
import { clamp, EASES, mix, type Point } from "./geometry";
import { reducedMotion } from "./motion";
import { Painter } from "./painter";
import { Puppet, poseAt } from "./puppet";
import { type Copy, copiesOf, lengthOf, markersOf, ms, type Roles } from "./roles";
import { type Anchor, named, type Staging, type Step, type Timeline } from "./staging";

export interface Performance extends Roles {
  /** For looks and acts with no colour of their own. */
  color: string;
  /** Targets on which no look's impact is shown. */
  missed?: number[];
  /** Called at each of a target's hit markers, counted from 0. */
  onHit?(target: number, marker: number): void;
}

/** A card that a skill leaves elsewhere glides home in this long. */
const RETURN_MS = 250;
/** Casters that go to one anchor stand this many card widths apart. */
const ABREAST = 1.08;
const ON_TARGET: Anchor = { base: "target", across: 0, forward: 0, up: 0 };

export class Player {
  readonly painter: Painter;
  private puppets = new Set<Puppet>();

  constructor(
    readonly effects: Effects,
    readonly ground: Ground,
    private staging: Staging,
    iconPath: (name: string) => string | undefined,
  ) {
    this.painter = new Painter(effects, staging, iconPath);
  }

  /** `late` is how many ms ago it should have begun. */
  play(timeline: Timeline, performance: Performance, late = 0): void {
    const at = (time: number, act: () => void) => this.effects.after(time - late, act);
    for (const step of timeline.steps)
      for (const copy of copiesOf(step, performance))
        at(ms(step.start) + copy.delay, () => {
          this.painter.sound(step.sound);
          if (step.table === "effect") this.showEffect(step, copy, performance);
          else this.moveCard(step, copy, performance);
        });
    for (const [target, times] of markersOf(timeline, performance))
      for (const [marker, time] of times.entries()) at(time, () => performance.onHit?.(target, marker));
    at(lengthOf(timeline, performance), () => this.release(performance));
  }

  /** Drops all that is playing, and puts every card back. */
  stop(): void {
    this.effects.clear();
    for (const puppet of this.puppets) puppet.reset();
    this.puppets.clear();
  }

  private anchor(id: string | undefined): Anchor {
    return named(this.staging.anchors, id ?? null) ?? ON_TARGET;
  }

  private showEffect(step: Step, { caster, target }: Copy, { color, missed }: Performance): void {
    if (step.name === null) return;
    const [from, to] = [0, 1].map((end) => {
      const id = step.move?.[end] ?? step.at;
      return id === null
        ? this.ground.position(caster)
        : locate(this.anchor(id), this.ground, caster, target);
    }) as [Point, Point];
    const facing = facingOf(this.ground, caster);
    this.painter.show(step.name, {
      from,
      to,
      life: ms(step.end - step.start),
      impactAt: missed?.includes(target) ? null : ms(step.keyframe - step.start),
      ease: EASES[step.ease],
      heading: Math.atan2(facing.y, facing.x),
      color: step.color ?? undefined,
      fallbackColor: color,
      scale: step.scale,
      frames: step.frames,
    });
  }

  private moveCard(step: Step, { caster, target, rank }: Copy, performance: Performance): void {
    const unit = step.who === "targets" ? target : caster;
    const card = this.ground.card(unit);
    if (!card || reducedMotion()) return;
    const puppet = Puppet.of(card);
    this.puppets.add(puppet);
    const home = this.ground.home(unit);
    const life = ms(step.end - step.start);
    const [from, to] = (step.move ?? []).map((id) => {
      const anchor = this.anchor(id);
      const { x, y } = locate(anchor, this.ground, caster, target);
      const aside = anchor.base === "home" || anchor.base === "caster" ? 0 : rank * ABREAST * home.width;
      // On a narrow screen, an anchor beside the outermost card is out of sight.
      const margin = Math.min(home.width / 4, home.x, innerWidth - home.x);
      return { x: clamp(x + aside, margin, innerWidth - margin) - home.x, y: y - home.y };
    });
    if (from && to) {
      puppet.holder = performance;
      this.slide(puppet, from, to, life, EASES[step.ease]);
    }
    const act = named(this.staging.acts, step.name);
    if (!act) return;
    const facing = facingOf(this.ground, unit);
    const color = step.color ?? performance.color;
    this.effects.tween(life, (t) =>
      t < 1 ? puppet.pose(poseAt(act, t, life / 1000, step.scale), facing, color) : puppet.pose(),
    );
  }

  private slide(puppet: Puppet, from: Point, to: Point, life: number, ease: (t: number) => number): void {
    this.effects.tween(life, (t) =>
      puppet.move({ x: mix(from.x, to.x, ease(t)), y: mix(from.y, to.y, ease(t)) }),
    );
  }

  private release(performance: Performance): void {
    for (const puppet of this.puppets) {
      if (puppet.holder !== performance) continue;
      puppet.holder = null;
      let left: Point | undefined;
      // The last move may end in this same frame, so the card's place is read only after it.
      this.effects.tween(RETURN_MS, (t) => {
        left ??= puppet.offset;
        const share = 1 - EASES.smooth(t);
        if (!puppet.holder) puppet.move({ x: left.x * share, y: left.y * share });
      });
    }
  }
}
