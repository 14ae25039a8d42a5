// A finished match as frames that can be played, stepped through and sought.
import { Feed, type Frame } from "./feed";
import { Store } from "./store";
import type { Screening, ViewChange } from "./wire";

/** A copy of `view` with the change made. Untouched branches are shared, so every frame can be kept. */
export function applyChange(view: unknown, { path, value }: ViewChange): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const inner = applyChange((view as Record<string, unknown> | undefined)?.[key], { path: rest, value });
  if (!Array.isArray(view)) return { ...(view as object), [key]: inner };
  const copy = [...view];
  copy[Number(key)] = inner;
  return copy;
}

export interface ReelFrame extends Frame {
  index: number;
  /** In a real-time match, when it is shown. */
  tick: number;
}

export class Reel {
  readonly frames: ReelFrame[];
  /** Whether it is to play on by itself. Its controls may be drawn afresh meanwhile. */
  readonly wanted = new Store(true);
  readonly feed: Feed<ReelFrame>;

  constructor(readonly screening: Screening) {
    let frame: ReelFrame = { index: 0, tick: 0, events: [], view: screening.view };
    this.frames = [frame];
    this.feed = new Feed(frame, screening.view);
    for (const { events, changes, ticks } of screening.steps) {
      const view = changes.reduce(applyChange, frame.view);
      frame = { index: frame.index + 1, tick: frame.tick + ticks, events, view };
      this.frames.push(frame);
    }
  }

  /** The frame on screen, or being played. */
  get position(): number {
    return (this.feed.value.playing ?? this.feed.value.shown).index;
  }

  get last(): number {
    return this.frames.length - 1;
  }

  /** Plays the next frame, cutting short one that is under way. */
  step(): void {
    const { playing } = this.feed.value;
    if (playing) this.feed.finish(playing);
    const next = this.frames[this.position + 1];
    if (next) this.feed.push(next);
  }

  /** How long a real-time match lasted. */
  get ticks(): number {
    return this.frames[this.last]?.tick ?? 0;
  }

  /** Real time: shows the frame for this tick, carrying the events of all those passed on the way. */
  runTo(tick: number): void {
    const passed = this.frames.slice(this.position + 1, this.indexAt(tick) + 1);
    const frame = passed.at(-1);
    if (!frame) return;
    const events = passed.flatMap((each) => each.events);
    this.feed.pass({ ...frame, events });
  }

  /** Real time: shows the frame for this tick, with no events to play. */
  skipTo(tick: number): void {
    const frame = this.frames[this.indexAt(tick)];
    if (frame) this.feed.jump({ ...frame, events: [] }, this.eventsTo(frame.index));
  }

  private indexAt(tick: number): number {
    let [low, high] = [0, this.last];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.frames[middle]?.tick ?? Infinity) <= tick) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  seek(index: number): void {
    const frame = this.frames[index];
    if (frame) this.feed.jump(frame, this.eventsTo(index));
  }

  private eventsTo(index: number): unknown[] {
    return this.frames.slice(0, index + 1).flatMap(({ events }) => events);
  }
}
