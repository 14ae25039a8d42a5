// How a looping piece of music is written down, and the notes that it comes to.

export interface Instrument {
  /** For noise, the note sets the middle of its band. */
  wave: OscillatorType | "noise";
  /** Tones sounded together, as multiples of the pitch, each with its loudness. */
  partials?: (readonly [ratio: number, level: number])[];
  /** In seconds. With `ring` the note is struck, and dies away over that time whatever its length. */
  attack: number;
  ring?: number;
  release?: number;
  /** Of a low-pass filter, in Hz. */
  cutoff?: number;
  /** The pitch starts this many times higher and falls at once, as a drum's does. */
  drop?: number;
}

export interface Part {
  instrument: Instrument;
  volume: number;
  /** The least intensity at which it plays. */
  from: number;
  /** From -1 on the left to 1 on the right. */
  pan?: number;
  /** A bar's words share it equally: a note (`F#3`), a chord (`D3+A3`), `-` to hold or `.` to rest. */
  bars: string[];
}

/** Bars have four beats. Each part repeats its own bars. */
export interface Score {
  tempo: number;
  parts: Part[];
}

/** Times are in seconds. */
export interface Note {
  part: Part;
  at: number;
  length: number;
  pitch: number;
}

const SEMITONES = "C D EF G A B";

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" isn't a note`);
  const semitone = SEMITONES.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b");
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

export const barLength = ({ tempo }: Score): number => 240 / tempo;

/** The notes of a bar, counted from 0 and on through the repeats. */
export function notesIn(score: Score, bar: number): Note[] {
  const span = barLength(score);
  return score.parts.flatMap((part) => {
    const words = (part.bars[bar % part.bars.length] ?? ".").split(" ");
    const step = span / words.length;
    return words.flatMap((word, index) => {
      if (word === "-" || word === ".") return [];
      let steps = 1;
      while (words[index + steps] === "-") steps++;
      const timing = { at: bar * span + index * step, length: steps * step };
      return word.split("+").map((name) => ({ part, ...timing, pitch: pitchOf(name) }));
    });
  });
}

/** The notes that begin from `start` up to, but not at, `end`. */
export function notesBetween(score: Score, start: number, end: number, intensity: number): Note[] {
  const span = barLength(score);
  const notes = [];
  for (let bar = Math.floor(start / span); bar * span < end; bar++) notes.push(...notesIn(score, bar));
  return notes.filter(({ part, at }) => at >= start && at < end && part.from <= intensity);
}
