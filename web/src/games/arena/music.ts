// A war dance in D Dorian. Drums and a pipe join for the fight, and a racing lute when the ring closes.
import { useEffect } from "preact/hooks";
import { jukebox } from "../../stage/music/jukebox";
import type { Instrument, Score } from "../../stage/music/score";

const DRONE: Instrument = { wave: "sawtooth", attack: 0.5, release: 0.9, cutoff: 600 };
const LUTE: Instrument = { wave: "triangle", attack: 0.003, ring: 0.45 };
const PIPE: Instrument = { wave: "triangle", attack: 0.03, release: 0.2, cutoff: 2400 };
const DRUM: Instrument = { wave: "sine", attack: 0.002, ring: 0.45, drop: 2.2 };
const RATTLE: Instrument = { wave: "noise", attack: 0.001, ring: 0.09 };

const PICKING = [
  "D3 A3 D4 A3 F4 A3 D4 A3",
  "C3 G3 C4 G3 E4 G3 C4 G3",
  "G2 G3 B3 G3 D4 G3 B3 G3",
  "A2 A3 C4 A3 E4 A3 C4 E4",
];
const TUNE = [
  "D5 - - A4 D5 E5 F5 -",
  "E5 - C5 - G4 - C5 E5",
  "D5 - B4 - G4 A4 B4 D5",
  "A4 - - - . . A4 C5",
  "D5 - F5 - A5 - G5 F5",
  "G5 - E5 - C5 - E5 G5",
  "B5 - G5 - D5 E5 F5 G5",
  "E5 - - - A4 - . .",
];

export const WAR_DANCE: Score = {
  tempo: 132,
  parts: [
    { instrument: DRONE, volume: 0.016, from: 0, bars: ["D2+A2+D3", "C2+G2+C3", "G2+D3", "A2+E3"] },
    { instrument: LUTE, volume: 0.05, from: 0, pan: -0.3, bars: PICKING },
    { instrument: DRUM, volume: 0.13, from: 1, bars: ["D2 . . D2 . . A2 .", "D2 . . D2 . A2 A2 G2"] },
    { instrument: RATTLE, volume: 0.06, from: 1, pan: 0.3, bars: [". A7 A8 . A7 A8 . A8"] },
    { instrument: PIPE, volume: 0.04, from: 1, pan: 0.2, bars: [...TUNE, ...TUNE.map(() => ".")] },
    {
      instrument: LUTE,
      volume: 0.04,
      from: 2,
      pan: 0.4,
      bars: PICKING.map((bar) => `${bar} ${bar}`.replace(/\d/g, (octave) => `${Number(octave) + 1}`)),
    },
  ],
};

const INTENSITY = { calm: 0, fight: 1, closing: 2 };

export function useMusic(mood: keyof typeof INTENSITY): void {
  useEffect(() => jukebox.request(WAR_DANCE, INTENSITY[mood]), [mood]);
}
