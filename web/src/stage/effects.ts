// Turns looks into sprites on a canvas that covers the window. It draws only while there is something to draw.
import { type Caption, caption } from "./caption";
import type { Point } from "./geometry";
import type { Burst, Look, Spray } from "./look";
import { reducedMotion, shake } from "./motion";
import { flash, particle, ring } from "./particles";
import { projectile } from "./projectile";
import { speaker } from "./speaker";
import type { Sprite } from "./sprite";
import { LONGEST_FRAME_MS } from "./timeline";

/** Past this many sprites, particles are dropped; shots and captions never are. */
const CROWD = 450;

export class Effects {
  /** Sprite ms per real ms. */
  rate = 1;
  /** Shrinks effects to suit small units. */
  scale = 1;
  private live: { sprite: Sprite; age: number }[] = [];
  private running = false;

  constructor(
    private canvas: HTMLCanvasElement,
    private shaken: Element,
  ) {}

  shoot(look: Look, color: string, from: Point, to: Point): void {
    this.burst(look.launch, color, from);
    if (reducedMotion()) return;
    const passing = (at: Point) => look.trail && this.spray(look.trail, color, at);
    for (let index = 0; index < look.count; index++) {
      const arc = look.arc + (index - (look.count - 1) / 2) * 0.11;
      this.add(projectile({ look, color, from, to, arc, scale: this.scale, passing }));
    }
  }

  burst(burst: Burst, color: string, at: Point): void {
    speaker.play(burst.sound);
    if (reducedMotion()) return;
    for (const spray of burst.sprays) this.spray(spray, color, at);
    if (this.live.length > CROWD) return;
    if (burst.flash) this.add(flash(at, burst.flash * this.scale, color));
    if (burst.ring) this.add(ring(at, burst.ring * this.scale, color));
    if (burst.shake) shake(this.shaken, burst.shake * this.scale, 280);
  }

  say(words: Caption, at: Point): void {
    this.add(caption({ ...words, size: Math.max(12, words.size * this.scale) }, at, reducedMotion()));
  }

  clear(): void {
    this.live = [];
  }

  private spray(spray: Spray, color: string, at: Point): void {
    for (let made = 0; made < spray.count && this.live.length < CROWD; made++) {
      this.add(particle(spray, at, color, this.scale));
    }
  }

  private add(sprite: Sprite): void {
    this.live.push({ sprite, age: 0 });
    if (this.running) return;
    this.running = true;
    let before = performance.now();
    const tick = (now: number) => {
      this.draw(Math.max(0, Math.min(LONGEST_FRAME_MS, now - before)) * this.rate);
      before = now;
      this.running = this.live.length > 0;
      if (this.running) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  private draw(elapsed: number): void {
    const { canvas } = this;
    const density = Math.min(2, devicePixelRatio);
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, width, height);

    for (const entry of this.live) entry.age += elapsed;
    this.live = this.live.filter(({ sprite, age }) => age < sprite.life);
    for (const { sprite, age } of [...this.live].sort((a, b) => a.sprite.layer - b.sprite.layer)) {
      pen.save();
      sprite.draw(pen, age / sprite.life);
      pen.restore();
    }
  }
}
