// Performs a script's cues on the page: finds the cards, and asks the stage for motion and sound.
import type { Effects } from "../../../stage/effects";
import { centreOf, type Point } from "../../../stage/geometry";
import { lunge, shake, sidestep } from "../../../stage/motion";
import type { Catalog } from "../catalog";
import { amount } from "../figures";
import { BURSTS, lookNamed } from "../looks";
import { t } from "../text";
import type { Damaged, ShipsEvent } from "../wire";
import { type Cue, WINDUP_MS } from "./script";

const COLORS = { damage: "#ff7a6b", heal: "#7be8a6", shield: "#9fd4ff", crit: "#ffcf6e", plain: "#dbe9ec" };
/** A scrolling fleet holds still for this long, so that the eye can catch up. */
const LINGER_MS = 600;
const CAPTION_CLEARS_MS = 600;
/** Offsets from the middle of a card, taken in turn. */
const CAPTION_SPOTS = [
  [0, -22],
  [0, 14],
  [-34, 44],
  [36, 44],
  [-44, -30],
  [44, -30],
] as const;

export const cardOf = (field: Element, ship: number) =>
  field.querySelector<HTMLElement>(`[data-ship="${ship}"]`);

/** Scrolls a card's fleet just as far as shows it. Returns whether it had to. */
export function reveal(card: HTMLElement): boolean {
  const waters = card.parentElement as HTMLElement;
  const before = waters.scrollTop;
  const lowest = card.offsetTop + card.offsetHeight + 8 - waters.clientHeight;
  waters.scrollTop = Math.min(card.offsetTop - 10, Math.max(before, lowest));
  return waters.scrollTop !== before;
}

export class Director {
  private scrolled = new Map<Element | null, number>();
  private captions = new Map<number, { spot: number; at: number }>();

  constructor(
    private field: Element,
    private effects: Effects,
    private catalog: Catalog,
  ) {}

  perform(cue: Cue): void {
    if (cue.kind === "event") {
      this.show(cue.event);
      return;
    }
    const { action, target } = cue;
    const { look: name, color } = this.catalog.ability(action.ability);
    const look = lookNamed(name);
    if (cue.kind === "windup") for (const ship of [action.unit, target]) this.follow(ship);
    const from = this.place(action.unit);
    const to = this.place(target);

    if (cue.kind === "windup") {
      const share = look.lunge ?? 14 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
      const reach = { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
      this.move(action.unit, (card) => lunge(card, reach, (WINDUP_MS * 3) / this.effects.rate));
    } else if (cue.kind === "shot") {
      if (target !== action.unit) this.effects.shoot(look, color, from, to);
    } else {
      this.effects.burst(cue.landed ? look.impact : BURSTS.splash, cue.landed ? color : COLORS.shield, to);
    }
  }

  private show(event: ShipsEvent): void {
    switch (event.type) {
      case "damage":
        this.showDamage(event);
        break;
      case "heal":
        if (event.amount > 0) this.say(event.unit, `+${amount(event.amount)}`, COLORS.heal, 26);
        break;
      case "status": {
        const { name, color } = this.catalog.status(event.status);
        if (event.change > 0) this.say(event.unit, `${name} +${amount(event.change)}`, color);
        break;
      }
      case "dodge":
        this.move(event.unit, (card) => sidestep(card, 22, 420 / this.effects.rate));
        this.say(event.unit, t("dodged"), COLORS.plain, 20);
        break;
      case "miss":
        this.say(event.target, t("missed"), COLORS.plain, 20);
        break;
      case "crit":
        this.say(event.unit, t("crit", { factor: amount(event.factor) }), COLORS.crit, 22);
        break;
      case "blocked":
        this.effects.burst(BURSTS.deflect, COLORS.shield, this.place(event.unit));
        this.say(event.unit, t("blocked"), COLORS.shield);
        break;
      case "disabled":
        this.say(event.unit, `✕ ${this.catalog.ability(event.ability).name}`, COLORS.plain, 14);
        break;
      case "rest":
        this.say(event.unit, t("rest"), COLORS.plain, 15);
        break;
      case "death":
        this.effects.burst(BURSTS.sinking, "#ff9440", this.place(event.unit));
        break;
    }
  }

  private showDamage({ unit, attacker, absorbed, lost, cause }: Damaged): void {
    if (attacker === null || cause.how)
      this.effects.burst(BURSTS.hurt, this.catalog.cause(cause).color, this.place(unit));
    if (absorbed > 0) {
      this.effects.burst(BURSTS.deflect, COLORS.shield, this.place(unit));
      this.say(unit, `◈ −${amount(absorbed)}`, COLORS.shield, 26);
    }
    if (lost > 0) {
      this.move(unit, (card) => shake(card, Math.min(12, 4 + lost), 300));
      this.say(unit, `−${amount(lost)}`, COLORS.damage, Math.min(50, 30 + lost * 2));
    }
    if (absorbed === 0 && lost === 0) this.say(unit, "0", COLORS.plain, 22);
  }

  /** Captions that follow each other closely on one ship take different spots. */
  private say(ship: number, text: string, color: string, size = 17): void {
    const now = performance.now();
    const last = this.captions.get(ship);
    const spot =
      last && now - last.at < CAPTION_CLEARS_MS / this.effects.rate
        ? (last.spot + 1) % CAPTION_SPOTS.length
        : 0;
    this.captions.set(ship, { spot, at: now });
    const { x, y } = this.place(ship);
    const [dx, dy] = CAPTION_SPOTS[spot] ?? [0, 0];
    const { scale } = this.effects;
    this.effects.say({ text, color, size }, { x: x + dx * scale, y: y + dy * scale });
  }

  private place(ship: number): Point {
    const card = cardOf(this.field, ship);
    return card ? centreOf(card, card.parentElement as Element) : centreOf(this.field);
  }

  private move(ship: number, motion: (card: HTMLElement) => void): void {
    const card = cardOf(this.field, ship);
    if (card) motion(card);
  }

  private follow(ship: number): void {
    const card = cardOf(this.field, ship);
    const now = performance.now();
    if (!card || now - (this.scrolled.get(card.parentElement) ?? -LINGER_MS) < LINGER_MS) return;
    if (reveal(card)) this.scrolled.set(card.parentElement, now);
  }
}
