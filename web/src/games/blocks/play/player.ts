// Your seat: turns actions into commands, and shows your board as it will be once the server has them.
import { Pilot } from "../../../net/pilot";
import type { Room } from "../../../net/room";
import type { WireCommand } from "../../../net/wire";
import { speaker } from "../../../stage/speaker";
import { AIMS } from "../field/Powers";
import type { Show } from "../field/show";
import { SOUNDS } from "../sounds";
import type { BlocksView, BoardView } from "../wire";
import { type Action, handlingOver, ITEM_ACTIONS, RANGES, SKILL_ACTIONS } from "./controls";
import type { Hands } from "./keyboard";
import { gravityAt, Prediction } from "./prediction";
import { Repeat } from "./repeat";

const MOVE_SOUNDS = {
  left: SOUNDS.move,
  right: SOUNDS.move,
  cw: SOUNDS.turn,
  ccw: SOUNDS.turn,
  hold: SOUNDS.hold,
};

type Move = keyof typeof MOVE_SOUNDS | "down" | "drop";

export class Player implements Hands {
  readonly pilot: Pilot;
  private prediction: Prediction;
  private repeat = new Repeat();
  private frame = 0;
  /** The tick that the prediction has been run to, and that commands are stamped with. */
  private tick: number;

  constructor(
    private room: Room,
    private show: Show,
    private seat: number,
  ) {
    this.pilot = new Pilot(room, seat, () => this.reconcile());
    this.tick = this.pilot.tick();
    this.prediction = this.predict();
    this.run();
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.pilot.close();
  }

  /** A side pressed in the countdown charges, and slides from the first frame. */
  press(action: Action): boolean {
    if (this.confirmed.place !== null || this.pilot.paused.value) return false;
    const now = performance.now();
    this.advance(now);
    if (action === "left" || action === "right") this.repeat.press(action, now, this.handling.delay);
    if (action === "down") this.repeat.pressDown(now);
    if (action === "down" || action === "drop" || action in MOVE_SOUNDS) this.move(action as Move, true);
    else this.order(this.orderFor(action));
    this.publish(now);
    return true;
  }

  release(action: Action): void {
    const now = performance.now();
    this.advance(now);
    if (action === "left" || action === "right") this.repeat.release(action, now, this.handling.rate);
    if (action === "down") this.repeat.releaseDown();
    this.publish(now);
  }

  releaseAll(): void {
    this.repeat.releaseAll();
  }

  /** A command that only the server can play out. One that it would refuse is dropped. */
  order = (command: WireCommand | undefined): void => {
    if (command && this.pilot.running && this.allows(command)) this.pilot.give(command, this.tick);
  };

  private get confirmed(): BoardView {
    return (this.room.latest.value.view as BlocksView).boards[this.seat] as BoardView;
  }

  private get handling() {
    return handlingOver(this.show.catalog.entries.handling);
  }

  private run = (): void => {
    this.frame = requestAnimationFrame(this.run);
    if (this.confirmed.place !== null) return;
    const now = performance.now();
    this.advance(now);
    this.publish(now);
  };

  private predict(): Prediction {
    const prediction = new Prediction(this.show.catalog.entries.physics, this.confirmed);
    for (const { verb, tick } of this.pilot.pending) {
      prediction.runTo(tick);
      prediction.perform(verb);
    }
    return prediction;
  }

  private reconcile(): void {
    const { rejoined, result } = this.room.latest.value;
    if (rejoined) this.show.rewind(this.confirmed.pieces);
    if (result || this.confirmed.place !== null) {
      this.show.boards[this.seat]?.set(this.confirmed);
      return;
    }
    this.prediction = this.predict();
    this.tick = this.pilot.tick();
    this.prediction.runTo(this.tick);
    this.display();
  }

  /** Plays the ticks and the key repeats that have fallen due. */
  private advance(now: number): void {
    this.tick = this.pilot.tick(now);
    this.prediction.runTo(this.tick);
    const { physics } = this.show.catalog.entries;
    const { rate, soft_drop } = this.handling;
    const speed =
      (gravityAt(physics, this.prediction.board.level) * this.room.joined.tick_rate) / physics.row;
    const interval = soft_drop >= RANGES.soft_drop[1] ? 0 : 1000 / Math.max(soft_drop * speed, 1);
    this.repeat.slides(now, rate).every((side) => this.move(side, false));
    for (let rows = this.repeat.drops(now, interval); rows > 0 && this.move("down", false); ) rows--;
  }

  /** A repeat that would do nothing isn't sent. A press is, in case the server's board differs. */
  private move(verb: Move, pressed: boolean): boolean {
    if (!this.pilot.running || (verb === "hold" && this.prediction.board.swapped)) return false;
    const moved = this.prediction.perform(verb);
    if (moved || pressed) this.pilot.give({ verb }, this.tick);
    if (moved && verb !== "down" && verb !== "drop") speaker.play(MOVE_SOUNDS[verb]);
    return moved;
  }

  private publish(now: number): void {
    this.display();
    this.pilot.pump(now);
  }

  private display(): void {
    for (const landing of this.prediction.landings.splice(0)) this.show.land(this.seat, landing);
    this.show.boards[this.seat]?.set(this.prediction.board);
  }

  private orderFor(action: Action): WireCommand | undefined {
    const { aim, items } = this.confirmed;
    const { skills, targeting } = this.show.catalog.preset(this.show.view.value.preset);
    const [skill, item] = [skills[SKILL_ACTIONS.indexOf(action)], items[ITEM_ACTIONS.indexOf(action)]];
    if (skill) return { verb: "skill", args: [skill] };
    if (item) return { verb: "use", args: [item] };
    if (action !== "aim" || !targeting) return undefined;
    const latest = this.pilot.pending.findLast(({ verb }) => verb === "aim")?.args?.[0] ?? aim;
    return { verb: "aim", args: [AIMS[((AIMS as unknown[]).indexOf(latest) + 1) % AIMS.length] as string] };
  }

  private allows({ verb, args = [] }: WireCommand): boolean {
    const { place, charge } = this.confirmed;
    return place === null && (verb !== "skill" || this.show.catalog.skill(String(args[0])).cost <= charge);
  }
}
