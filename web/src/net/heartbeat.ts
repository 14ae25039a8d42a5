// Notices a link that is open but carries nothing. Any reply shows that it works, so a busy one needs no beats.
import { Store } from "./store";

/** Looks are counted, not timed, so that a page that has itself been frozen doesn't blame the link. */
const LOOK_MS = 300;
const BEAT_AT_LOOK = 5;
const STALLED_AT_LOOK = 9;

export class Heartbeat {
  private stalled = new Store(false);
  private looks = 0;
  private watchers = 0;
  private timer?: ReturnType<typeof setInterval>;

  /** `beat` asks the server for a reply. */
  constructor(private beat: () => void) {}

  heard(): void {
    this.looks = 0;
    if (this.stalled.value) this.stalled.set(false);
  }

  /** It beats only while it is watched and the page can be seen. Returns the function that stops watching. */
  watch(onChange: (stalled: boolean) => void): () => void {
    if (this.watchers++ === 0) this.timer = setInterval(() => this.look(), LOOK_MS);
    if (this.stalled.value) onChange(true);
    const stop = this.stalled.watch(() => onChange(this.stalled.value));
    let watching = true;
    return () => {
      stop();
      if (watching && --this.watchers === 0) {
        clearInterval(this.timer);
        this.heard();
      }
      watching = false;
    };
  }

  private look(): void {
    if (document.hidden) return;
    this.looks++;
    if (this.looks === BEAT_AT_LOOK) this.beat();
    if (this.looks === STALLED_AT_LOOK) this.stalled.set(true);
  }
}
