// A night drive in A minor. Drums and a tune join in play, and a racing arpeggio when the stack is high.
import { useEffect } from "preact/hooks";
import { jukebox } from "../../stage/music/jukebox";
import type { Instrument, Score } from "../../stage/music/score";

const CHORDS = [
  "A C4 E4 A4",
  "F C4 F4 A4",
  "C C4 E4 G4",
  "G B3 D4 G4",
  "A C4 E4 A4",
  "F C4 F4 A4",
  "D D4 F4 A4",
  "E B3 E4 G#4",
];
const TUNE = [
  "E5 - . A5 - G5 E5 .",
  "C5 - - . A4 C5 D5 .",
  "E5 - . G5 - E5 C5 .",
  "D5 - - - . . B4 D5",
  "E5 - . A5 - B5 C6 .",
  "A5 - - . F5 A5 G5 .",
  "F5 - . D5 - F5 A5 .",
  "G#5 - - E5 - - . .",
];

/** In a pattern, `r` is the chord's root before its octave, and `x`, `y` and `z` are its voices. */
const over = (pattern: string): string[] =>
  CHORDS.map((chord) =>
    pattern.replace(/[rxyz]/g, (voice) => chord.split(" ")["rxyz".indexOf(voice)] ?? "."),
  );

const PAD: Instrument = { wave: "sawtooth", attack: 0.4, release: 0.9, cutoff: 900 };
const BASS: Instrument = { wave: "sawtooth", attack: 0.004, ring: 0.4, cutoff: 600 };
const LEAD: Instrument = { wave: "square", attack: 0.01, release: 0.25, cutoff: 1900 };
const PLUCK: Instrument = { wave: "triangle", attack: 0.003, ring: 0.3 };
const KICK: Instrument = { wave: "sine", attack: 0.002, ring: 0.4, drop: 3 };
const HISS: Instrument = { wave: "noise", attack: 0.001, ring: 0.12 };

export const NIGHT_DRIVE: Score = {
  tempo: 124,
  parts: [
    { instrument: PAD, volume: 0.014, from: 0, bars: over("x+y+z") },
    { instrument: BASS, volume: 0.06, from: 0, bars: over("r2 r2 r3 r2 r2 r3 r2 r3") },
    { instrument: KICK, volume: 0.12, from: 1, bars: ["A1 A1 A1 A1"] },
    { instrument: HISS, volume: 0.06, from: 1, pan: 0.3, bars: [". A8 . A8 . A8 . A8"] },
    { instrument: LEAD, volume: 0.016, from: 1, pan: -0.2, bars: [...TUNE, ...TUNE.map(() => ".")] },
    { instrument: HISS, volume: 0.18, from: 2, bars: [". A6 . A6"] },
    { instrument: PLUCK, volume: 0.06, from: 2, pan: 0.4, bars: over("z y x y z y x y z y x y z x y z") },
  ],
};

const INTENSITY = { calm: 0, play: 1, danger: 2 };

export function useMusic(mood: keyof typeof INTENSITY): void {
  useEffect(() => jukebox.request(NIGHT_DRIVE, INTENSITY[mood]), [mood]);
}
