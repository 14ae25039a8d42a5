// A finished match as frames that can be played, stepped through and sought.
import { Feed, type Frame } from "./feed";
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
}

export class Reel {
  readonly frames: ReelFrame[];
  readonly feed: Feed<ReelFrame>;

  constructor(readonly screening: Screening) {
    let frame: ReelFrame = { index: 0, events: [], view: screening.view };
    this.frames = [frame];
    this.feed = new Feed(frame);
    for (const { events, changes } of screening.steps) {
      frame = { index: frame.index + 1, events, view: changes.reduce(applyChange, frame.view) };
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

  seek(index: number): void {
    const frame = this.frames[index];
    if (frame)
      this.feed.jump(
        frame,
        this.frames.slice(0, index + 1).flatMap(({ events }) => events),
      );
  }
}
