// A slow lament in D minor, over a falling bass. Drums and bowed strings join a fight, and horns a boss.
import type { Instrument, Score } from "../../../stage/music/score";
import { type Chord, figured } from "./harmony";

const PROGRESSION: Chord[] = [
  ["D2", "A3", "D4", "F4"],
  ["C2", "A3", "C4", "F4"],
  ["Bb1", "Bb3", "D4", "F4"],
  ["A1", "A3", "C#4", "E4"],
  ["G2", "Bb3", "D4", "G4"],
  ["F2", "A3", "D4", "F4"],
  ["Eb2", "Bb3", "Eb4", "G4"],
  ["A1", "A3", "C#4", "E4"],
  ["D2", "A3", "D4", "F4"],
  ["F2", "A3", "C4", "F4"],
  ["C2", "G3", "C4", "E4"],
  ["G2", "G3", "Bb3", "D4"],
  ["Bb1", "Bb3", "D4", "F4"],
  ["G1", "Bb3", "D4", "G4"],
  ["A1", "A3", "D4", "E4"],
  ["A1", "A3", "C#4", "E4"],
];

const MOTIF = [
  "A4 - - D5 F5 - E5 D5",
  "C5 - - - A4 - . .",
  "F4 - - Bb4 D5 - C5 Bb4",
  "A4 - - - . . . .",
  "G4 - - Bb4 D5 - G5 -",
  "F5 - - E5 D5 - A4 -",
  "Bb4 - - Eb5 G5 - F5 Eb5",
  "C#5 - - - . . . .",
  "A4 - - D5 F5 - G5 -",
  "A5 - - - F5 - . .",
  "G5 - - F5 E5 - C5 -",
  "D5 - - - . . . .",
  "F5 - - D5 Bb4 - D5 -",
  "G5 - - D5 Bb4 - G4 -",
  "A4 - D5 - E5 - - -",
  "C#5 - - - . . . .",
];

const CHOIR: Instrument = {
  wave: "sawtooth",
  partials: [
    [0.997, 0.5],
    [1.003, 0.5],
  ],
  attack: 1.2,
  release: 2.4,
  cutoff: 620,
};
const BASS: Instrument = {
  wave: "triangle",
  partials: [
    [1, 1],
    [2, 0.5],
  ],
  attack: 0.25,
  release: 0.8,
  cutoff: 420,
};
const HARP: Instrument = { wave: "triangle", attack: 0.006, ring: 2.2, cutoff: 1600 };
const BELL: Instrument = {
  wave: "sine",
  partials: [
    [1, 1],
    [2, 0.3],
    [3.01, 0.1],
  ],
  attack: 0.008,
  ring: 4,
};
const BOWS: Instrument = {
  wave: "sawtooth",
  partials: [
    [1, 0.6],
    [1.005, 0.4],
  ],
  attack: 0.02,
  ring: 0.7,
  cutoff: 900,
};
const DRUM: Instrument = { wave: "sine", attack: 0.003, ring: 0.8, drop: 2.2 };
const RATTLE: Instrument = { wave: "noise", attack: 0.002, ring: 0.25 };
const HORN: Instrument = { wave: "sawtooth", attack: 0.12, release: 0.4, cutoff: 1100 };

export const dirge: Score = {
  tempo: 68,
  parts: [
    { instrument: CHOIR, volume: 0.02, from: 0, bars: figured(PROGRESSION, "1+2+3") },
    { instrument: BASS, volume: 0.035, from: 0, bars: figured(PROGRESSION, "0") },
    { instrument: HARP, volume: 0.04, from: 0, pan: -0.4, bars: figured(PROGRESSION, "0' 1 2 3 . 2 1 .") },
    { instrument: BELL, volume: 0.045, from: 0, pan: 0.25, bars: MOTIF },
    {
      instrument: BOWS,
      volume: 0.075,
      from: 1,
      pan: 0.3,
      bars: figured(PROGRESSION, "0' . 0' 0' 1 . 0' . 0' . 0' 0' 2 . 1 ."),
    },
    { instrument: DRUM, volume: 0.13, from: 1, bars: ["D2 . . D2 A1 . . .", "D2 . . D2 A1 . A1 A1"] },
    {
      instrument: HORN,
      volume: 0.03,
      from: 2,
      pan: -0.25,
      bars: figured(PROGRESSION, "0'+1 - - 0'+1 0'+2 - 0'+3 -"),
    },
    { instrument: RATTLE, volume: 0.13, from: 2, bars: [". . A6 . . . A6 A6 . . A6 . . A6 A6 A6"] },
    { instrument: DRUM, volume: 0.08, from: 2, pan: -0.3, bars: [". A2 A2 . . A2 D3 A2"] },
  ],
};
