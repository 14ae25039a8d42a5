// A drifting sequence in E minor. A kick and a driving bass join a fight, and an alarm of arpeggios a boss.
import type { Instrument, Score } from "../../../stage/music/score";
import { type Chord, figured } from "./harmony";

const PROGRESSION: Chord[] = [
  ["E2", "G3", "B3", "E4"],
  ["E2", "G3", "B3", "F#4"],
  ["C2", "G3", "B3", "E4"],
  ["C2", "G3", "C4", "E4"],
  ["A1", "A3", "C4", "E4"],
  ["A1", "G3", "C4", "E4"],
  ["B1", "F#3", "B3", "E4"],
  ["B1", "F#3", "B3", "D4"],
  ["E2", "G3", "B3", "E4"],
  ["G2", "G3", "B3", "D4"],
  ["D2", "F#3", "A3", "D4"],
  ["A1", "A3", "C#4", "E4"],
  ["C2", "G3", "C4", "E4"],
  ["D2", "A3", "D4", "F#4"],
  ["B1", "F#3", "B3", "E4"],
  ["B1", "F#3", "B3", "D#4"],
];

const MOTIF = [
  "B4 - - E5 - - F#5 -",
  "G5 - - F#5 - - . .",
  "B4 - - E5 - - G5 -",
  "E5 - - - . . . .",
  "A4 - - C5 - - E5 -",
  "G5 - - E5 - - . .",
  "F#5 - - E5 - - B4 -",
  "D5 - - - . . . .",
  "B4 - - E5 - - G5 -",
  "B5 - - G5 - - . .",
  "A5 - - F#5 - - D5 -",
  "E5 - - C#5 - - . .",
  "C5 - - E5 - - G5 -",
  "A5 - - F#5 - - D5 -",
  "E5 - - - F#5 - - -",
  "D#5 - - - . . . .",
];

const PAD: Instrument = {
  wave: "sawtooth",
  partials: [
    [0.995, 0.5],
    [1.005, 0.5],
  ],
  attack: 0.9,
  release: 1.8,
  cutoff: 800,
};
const SUB: Instrument = {
  wave: "triangle",
  partials: [
    [1, 1],
    [2, 0.4],
  ],
  attack: 0.02,
  ring: 1.8,
  cutoff: 400,
};
const BLIP: Instrument = { wave: "square", attack: 0.004, ring: 0.4, cutoff: 1300 };
const GLASS: Instrument = {
  wave: "sine",
  partials: [
    [1, 1],
    [2.002, 0.2],
  ],
  attack: 0.05,
  release: 0.9,
};
const DRIVE: Instrument = { wave: "sawtooth", attack: 0.005, ring: 0.45, cutoff: 650 };
const KICK: Instrument = { wave: "sine", attack: 0.002, ring: 0.45, drop: 3 };
const HAT: Instrument = { wave: "noise", attack: 0.001, ring: 0.1 };
const SNARE: Instrument = { wave: "noise", attack: 0.002, ring: 0.35 };
const ALARM: Instrument = { wave: "sawtooth", attack: 0.004, ring: 0.4, cutoff: 2600 };

export const pulse: Score = {
  tempo: 100,
  parts: [
    { instrument: PAD, volume: 0.02, from: 0, bars: figured(PROGRESSION, "1+2+3") },
    { instrument: SUB, volume: 0.08, from: 0, bars: figured(PROGRESSION, "0 . . 0 . . 0 .") },
    { instrument: BLIP, volume: 0.025, from: 0, pan: -0.45, bars: figured(PROGRESSION, "1 3 2 1' 3 2 3 2'") },
    { instrument: GLASS, volume: 0.022, from: 0, pan: 0.25, bars: MOTIF },
    {
      instrument: DRIVE,
      volume: 0.08,
      from: 1,
      bars: figured(PROGRESSION, "0 . 0' 0 . 0 0' . 0 . 0' 0 . 0 0' 0'"),
    },
    { instrument: KICK, volume: 0.14, from: 1, bars: ["G1 G1 G1 G1"] },
    { instrument: HAT, volume: 0.07, from: 1, pan: 0.35, bars: [". A8 . A8 . A8 . A8"] },
    { instrument: SNARE, volume: 0.2, from: 2, bars: [". A6 . A6", ". . A6 . . . A6 A6"] },
    {
      instrument: ALARM,
      volume: 0.045,
      from: 2,
      pan: 0.45,
      bars: figured(PROGRESSION, "3' 2' 1' 3' 2' 1' 3' 2' 3' 2' 1' 3' 2' 1' 2' 3'"),
    },
  ],
};
