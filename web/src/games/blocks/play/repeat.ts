// Key repeat for sliding and soft drop. Times are in ms.

export type Side = "left" | "right";

/** Stands for "as far as it will go". */
export const ALL_THE_WAY = 64;

/** How many times something that next falls due `at`, and then `every` so often, has done so by `now`. */
function timesDue(at: number, every: number, now: number): number {
  if (now < at) return 0;
  return every > 0 ? Math.floor((now - at) / every) + 1 : ALL_THE_WAY;
}

/** The newest side pressed wins. The other keeps charging, and takes over again when that is let go. */
export class Repeat {
  private held: { side: Side; due: number }[] = [];
  private lowered: number | null = null;

  /** The press's own move is the caller's to make. */
  press(side: Side, now: number, delay: number): void {
    this.held = [...this.held.filter((key) => key.side !== side), { side, due: now + delay }];
  }

  release(side: Side, now: number, rate: number): void {
    const wasNewest = this.held.at(-1)?.side === side;
    this.held = this.held.filter((key) => key.side !== side);
    const resumed = this.held.at(-1);
    if (resumed && wasNewest) resumed.due = Math.max(resumed.due, now + rate);
  }

  pressDown(now: number): void {
    this.lowered = now;
  }

  releaseDown(): void {
    this.lowered = null;
  }

  releaseAll(): void {
    this.held = [];
    this.lowered = null;
  }

  /** The slides that have fallen due. A `rate` of 0 goes to the wall. */
  slides(now: number, rate: number): Side[] {
    const key = this.held.at(-1);
    if (!key) return [];
    const times = timesDue(key.due, rate, now);
    key.due += times * rate;
    return Array(Math.min(times, ALL_THE_WAY)).fill(key.side);
  }

  /** The rows of soft drop that have fallen due. An `interval` of 0 goes to the floor. */
  drops(now: number, interval: number): number {
    if (this.lowered === null) return 0;
    const times = timesDue(this.lowered + interval, interval, now);
    this.lowered += times * interval;
    return Math.min(times, ALL_THE_WAY);
  }
}
