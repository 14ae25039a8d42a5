// Turns a look or an image, by name, into sprites and sound.
import type { Effects } from "./effects";
import { figure } from "./figure";
import { EASES, type Point } from "./geometry";
import { reducedMotion } from "./motion";
import { flash, particle, ring } from "./particles";
import { DAMAGED, picture, preload } from "./picture";
import type { Showing } from "./showing";
import { speaker } from "./speaker";
import { type Look, named, type Staging } from "./staging";

/** The look that is shown in place of an image that is missing or damaged. */
const STAND_IN = "orb";

export class Painter {
  private icons = new Map<string | null, Path2D>();

  constructor(
    private effects: Effects,
    private staging: Staging,
    private iconPath: (name: string) => string | undefined,
  ) {
    for (const url of Object.values(staging.images)) preload(url);
  }

  sound(name: string | null): void {
    const sound = named(this.staging.sounds, name);
    speaker.play(typeof sound === "string" ? named(this.staging.recordings, sound) : sound);
  }

  /** A look on one spot, for as long as its row says. */
  spot(name: string | null, at: Point, fallbackColor: string, more: Partial<Showing> = {}): void {
    const look = named(this.staging.looks, name);
    if (!look) return;
    const still = { from: at, to: at, life: look.life * 1000, impactAt: null, frames: null };
    this.draw(look, {
      ease: EASES.linear,
      heading: -Math.PI / 2,
      scale: 1,
      ...more,
      ...still,
      fallbackColor,
    });
  }

  show(name: string, showing: Showing): void {
    const url = named(this.staging.images, name);
    const isLost = name.includes(".") && (!url || url === DAMAGED);
    const look = named(this.staging.looks, isLost ? STAND_IN : name);
    if (look) this.draw(look, showing);
    else if (url && !reducedMotion())
      this.effects.add(picture(url, showing, showing.scale * this.effects.scale));
  }

  private draw(look: Look, showing: Showing): void {
    const { effects } = this;
    const { from, to, impactAt, heading } = showing;
    const color = showing.color ?? look.color ?? showing.fallbackColor;
    const scale = showing.scale * effects.scale;
    this.sound(look.sound);
    if (look.impact && impactAt !== null)
      effects.after(impactAt, () =>
        this.spot(look.impact, to, color, { heading, color: showing.color, scale: showing.scale }),
      );
    if (reducedMotion()) return;

    const trail = (at: Point) => this.spray(look.trail, color, at, scale);
    for (let index = 0; index < look.count; index++)
      effects.add(figure({ ...showing, look, color, scale, index, icon: this.icon(look.icon), trail }));
    this.spray(look.burst, color, from, scale);
    if (effects.crowded) return;
    if (look.flash) effects.add(flash(from, look.flash * scale, color));
    if (look.ring) effects.add(ring(from, look.ring * scale, color));
    if (look.shake) effects.shake(look.shake * effects.scale);
  }

  spray(names: string[], color: string, at: Point, scale: number): void {
    for (const name of names) {
      const puff = named(this.staging.particles, name);
      for (let made = 0; puff && made < puff.count && !this.effects.crowded; made++)
        this.effects.add(particle(puff, at, color, scale, this.icon(puff.icon)));
    }
  }

  icon(name: string | null): Path2D {
    const path = this.icons.get(name) ?? new Path2D(name === null ? undefined : this.iconPath(name));
    this.icons.set(name, path);
    return path;
  }
}
