// A player's own tick count, kept just ahead of the server's so that commands arrive in time. Times are in ms.

const SAMPLES = 24;
/** The share of batches that should be no later than the clock allows for. */
const COVERED = 0.75;
const LEAD_MS = 35;
/** A small error is worked off by running this much faster or slower. */
const SLEW = 0.1;
const JUMP_MS = 70;
const MOST_AHEAD_MS = 500;

/** It never runs backwards, except on `reset`. */
export class TickClock {
  private perMs: number;
  private position: number;
  private newest: number;
  /** When `position` was last worked out, or null while stopped. */
  private readAt: number | null = null;
  private startedAt = Infinity;
  /** Each is the server's tick on a batch's arrival, less our time of sending it, in ticks. */
  private offsets: number[] = [];

  constructor(rate: number, tick: number) {
    this.perMs = rate / 1000;
    this.position = this.newest = tick;
  }

  get running(): boolean {
    return this.readAt !== null;
  }

  start(now: number): void {
    if (!this.running) this.readAt = this.startedAt = now;
  }

  stop(): void {
    this.readAt = null;
    this.startedAt = Infinity;
    this.offsets = [];
  }

  /** Stops at a tick, which may be an earlier one. */
  reset(tick: number): void {
    this.stop();
    this.position = this.newest = tick;
  }

  /** An update has shown the server at this tick. */
  hear(tick: number): void {
    this.newest = tick;
    this.position = Math.max(this.position, tick);
  }

  /** A batch sent at `sentAt` found the server at `tick`. */
  sample(sentAt: number, tick: number): void {
    if (sentAt < this.startedAt) return;
    this.offsets = [...this.offsets.slice(1 - SAMPLES), tick - sentAt * this.perMs];
  }

  /** With the fraction of the tick under way. */
  read(now: number): number {
    if (this.readAt === null || now <= this.readAt) return this.position;
    const step = (now - this.readAt) * this.perMs;
    const offset = this.offsets.toSorted((a, b) => a - b)[Math.floor(this.offsets.length * COVERED)];
    const error = offset === undefined ? 0 : offset + (now + LEAD_MS) * this.perMs - (this.position + step);
    const slewed = Math.min(Math.max(error, -SLEW * step), SLEW * step);
    const correction = Math.abs(error) > JUMP_MS * this.perMs ? error : slewed;
    const limit = this.newest + MOST_AHEAD_MS * this.perMs;
    this.readAt = now;
    this.position = Math.max(this.position, Math.min(this.position + step + correction, limit));
    return this.position;
  }
}
