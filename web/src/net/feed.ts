// The queue between what has happened and what the screen has shown. Live matches and replays both fill one.
import { Store } from "./store";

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
}

export class Feed<F extends Frame = Frame> extends Store<FeedState<F>> {
  private queue: F[] = [];

  constructor(shown: F, history: unknown[] = []) {
    super({ shown, playing: null, history });
  }

  push(frame: F): void {
    if (this.value.playing) this.queue.push(frame);
    else this.patch({ playing: frame });
  }

  finish(frame: F): void {
    if (this.value.playing !== frame) return;
    const history = this.value.history.concat(frame.events);
    this.set({ shown: frame, playing: this.queue.shift() ?? null, history });
  }

  /** Goes straight to a frame, dropping whatever was waiting. */
  jump(shown: F, history: unknown[]): void {
    this.queue = [];
    this.set({ shown, playing: null, history });
  }
}
