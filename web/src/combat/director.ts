// Performs a script's cues on the page: skills through the player, and results as captions and flinches.
import { shake } from "../stage/motion";
import type { Player } from "../stage/player";
import type { Repertoire } from "./catalog";
import { asCombat, type GameEvent } from "./events";
import { amount, change } from "./figures";
import type { Cue } from "./script";
import { t } from "./text";
import type { Damaged, FieldChanged } from "./wire";

export const COLORS = {
  damage: "#ff7a6b",
  heal: "#7be8a6",
  shield: "#9fd4ff",
  crit: "#ffcf6e",
  plain: "#dbe9ec",
};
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

/** A game's say in how results look. */
export interface Manner {
  /** Rows of the looks table. */
  deathLook: string;
  missLook?: string;
  /** Damage that gets the largest number and the hardest flinch. */
  heavyHit: number;
}

export class Director {
  private captions = new Map<number, { spot: number; at: number }>();

  constructor(
    readonly player: Player,
    private catalog: Repertoire,
    private manner: Manner,
    private field: Element,
  ) {}

  /** `late` is how many ms ago the cue fell due. */
  perform(cue: Cue<GameEvent>, late: number): void {
    if (cue.kind === "event") {
      this.show(cue.event);
      return;
    }
    const { missLook } = this.manner;
    const onHit = (target: number) => missLook && cue.missed.includes(target) && this.burst(target, missLook);
    const { color } = this.catalog.ability(cue.ability);
    this.player.play(this.catalog.timeline(cue.ability), { ...cue, color, onHit }, late);
  }

  /** Captions that follow each other closely on one unit take different spots. */
  say(unit: number, text: string, color = COLORS.plain, size = 17): void {
    const { effects, ground } = this.player;
    const now = performance.now();
    const last = this.captions.get(unit);
    const crowded = last && now - last.at < CAPTION_CLEARS_MS / effects.rate;
    const spot = crowded ? (last.spot + 1) % CAPTION_SPOTS.length : 0;
    this.captions.set(unit, { spot, at: now });
    const { x, y } = ground.position(unit);
    const [dx, dy] = CAPTION_SPOTS[spot] ?? [0, 0];
    effects.say({ text, color, size }, { x: x + dx * effects.scale, y: y + dy * effects.scale });
  }

  /** Shows a row of the looks table on a unit. */
  burst(unit: number, look: string, color = COLORS.plain): void {
    this.player.painter.spot(look, this.player.ground.position(unit), color);
  }

  private show(happened: GameEvent): void {
    const event = asCombat(happened);
    switch (event?.type) {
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
      case "pool": {
        const { name, color, missing } = this.catalog.stat(event.pool);
        if (!missing) this.say(event.unit, `${name} ${change(0, event.change, event.change)}`, color);
        break;
      }
      case "field":
        if (event.change >= 0 && event.cause.how !== "fade") this.announce(event);
        break;
      case "intercept": {
        const { name, color, missing } = this.catalog.cause(event.cause);
        const by = missing ? undefined : name;
        this.burst(event.to ?? event.unit, "deflect", color);
        if (event.to === null) this.say(event.unit, by ? `✕ ${by}` : t("stopped"), COLORS.shield, 20);
        else if (by) this.say(event.to, by, color, 22);
        break;
      }
      case "crit":
        this.say(event.unit, t("crit", { factor: amount(event.factor) }), COLORS.crit, 22);
        break;
      case "blocked":
        this.burst(event.unit, "deflect");
        this.say(event.unit, t("blocked"), COLORS.shield);
        break;
      case "death":
        this.burst(event.unit, this.manner.deathLook);
        break;
    }
  }

  /** A status of the field is called out in the middle of the stage, and a side's over its formation. */
  private announce({ side, status }: FieldChanged): void {
    const { name, color } = this.catalog.status(status);
    const place = this.field.querySelector(`[data-side="${side}"] [data-unit]`)?.closest("[data-side]");
    const { x, y, width, height } = (place ?? this.field).getBoundingClientRect();
    this.player.effects.say({ text: name, color, size: 34 }, { x: x + width / 2, y: y + height / 2 });
  }

  private showDamage({ unit, attacker, absorbed, lost, cause }: Damaged): void {
    if (attacker === null || cause.how || cause.table === "statuses")
      this.burst(unit, "hurt", this.catalog.cause(cause).color);
    if (absorbed > 0) {
      this.burst(unit, "deflect");
      this.say(unit, `◈ −${amount(absorbed)}`, COLORS.shield, 26);
    }
    if (lost > 0) {
      const weight = Math.min(1, lost / this.manner.heavyHit);
      const card = this.player.ground.card(unit);
      if (card) shake(card, 4 + 8 * weight, 300);
      this.say(unit, `−${amount(lost)}`, COLORS.damage, 30 + 20 * weight);
    }
    if (absorbed === 0 && lost === 0) this.say(unit, "0", COLORS.plain, 22);
  }
}
