// Gathers a seat's real-time commands into batches, and remembers those that the server has yet to apply.
import type { WireCommand } from "./wire";

export type Stamped = WireCommand & { tick: number };

/** The least ms between batches: with commands in them, and with only a tick. */
const BUSY_GAP_MS = 33;
const IDLE_GAP_MS = 100;

export class Outbox {
  private unsent: Stamped[] = [];
  private batches: { seq: number; commands: Stamped[] }[] = [];
  private last = { at: -Infinity, tick: -1 };

  /** `post` sends a batch and returns its `seq`. Only a seat with its `ownClock` sends bare ticks. */
  constructor(
    private post: (commands: Stamped[], tick: number) => number,
    private ownClock = true,
  ) {}

  /** What to play on top of the server's view, oldest first. */
  get pending(): Stamped[] {
    return [...this.batches.flatMap(({ commands }) => commands), ...this.unsent];
  }

  add(command: Stamped): void {
    this.unsent.push(command);
  }

  /** Sends a batch if there is news, and the last was long enough ago. */
  offer(now: number, tick: number): void {
    const busy = this.unsent.length > 0;
    if (
      (busy || (this.ownClock && tick > this.last.tick)) &&
      now - this.last.at >= (busy ? BUSY_GAP_MS : IDLE_GAP_MS)
    )
      this.flush(now, tick);
  }

  flush(now: number, tick: number): void {
    const commands = this.unsent;
    this.unsent = [];
    this.last = { at: now, tick };
    const seq = this.post(commands, tick);
    if (commands.length > 0) this.batches.push({ seq, commands });
  }

  acknowledge(seq: number): void {
    this.batches = this.batches.filter((batch) => batch.seq > seq);
  }

  /** Forgets a batch that will never be applied. */
  lose(seq: number): void {
    this.batches = this.batches.filter((batch) => batch.seq !== seq);
  }

  clear(): void {
    this.unsent = [];
    this.batches = [];
    this.last = { at: -Infinity, tick: -1 };
  }
}
