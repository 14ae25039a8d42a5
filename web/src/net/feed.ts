// The queue between what has happened and what the screen has shown. Live matches and replays both fill one.
import { Store } from "./store";
import type { Update } from "./wire";

/** `rejoined` marks the first update after a dropped link: commands sent before it may never be applied. */
export type LiveUpdate = Update & { rejoined?: boolean };

export interface Frame {
  events: unknown[];
  view: unknown;
}

export interface FeedState<F extends Frame> {
  /** The last frame that has been played to its end. */
  shown: F;
  /** The frame to animate now. The screen calls `finish` when it has. */
  playing: F | null;
  /** The events up to `shown`. */
  history: unknown[];
  /** A spectator's view before the first of them, if this screen didn't see the match begin. */
  opening?: unknown;
}

export class Feed<F extends Frame = Frame> extends Store<FeedState<F>> {
  private queue: F[] = [];

  constructor(shown: F, opening?: unknown) {
    super({ shown, playing: null, history: [], opening });
  }

  push(frame: F): void {
    if (this.value.playing) this.queue.push(frame);
    else this.patch({ playing: frame });
  }

  finish(frame: F): void {
    if (this.value.playing !== frame) return;
    this.patch({ shown: frame, playing: this.queue.shift() ?? null, history: this.historyWith(frame) });
  }

  /** Real time: shows the next frame at once. */
  pass(frame: F): void {
    this.jump(frame, this.historyWith(frame));
  }

  /** Goes straight to a frame, dropping whatever was waiting. */
  jump(shown: F, history: unknown[]): void {
    this.queue = [];
    this.patch({ shown, playing: null, history });
  }

  private historyWith({ events }: F): unknown[] {
    return events.length > 0 ? this.value.history.concat(events) : this.value.history;
  }
}
