// Plays one skill on a small stage, to any moment. Going back plays it again, silently, from the start.
import type { Ground } from "../../stage/anchors";
import { Effects } from "../../stage/effects";
import { clamp, type Point } from "../../stage/geometry";
import { groundOf } from "../../stage/ground";
import { onRequest } from "../../stage/motion";
import { type Performance, Player } from "../../stage/player";
import { speaker } from "../../stage/speaker";
import type { Staging, Timeline } from "../../stage/staging";

/** Looks are sized for cards this high. */
const CARD_HEIGHT = 150;
const STEP_MS = 40;
/** Particles given off longer ago than this have faded, so a seek needn't draw their frames. */
const DRAWN_MS = 600;
/** How long the last particles and the glide home are given. */
export const TAIL_MS = 400;

/** The field's geometry, measured from the canvas's corner rather than the window's. */
function groundOn(field: Element, canvas: Element): Ground {
  const ground = groundOf(field);
  const local = <P extends Point>(point: P): P => {
    const { left, top } = canvas.getBoundingClientRect();
    return { ...point, x: point.x - left, y: point.y - top };
  };
  return {
    card: ground.card,
    home: (unit) => local(ground.home(unit)),
    position: (unit) => local(ground.position(unit)),
    side: (unit) => local(ground.side(unit)),
    otherSide: (unit) => local(ground.otherSide(unit)),
  };
}

/** Its clock moves only by `step`. */
class ScrubbedEffects extends Effects {
  live = false;

  protected run(): void {}

  step(elapsed: number, drawn = true): void {
    this.pass(elapsed);
    if (drawn) this.draw();
  }

  shake(strength: number): void {
    if (this.live) super.shake(strength);
  }
}

export class Rehearsal {
  private effects: ScrubbedEffects;
  private player: Player;
  private clock = Infinity;

  constructor(
    field: Element,
    canvas: HTMLCanvasElement,
    staging: Staging,
    iconPath: (name: string) => string | undefined,
    private timeline: Timeline,
    private performance: Performance,
  ) {
    this.effects = new ScrubbedEffects(canvas, field);
    this.player = new Player(this.effects, groundOn(field, canvas), staging, iconPath);
  }

  /** Shows the moment `time` ms in. Sounds and shakes come only if it is `live`. */
  show(time: number, live: boolean): void {
    const { enabled } = speaker;
    speaker.enabled = enabled && live;
    this.effects.live = live;
    try {
      onRequest(() => this.seek(time));
    } finally {
      speaker.enabled = enabled;
    }
  }

  stop(): void {
    this.player.stop();
    this.effects.step(0);
    this.clock = Infinity;
  }

  private seek(time: number): void {
    if (time < this.clock) {
      this.player.stop();
      const card = this.player.ground.card(this.performance.casters[0] ?? 0);
      this.effects.scale = clamp((card?.offsetHeight ?? CARD_HEIGHT) / CARD_HEIGHT, 0.45, 1.1);
      this.player.play(this.timeline, this.performance);
      this.clock = 0;
    }
    do {
      const next = Math.min(time, this.clock + STEP_MS);
      this.effects.step(next - this.clock, time - next < DRAWN_MS);
      this.clock = next;
    } while (this.clock < time);
  }
}
