// What each event looks and sounds like.
import { announceHalt } from "../../../live/halts";
import { faint } from "../../../stage/brush";
import { Effects } from "../../../stage/effects";
import { easeOut, type Point } from "../../../stage/geometry";
import { JINGLES } from "../../../stage/jingles";
import { Painter } from "../../../stage/painter";
import { flash, ring } from "../../../stage/particles";
import { speaker } from "../../../stage/speaker";
import { SOUNDS } from "../sounds";
import { t } from "../text";
import type { ArenaEvent, Damaged, EffectEntry, FighterView, Spawned, StatusChanged } from "../wire";
import { traceHitbox } from "./aims";
import type { Heroes } from "./heroes";
import type { Lens } from "./lens";
import { isBurst } from "./shots";
import type { Show } from "./show";

/** Looks are sized for cards, which are about this many pixels to a metre. */
const LOOK_SCALE = 72;

/** The stage's effects, on the field's own canvas and frame loop. With so many hits, only yours shake it. */
class Sparks extends Effects {
  protected override run(): void {}
  override shake(): void {}
}

export class Cues {
  readonly sparks: Effects;
  readonly painter: Painter;
  /** How hard the field is shaking, in pixels. */
  jolt = 0;
  private units: FighterView[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private lens: Lens,
    private show: Show,
    private heroes: Heroes,
    private still: boolean,
  ) {
    const { catalog } = show;
    this.sparks = new Sparks(canvas, canvas);
    this.sparks.scale = lens.scale / LOOK_SCALE;
    this.painter = new Painter(this.sparks, catalog.entries.staging, (name) => catalog.iconPath(name));
  }

  /** `units` are as drawn, and `shift` moves a new effect to where its maker is drawn. */
  play(events: ArenaEvent[], units: FighterView[], shift: (spawn: Spawned) => Point): void {
    this.units = units;
    for (const event of events) {
      if (event.type === "spawn") this.spawn(event, this.lens.toScreen(shift(event)));
      else this.cue(event);
    }
  }

  private placeOf(number: number): Point | undefined {
    const unit = this.units.find(({ unit }) => unit === number);
    return unit && this.lens.toScreen(unit);
  }

  private cue(event: ArenaEvent): void {
    const { show, painter, lens } = this;
    const { catalog, own } = show;
    const at = "unit" in event ? this.placeOf(event.unit) : undefined;
    switch (event.type) {
      case "pick":
        speaker.play(SOUNDS.pick);
        break;
      case "round":
        speaker.play(SOUNDS.fight);
        break;
      case "round_end":
        speaker.play(event.winner === show.side || own === null ? JINGLES.bell : JINGLES.lost);
        break;
      case "keyframe": {
        const { look, color } = catalog.ability(event.skill);
        if (at) painter.spot(look, at, color);
        break;
      }
      case "interrupt":
        if (event.unit === own && this.units.some(({ unit, stunned }) => unit === own && stunned))
          this.say(event.unit, t("interrupted"), "#ffe27a", 13);
        break;
      case "hit": {
        const row = catalog.effect(event.effect);
        const impact = catalog.look(row?.look ?? null)?.impact;
        const friendly = show.teamOf(event.unit) === show.teamOf(event.owner);
        if (at && row && impact && !friendly) painter.spot(impact, at, row.color, { scale: 0.85 });
        break;
      }
      case "gone": {
        const row = catalog.effect(event.effect);
        if (row && (event.why === "blocked" || event.why === "destroyed"))
          this.burst(lens.toScreen(event), 0.55, row.color);
        break;
      }
      case "stage":
      case "refresh":
        if (event.unit === own) speaker.play(SOUNDS.ready);
        break;
      case "blink":
        for (const end of [lens.toScreen(event), at]) if (end) this.burst(end, 1.1, "#d8c9ff");
        break;
      case "vanish":
        if (show.teamOf(event.seat) === "ours" && own !== null) break;
        this.burst(lens.toScreen(event), 1.2, "#d8d8ff");
        this.sparks.say({ text: "?", color: "#d8d8ff", size: 30 / this.sparks.scale }, lens.toScreen(event));
        break;
      case "damage":
        this.damage(event, at);
        break;
      case "heal":
        if (event.amount > 0) this.say(event.unit, `+${Math.round(event.amount)}`, "#8bf5a0", 20);
        break;
      case "status":
        this.status(event);
        break;
      case "halted":
        announceHalt(event);
        break;
      case "death":
        speaker.play(SOUNDS.fall);
        this.jolt = 9;
        for (const metres of at ? [1.6, 3] : []) this.burst(at as Point, metres, "#fff0d0");
        break;
    }
  }

  private spawn(event: Spawned, at: Point): void {
    const { catalog } = this.show;
    const row = catalog.effect(event.effect);
    if (!row) return;
    const look = catalog.look(row.look);
    const heading = this.lens.angle(event.dx, event.dy);
    if (!isBurst(row)) {
      this.painter.sound(look?.sound ?? null);
      return;
    }
    const reach = row.radius + Math.max(row.length, row.width) / 2;
    const extent = look
      ? Math.max(look.ring, look.flash, look.shape === "none" ? 40 : look.size * Math.max(1, look.grow))
      : 1;
    this.painter.spot(row.look, at, row.color, {
      heading,
      scale: Math.min(2.2, (reach * LOOK_SCALE) / extent),
    });
    this.sweep(row, at, heading);
  }

  /** Shows just what a burst covered. */
  private sweep(row: EffectEntry, at: Point, heading: number): void {
    const { scale } = this.lens;
    this.sparks.add({
      life: 300,
      layer: 0,
      draw: (pen, t) => {
        pen.translate(at.x, at.y);
        pen.rotate(heading);
        traceHitbox(pen, row, scale * (this.still ? 1 : 0.7 + 0.3 * easeOut(Math.min(1, t * 3))));
        pen.fillStyle = faint(row.color, 0.35 * (1 - t));
        pen.strokeStyle = faint(row.color, 1 - t);
        pen.lineWidth = 3;
        pen.fill();
        pen.stroke();
      },
    });
  }

  private damage({ unit, attacker, amount, lost }: Damaged, at: Point | undefined): void {
    if (amount <= 0) return;
    const { own } = this.show;
    const mine = attacker === own && unit !== own && own !== null;
    const color = lost <= 0 ? "#cfe6ff" : unit === own ? "#ff7468" : mine ? "#ffe36e" : "#f2f5ea";
    const size = (mine || unit === own || own === null ? 19 : 14) + Math.min(14, amount / 3);
    this.heroes.hurt(unit);
    this.say(unit, String(Math.max(1, Math.round(amount))), color, size);
    if (at && !this.still) this.sparks.add(flash(at, this.lens.scale * 0.9, color));
    if (mine) speaker.play(SOUNDS.landed);
    if (unit === own) speaker.play(SOUNDS.hurt);
    if (unit === own || (mine && amount >= 20)) this.jolt = Math.max(this.jolt, Math.min(7, 1 + amount / 6));
  }

  /** Only what concerns you is spelt out. The rest shows as chips. */
  private status({ unit, status, change, statuses }: StatusChanged): void {
    const { own, catalog, view } = this.show;
    const entry = catalog.status(status);
    const fresh = statuses.some((held) => held.status === status && held.stacks <= change);
    if (fresh && (unit === own || (entry.harmful && view.value.scores.length <= 2)))
      this.say(unit, entry.name, entry.color, 14);
  }

  private say(unit: number, text: string, color: string, pixels: number): void {
    const at = this.placeOf(unit);
    const unitSize = Math.max(this.lens.scale, 30);
    const size = (pixels * Math.min(1.4, unitSize / 38)) / this.sparks.scale;
    // Numbers go beside the hero and words under it, clear of its plate.
    const [across, down] = /^\+?\d+$/.test(text) ? [1.05, -0.1] : [0, 1.5];
    if (at)
      this.sparks.say({ text, color, size }, { x: at.x + across * unitSize, y: at.y + down * unitSize });
  }

  private burst(at: Point, metres: number, color: string): void {
    if (this.still) return;
    this.sparks.add(flash(at, metres * this.lens.scale, color));
    this.sparks.add(ring(at, metres * this.lens.scale, color));
  }
}
