// Plays a list of timed cues. What a cue means is the game's business.

export interface CueSheet<Cue> {
  /** In order of `at`, in ms. */
  cues: (Cue & { at: number })[];
  length: number;
}

export interface Performer<Cue> {
  /** The sheet's ms per real ms, read every frame. Infinity goes straight to the end. */
  rate(): number;
  /** The cues that fell due in one frame. */
  perform(cues: (Cue & { at: number })[], clock: number): void;
  done(): void;
}

/** A slow frame delays the show rather than swallowing part of it. */
export const LONGEST_FRAME_MS = 100;

/** Returns the function that stops it. */
export function play<Cue>({ cues, length }: CueSheet<Cue>, performer: Performer<Cue>): () => void {
  let clock = 0;
  let next = 0;
  let before = performance.now();
  let frame = requestAnimationFrame(function tick(now) {
    const rate = performer.rate();
    clock += Math.max(0, Math.min(LONGEST_FRAME_MS, now - before)) * rate;
    before = now;
    if (rate === Infinity) return performer.done();
    const first = next;
    while ((cues[next]?.at ?? Infinity) <= clock) next++;
    if (next > first) performer.perform(cues.slice(first, next), clock);
    if (clock >= length) return performer.done();
    frame = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(frame);
}
