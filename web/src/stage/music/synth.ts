// Turns notes into sound, in a live or an offline audio context.
import type { Note } from "./score";

const HALL_SECONDS = 2.2;
const HALL_SHARE = 0.55;
const DROP_SECONDS = 0.09;
/** A fade is inaudible after this many of its time constants. */
const FADED = 6;

function noise(context: BaseAudioContext, seconds: number, shape: (t: number) => number): AudioBuffer {
  const buffer = context.createBuffer(2, Math.round(context.sampleRate * seconds), context.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < samples.length; at++)
      samples[at] = (Math.random() * 2 - 1) * shape(at / samples.length);
  }
  return buffer;
}

export class Synth {
  readonly master: GainNode;
  private input: GainNode;
  private hiss: AudioBuffer;

  constructor(private context: BaseAudioContext) {
    this.master = new GainNode(context);
    this.input = new GainNode(context);
    this.hiss = noise(context, 1, () => 1);
    const hall = new ConvolverNode(context, { buffer: noise(context, HALL_SECONDS, (t) => (1 - t) ** 3) });
    this.input.connect(this.master).connect(context.destination);
    this.input
      .connect(hall)
      .connect(new GainNode(context, { gain: HALL_SHARE }))
      .connect(this.master);
  }

  /** `origin` is the context's time at which the piece began. */
  play({ part, at, length, pitch }: Note, origin: number): void {
    const { attack, ring, release = 0.1, cutoff = 12_000, partials = [[1, 1]] } = part.instrument;
    const start = origin + at;
    const fall = start + (ring ? attack : Math.max(attack, length));
    const tail = ring ?? release;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(part.volume, start + attack);
    envelope.gain.setTargetAtTime(0, fall, tail / FADED);
    envelope
      .connect(new BiquadFilterNode(this.context, { frequency: cutoff }))
      .connect(new StereoPannerNode(this.context, { pan: part.pan ?? 0 }))
      .connect(this.input);
    for (const [ratio, gain] of partials) {
      const level = new GainNode(this.context, { gain });
      level.connect(envelope);
      const source = this.source(part.instrument, pitch * ratio, start, level);
      source.start(start);
      source.stop(fall + tail);
    }
  }

  private source(
    { wave, drop }: Note["part"]["instrument"],
    frequency: number,
    start: number,
    into: AudioNode,
  ): AudioScheduledSourceNode {
    if (wave === "noise") {
      const hiss = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
      hiss.connect(new BiquadFilterNode(this.context, { type: "bandpass", frequency })).connect(into);
      return hiss;
    }
    const tone = new OscillatorNode(this.context, { type: wave, frequency });
    if (drop) {
      tone.frequency.setValueAtTime(frequency * drop, start);
      tone.frequency.exponentialRampToValueAtTime(frequency, start + DROP_SECONDS);
    }
    tone.connect(into);
    return tone;
  }
}
