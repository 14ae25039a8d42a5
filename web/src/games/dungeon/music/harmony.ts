// Writes accompaniments from a progression, so that they can't clash with it.

/** A bar's bass note, then its three upper voices from low to high. */
export type Chord = readonly [bass: string, low: string, middle: string, high: string];

const raised = (note: string, octaves: number) =>
  note.replace(/\d/, (octave) => `${Number(octave) + octaves}`);

/** In a pattern, 0 to 3 are the chord's notes, and each `'` after one lifts it an octave. */
export const figured = (progression: Chord[], pattern: string): string[] =>
  progression.map((chord) =>
    pattern.replace(/(\d)('*)/g, (_, voice, lifts) => raised(chord[Number(voice)] ?? "", lifts.length)),
  );
