// Plays ZzFX sounds and recordings. The synthesiser loads on first use, since browsers allow no audio before a click.
import type { Sound } from "./staging";

const REPEAT_GAP_MS = 70;
const samples = new WeakMap<Sound, number[]>();
const lastPlayed = new Map<Sound | string, number>();
const recordings = new Map<string, HTMLAudioElement>();

async function synthesise(sound: Sound): Promise<void> {
  const { ZZFX } = await import("zzfx");
  if (ZZFX.audioContext.state === "suspended") void ZZFX.audioContext.resume();
  const built = samples.get(sound) ?? ZZFX.buildSamples(...sound);
  samples.set(sound, built);
  ZZFX.playSamples([built], 0.8, 0.94 + Math.random() * 0.12);
}

function replay(url: string): Promise<void> {
  const audio = recordings.get(url) ?? new Audio(url);
  recordings.set(url, Object.assign(audio, { currentTime: 0, volume: 0.6 }));
  return audio.play();
}

export const speaker = {
  enabled: true,

  /** A recording is given as its URL. */
  play(sound: Sound | string | undefined): void {
    if (!sound || !speaker.enabled || navigator.userActivation?.hasBeenActive === false) return;
    const now = performance.now();
    if (now - (lastPlayed.get(sound) ?? -REPEAT_GAP_MS) < REPEAT_GAP_MS) return;
    lastPlayed.set(sound, now);
    // A machine with no audio plays on in silence.
    (typeof sound === "string" ? replay(sound) : synthesise(sound)).catch(() => undefined);
  },
};
