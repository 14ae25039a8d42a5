// Plays ZzFX sounds. The synthesiser loads on first use, since browsers allow no audio before a click.
import type { Sound } from "./staging";

const REPEAT_GAP_MS = 70;
const samples = new WeakMap<Sound, number[]>();
const lastPlayed = new WeakMap<Sound, number>();

async function synthesise(sound: Sound): Promise<void> {
  const { ZZFX } = await import("zzfx");
  if (ZZFX.audioContext.state === "suspended") void ZZFX.audioContext.resume();
  const built = samples.get(sound) ?? ZZFX.buildSamples(...sound);
  samples.set(sound, built);
  ZZFX.playSamples([built], 0.8, 0.94 + Math.random() * 0.12);
}

export const speaker = {
  enabled: true,

  play(sound: Sound | undefined): void {
    if (!sound || !speaker.enabled || navigator.userActivation?.hasBeenActive === false) return;
    const now = performance.now();
    if (now - (lastPlayed.get(sound) ?? -REPEAT_GAP_MS) < REPEAT_GAP_MS) return;
    lastPlayed.set(sound, now);
    // A machine with no audio plays on in silence.
    synthesise(sound).catch(() => undefined);
  },
};
