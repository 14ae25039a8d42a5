// Plays a score round and round, handing its notes to the synthesiser a little ahead of time.
import { notesBetween, type Score } from "./score";
import { Synth } from "./synth";

const AHEAD_SECONDS = 0.7;
const WAKE_MS = 200;
const FADE_SECONDS = 0.5;

export class Sequencer {
  private context = new AudioContext({ latencyHint: "playback" });
  private synth = new Synth(this.context);
  private origin = this.context.currentTime + 0.1;
  private written = 0;
  private timer = setInterval(() => this.write(), WAKE_MS);

  constructor(
    readonly piece: Score,
    public intensity: number,
  ) {
    this.write();
  }

  /** Some browsers hold a context back until it is resumed during a gesture. */
  wake(): void {
    if (this.context.state !== "running") this.context.resume().catch(() => undefined);
  }

  stop(): void {
    clearInterval(this.timer);
    this.synth.master.gain.setTargetAtTime(0, this.context.currentTime, FADE_SECONDS / 6);
    setTimeout(() => void this.context.close(), FADE_SECONDS * 1000);
  }

  private write(): void {
    const now = this.context.currentTime - this.origin;
    // Notes missed while the page was busy are dropped, not played in a heap.
    const start = Math.max(this.written, now);
    this.written = now + AHEAD_SECONDS;
    for (const note of notesBetween(this.piece, start, this.written, this.intensity))
      this.synth.play(note, this.origin);
  }
}
