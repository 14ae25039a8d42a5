// Plays one seat of a real-time room: runs its clock through countdowns, pauses and dropped links, and sends
// its commands. A game's screen calls `pump` every frame, and draws `room.latest` with `pending` on top.
import { TickClock } from "./clock";
import { Outbox, type Stamped } from "./outbox";
import { Refusal } from "./refusal";
import type { Room } from "./room";
import { Store } from "./store";
import type { WireCommand } from "./wire";

/** The ms left of the room's countdown. */
export const countdownLeft = (room: Room, now = performance.now()): number =>
  Math.max(0, room.statedAt + room.state.value.starts_in - now);

const isIllegal = (error: unknown): boolean => error instanceof Refusal && error.code === "illegal_command";

export class Pilot {
  /** True from the moment that a pause is asked for, before the server has agreed. */
  readonly paused: Store<boolean>;
  private clock: TickClock;
  private outbox: Outbox;
  private heard: number;
  private asking = 0;
  private posted = { seq: 0, reply: Promise.resolve<unknown>(null) };
  private stops: (() => void)[];

  /** `onUpdate` is called at each update, once `pending` agrees with it. */
  constructor(
    private room: Room,
    readonly seat: number,
    onUpdate: () => void,
    ownClock = true,
  ) {
    this.outbox = new Outbox((commands, tick) => this.post(commands, tick), ownClock);
    this.heard = room.latest.value.tick;
    this.clock = new TickClock(room.joined.tick_rate, this.heard);
    this.paused = new Store(room.state.value.paused);
    this.stops = [
      room.latest.watch(() => {
        this.hear();
        onUpdate();
      }),
      room.state.watch(() => this.restate()),
    ];
  }

  get pending(): Stamped[] {
    return this.outbox.pending;
  }

  /** Whether commands count now. */
  get running(): boolean {
    return this.clock.running && this.room.status.value.online && !this.room.latest.value.result;
  }

  /** With its fraction, for smooth motion. */
  time(now = performance.now()): number {
    return this.clock.read(now);
  }

  tick(now = performance.now()): number {
    return Math.floor(this.time(now));
  }

  /** The tick must be no earlier than the last command's, and no later than the clock's. */
  give(command: WireCommand, tick = this.tick()): void {
    this.outbox.add({ ...command, tick });
  }

  /** Gives a command and sends it at once, for a game that applies a batch at the batch's tick. */
  send(command: WireCommand, now = performance.now()): void {
    this.give(command, this.tick(now));
    this.outbox.flush(now, this.tick(now));
  }

  /**
   * Sends a command that must not be lost, and that does no harm twice. It resolves once the server has applied
   * it, however long a pause or a dropped link holds it up.
   */
  async order(command: WireCommand): Promise<void> {
    let attempts = 0;
    try {
      await this.room.persist(() => {
        attempts++;
        this.send(command);
        return this.applied();
      });
    } catch (error) {
      // The first copy arrived after all.
      if (attempts < 2 || !isIllegal(error)) throw error;
    }
  }

  /** Sends what is due. Its first batch goes out in the countdown, so the server expects ticks from the start. */
  pump(now = performance.now()): void {
    const { state, status, latest } = this.room;
    if (!status.value.online || latest.value.result) return;
    if (state.value.starts_in > 0 && this.mayRun(now)) this.clock.start(now);
    this.outbox.offer(now, this.tick(now));
  }

  async pause(paused: boolean): Promise<void> {
    if (paused === this.paused.value) return;
    if (this.running) this.outbox.flush(performance.now(), this.tick());
    this.clock.stop();
    this.paused.set(paused);
    this.asking++;
    try {
      await this.room.ask("pause", { paused });
    } catch (error) {
      this.paused.set(this.room.state.value.paused);
      throw error;
    } finally {
      this.asking--;
    }
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  /** Settles with the fate of the batch that was sent last. */
  private applied(): Promise<void> {
    const { latest, status, refused } = this.room;
    const { seq, reply } = this.posted;
    let stops: (() => void)[] = [];
    return new Promise<void>((resolve, reject) => {
      reply.catch(reject);
      stops = [
        latest.watch(() => (latest.value.result || (latest.value.acks[this.seat] ?? 0) >= seq) && resolve()),
        status.watch(() => status.value.online || reject(new Refusal("offline"))),
        refused.watch(() => {
          const { value } = refused;
          if (value?.seq === seq) reject(new Refusal(value.error.code, value.error.message));
        }),
      ];
    }).finally(() => {
      for (const stop of stops) stop();
    });
  }

  private mayRun(now: number): boolean {
    return !this.paused.value && !this.room.state.value.paused && countdownLeft(this.room, now) === 0;
  }

  private hear(): void {
    const { tick, acks, rejoined } = this.room.latest.value;
    const now = performance.now();
    if (rejoined) {
      this.outbox.clear();
      this.clock.reset(tick);
    } else {
      this.outbox.acknowledge(acks[this.seat] ?? 0);
      this.clock.hear(tick);
      if (tick > this.heard && this.mayRun(now)) this.clock.start(now);
    }
    this.heard = tick;
  }

  private restate(): void {
    const { paused, starts_in } = this.room.state.value;
    if (paused || starts_in > 0) this.clock.stop();
    if (!this.asking && paused !== this.paused.value) this.paused.set(paused);
  }

  private post(commands: Stamped[], tick: number): number {
    const sentAt = performance.now();
    const posted = this.room.input(this.seat, commands, tick);
    const { seq, reply } = posted;
    this.posted = posted;
    reply.then(
      (answer) => this.clock.sample(sentAt, answer.tick),
      // A batch with an illegal command in it is still applied, and acknowledged in an update.
      (error) => isIllegal(error) || this.outbox.lose(seq),
    );
    return seq;
  }
}
