// A match as it is on screen: each board's state, and what events make of it in light, sound and words.

import { change } from "../../../combat/figures";
import { t as combat } from "../../../combat/text";
import { announceHalt } from "../../../live/halts";
import { Store } from "../../../net/store";
import type { Effects } from "../../../stage/effects";
import type { Point } from "../../../stage/geometry";
import { reducedMotion } from "../../../stage/motion";
import { flash, ring } from "../../../stage/particles";
import { speaker } from "../../../stage/speaker";
import type { Sprite } from "../../../stage/sprite";
import type { Sound } from "../../../stage/staging";
import type { Catalog } from "../catalog";
import type { Landing } from "../play/prediction";
import { cellsOf } from "../play/well";
import { chime, SOUNDS } from "../sounds";
import { rowsText, t } from "../text";
import type { Attacked, BlocksEvent, BlocksView, BoardView, Cleared, DescribedEntry } from "../wire";
import { logLines } from "./log";
import { colorOf } from "./paint";
import { chip, glint, rowFlash, STREAK_MS, streak, wake } from "./sprites";

const RED = "#ff4560";
const MARK_MS = { combo: 1000, flash: 500, shake: 500, message: 2200 };

/** Something that a board shows for a while. */
export interface Mark {
  key: number;
  seat: number;
  kind: keyof typeof MARK_MS;
  text?: string;
  tone?: "good" | "bad" | "gold";
  face?: DescribedEntry;
}

export class Show {
  /** The server's view. `boards` are what is painted, and your own runs ahead of it. */
  readonly view: Store<BlocksView>;
  readonly boards: Store<BoardView>[];
  readonly marks = new Store<Mark[]>([]);
  /** The field fills these in. */
  readonly wells: (HTMLElement | null)[] = [];
  effects: Effects | null = null;
  names: string[] = [];
  private keys = 0;
  /** The number of your last piece whose landing has been shown. The prediction usually gets there first. */
  private landed = 0;

  constructor(
    public catalog: Catalog,
    view: BlocksView,
    readonly own: number | null,
  ) {
    this.view = new Store(view);
    this.boards = view.boards.map((board) => new Store(board));
  }

  /** Your own board is left to its player. */
  present(view: BlocksView, events: BlocksEvent[]): void {
    this.view.set(view);
    for (const [seat, board] of view.boards.entries()) if (seat !== this.own) this.boards[seat]?.set(board);
    for (const [at, event] of events.entries()) {
      for (const line of logLines(event, this.names, this.catalog)) console.debug("%s", line);
      // A hidden tab draws no frames, and would play it all at once on coming back.
      if (!document.hidden) this.react(event, events[at + 1]);
    }
  }

  /** After a rejoin, the match may have gone back to before pieces that were shown. */
  rewind(pieces: number): void {
    this.landed = pieces;
  }

  land(seat: number, landing: Landing): void {
    if (seat === this.own) {
      if (landing.number <= this.landed) return;
      this.landed = landing.number;
    }
    const { physics } = this.catalog.entries;
    const { cell, spot } = this.measure(seat);
    const color = colorOf(physics, landing.kind);
    this.sound(seat, landing.dropped ? SOUNDS.drop : SOUNDS.lock);
    this.clearRows(seat, landing.filled, color);
    if (!this.isCentral(seat)) return;
    const cells = cellsOf(physics, landing);
    for (const [x, y] of cells) {
      const isTop = !cells.some((other) => other[0] === x && other[1] > y);
      if (isTop && landing.dropped) this.draw(wake(spot(x, y + 1), cell, cell * landing.dropped, color));
      if (landing.filled.length === 0) this.draw(glint(spot(x, y + 1), cell));
    }
  }

  private react(event: BlocksEvent, following?: BlocksEvent): void {
    if (event.type === "halted") announceHalt(event);
    if (!("unit" in event)) return;
    const { catalog } = this;
    const seat = event.unit;
    const fromFloor = (rows: number[]) => rows.map((row) => catalog.entries.physics.rows - row);
    if (event.type === "lock") {
      this.land(seat, { ...event, filled: following?.type === "clear" ? fromFloor(following.rows) : [] });
    } else if (event.type === "clear") {
      this.celebrate(event);
    } else if (event.type === "attack") {
      this.attack(event);
    } else if (event.type === "cancel") {
      this.tell(seat, t("cancelled", { rows: rowsText(event.rows) }), "good");
    } else if (event.type === "rise") {
      this.sound(seat, SOUNDS.rise);
    } else if (event.type === "sweep") {
      this.clearRows(seat, fromFloor(event.rows), "#ffa14f");
    } else if (event.type === "use") {
      const face = catalog.power(event.cause);
      this.draw(ring(this.middle(seat), this.measure(seat).cell * 5, face.color));
      this.tell(seat, face.name, "good", face, SOUNDS.power);
    } else if (event.type === "status" && event.change > 0 && catalog.status(event.status).harmful) {
      const face = catalog.status(event.status);
      this.tell(seat, t("afflicted", { name: face.name }), "bad", face, SOUNDS.warn);
    } else if (event.type === "pool") {
      const face = catalog.stat(event.pool);
      const text = `${face.name} ${change(0, event.change, event.change)}`;
      if (!face.missing) this.tell(seat, text, event.change > 0 ? "good" : "gold", face);
    } else if (event.type === "intercept") {
      const face = catalog.cause(event.cause);
      this.tell(event.to ?? seat, face?.name ?? combat("stopped"), "gold", face, SOUNDS.guard);
    } else if (event.type === "found") {
      const face = catalog.item(event.item);
      this.tell(seat, t("found", { name: face.name }), "good", face, SOUNDS.found);
    } else if (event.type === "achievement") {
      const face = catalog.achievement(event.achievement);
      this.tell(seat, t("achieved", { name: face.name }), "gold", face, SOUNDS.big);
    } else if (event.type === "out") {
      speaker.play(SOUNDS.out);
      this.draw(flash(this.middle(seat), this.measure(seat).cell * 12, RED));
    }
  }

  private celebrate({ unit, combo, rows, level, points }: Cleared): void {
    if (combo >= 2) this.mark({ seat: unit, kind: "combo", text: t("comboPopup", { count: combo }) });
    if (!this.isCentral(unit)) return;
    const { physics } = this.catalog.entries;
    const { cell, spot } = this.measure(unit);
    // Above where the next piece will land, so as not to hide its ghost.
    const at = spot(physics.columns / 2, Math.min(physics.rows - (rows[0] ?? 0) + 7, physics.rows));
    this.effects?.say({ text: `+${points}`, color: "#ffffff", size: cell * 0.8 }, at);
    if (combo >= 2) this.sound(unit, chime(combo));
    const reached = this.view.value.boards[unit]?.level ?? level;
    if (reached > level) this.tell(unit, t("levelUp", { level: reached }), "gold", undefined, SOUNDS.level);
  }

  private attack({ unit, target, rows, outcome }: Attacked): void {
    const [from, to] = [this.middle(unit), this.middle(target)];
    const size = Math.min(46, 16 + 4 * rows, this.measure(target).cell * 5);
    const color = outcome === "blocked" ? "#7fe0b0" : RED;
    this.mark({ seat: unit, kind: "flash" });
    this.draw(streak(from, to, size, RED));
    this.effects?.after(STREAK_MS, () =>
      this.draw(ring(to, Math.min(size * 2, this.measure(target).cell * 6), color)),
    );
    if (outcome === "blocked") {
      for (const seat of [unit, target])
        this.tell(seat, t("guarded"), seat === unit ? "bad" : "good", undefined, SOUNDS.guard);
      return;
    }
    const words = (other: number) => ({ rows: rowsText(rows), name: this.names[other] ?? "" });
    this.mark({ seat: target, kind: "shake" });
    this.tell(unit, t("hit", words(target)), "good", undefined, SOUNDS.attack);
    this.tell(target, t("struck", words(unit)), "bad", undefined, SOUNDS.warn);
  }

  private clearRows(seat: number, rows: number[], color: string): void {
    if (rows.length > 0) this.sound(seat, rows.length >= 4 ? SOUNDS.big : chime(1));
    const { columns } = this.catalog.entries.physics;
    const { cell, spot } = this.measure(seat);
    for (const row of rows) {
      this.draw(rowFlash(spot(0, row + 0.5), cell * columns, cell, color));
      for (let x = 0; x < columns && this.isCentral(seat); x++)
        this.draw(chip(spot(x + 0.5, row + 0.5), cell, x % 2 ? color : "#ffffff"));
    }
  }

  /** Whether a board gets words and fine effects: your own, or any of a few that you watch. */
  private isCentral(seat: number): boolean {
    return this.own === null ? this.boards.length <= 2 : seat === this.own;
  }

  private sound(seat: number, sound: Sound | undefined): void {
    if (this.isCentral(seat)) speaker.play(sound);
  }

  private tell(seat: number, text: string, tone: Mark["tone"], face?: DescribedEntry, sound?: Sound): void {
    this.sound(seat, sound);
    if (this.isCentral(seat)) this.mark({ seat, kind: "message", text, tone, face });
  }

  private mark(fields: Omit<Mark, "key">): void {
    const mark = { ...fields, key: this.keys++ };
    const stays = ({ seat, kind }: Mark) => seat !== mark.seat || kind !== mark.kind || kind === "message";
    this.marks.set([...this.marks.value.filter(stays), mark]);
    setTimeout(() => this.marks.set(this.marks.value.filter((each) => each !== mark)), MARK_MS[mark.kind]);
  }

  private draw(sprite: Sprite): void {
    if (!reducedMotion() && !this.effects?.crowded) this.effects?.add(sprite);
  }

  /** `spot` finds a point of the well, given in cells from its lower left corner. */
  private measure(seat: number): { cell: number; spot(x: number, y: number): Point } {
    const { left, bottom, width } = this.wells[seat]?.getBoundingClientRect() ?? new DOMRect();
    const cell = width / this.catalog.entries.physics.columns;
    return { cell, spot: (x, y) => ({ x: left + x * cell, y: bottom - y * cell }) };
  }

  private middle(seat: number): Point {
    const { columns, rows } = this.catalog.entries.physics;
    return this.measure(seat).spot(columns / 2, rows / 3);
  }
}
