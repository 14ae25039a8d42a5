// The stage's clock, and its canvas, which covers the window. It runs only while there is something to do.
import { type Caption, caption, makeRoom, type Placed } from "./caption";
import { LONGEST_FRAME_MS } from "./cues";
import type { Point } from "./geometry";
import { reducedMotion, shake } from "./motion";
import type { Sprite } from "./sprite";

/** Past this many sprites, particles are dropped; past twice as many, all but captions are. */
const CROWD = 450;

export class Effects {
  /** Stage ms per real ms. */
  rate = 1;
  /** Shrinks effects to suit small units. */
  scale = 1;
  private clock = 0;
  private timers: { at: number; act(): void }[] = [];
  private tweens: { born: number; life: number; set(t: number): void }[] = [];
  private sprites: { born: number; sprite: Sprite }[] = [];
  private captions: (Placed & { sprite: Sprite })[] = [];
  private running = false;

  constructor(
    private canvas: HTMLCanvasElement,
    private shaken: Element,
  ) {}

  get crowded(): boolean {
    return this.sprites.length > CROWD;
  }

  after(delay: number, act: () => void): void {
    this.timers.push({ at: this.clock + delay, act });
    this.run();
  }

  /** Calls `set` every frame, and last of all with 1. Of two tweens, the later has the last word. */
  tween(life: number, set: (t: number) => void): void {
    this.tweens.push({ born: this.clock, life, set });
    this.run();
  }

  add(sprite: Sprite): void {
    if (this.sprites.length < CROWD * 2) this.sprites.push({ born: this.clock, sprite });
    this.run();
  }

  say(words: Caption, at: Point): void {
    const wanted = { ...words, ...at, size: Math.max(12, words.size * this.scale), born: this.clock };
    const shown = this.captions.filter(({ born, sprite }) => this.clock - born < sprite.life);
    const { y, replaced } = makeRoom(wanted, shown);
    const sprite = caption(wanted, { x: at.x, y }, reducedMotion());
    this.captions = [...shown.filter((other) => !replaced.includes(other)), { ...wanted, y, sprite }];
    this.sprites = this.sprites.filter((each) => !replaced.some((other) => other.sprite === each.sprite));
    this.sprites.push({ born: this.clock, sprite });
    this.run();
  }

  shake(strength: number): void {
    shake(this.shaken, strength, 280);
  }

  clear(): void {
    this.timers = [];
    this.tweens = [];
    this.sprites = [];
    this.captions = [];
  }

  /** Lets this many real ms go by. */
  pass(ms: number): void {
    this.advance(this.clock + Math.max(0, Math.min(LONGEST_FRAME_MS, ms)) * this.rate);
  }

  paint(pen: CanvasRenderingContext2D, wanted = (_layer: number) => true): void {
    const sprites = this.sprites.filter(({ sprite }) => wanted(sprite.layer));
    for (const { born, sprite } of sprites.sort((a, b) => a.sprite.layer - b.sprite.layer)) {
      pen.save();
      sprite.draw(pen, (this.clock - born) / sprite.life);
      pen.restore();
    }
  }

  /** A screen with a frame loop of its own overrides this, and calls `pass` and `paint` itself. */
  protected run(): void {
    if (this.running) return;
    this.running = true;
    let before = performance.now();
    const tick = (now: number) => {
      this.pass(now - before);
      this.draw();
      before = now;
      this.running = this.timers.length + this.tweens.length + this.sprites.length > 0;
      if (this.running) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  /** A timer runs with the clock at its own time, so that a slow frame puts nothing out of step. */
  private advance(until: number): void {
    while (this.timers.some(({ at }) => at <= until)) {
      const due = this.timers.filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
      this.timers = this.timers.filter(({ at }) => at > until);
      for (const { at, act } of due) {
        this.clock = at;
        act();
      }
    }
    this.clock = until;
    for (const { born, life, set } of this.tweens) set(until - born < life ? (until - born) / life : 1);
    this.tweens = this.tweens.filter(({ born, life }) => until - born < life);
    this.sprites = this.sprites.filter(({ born, sprite }) => until - born < sprite.life);
  }

  protected draw(): void {
    const { canvas } = this;
    const density = Math.min(2, devicePixelRatio);
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, width, height);
    this.paint(pen);
  }
}
