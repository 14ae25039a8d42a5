// Reading a score.
import { expect, test } from "vitest";
import { notesBetween, notesIn, pitchOf, type Score } from "./score";

const instrument = { wave: "sine", attack: 0 } as const;
const scoreOf = (...parts: string[][]): Score => ({
  tempo: 60,
  parts: parts.map((bars, from) => ({ instrument, volume: 1, from, bars })),
});

test("notes are named with sharps and flats", () => {
  expect([pitchOf("A4"), pitchOf("A2")]).toEqual([440, 110]);
  expect(pitchOf("C4")).toBeCloseTo(261.63, 2);
  expect(pitchOf("Bb3")).toBe(pitchOf("A#3"));
  expect(() => pitchOf("H2")).toThrow("isn't a note");
});

test("a bar's words share it, with holds, rests and chords", () => {
  const notes = notesIn(scoreOf(["A4 - . A2+A3"]), 1).map(({ at, length, pitch }) => [at, length, pitch]);
  expect(notes).toEqual([
    [4, 2, 440],
    [7, 1, 110],
    [7, 1, 220],
  ]);
});

test("windows that meet play each note once, through the repeat", () => {
  const score = scoreOf(["A4 A4", "A3"]);
  const heard = [
    [0, 2],
    [2, 2.5],
    [2.5, 9],
  ].flatMap(([start = 0, end = 0]) => notesBetween(score, start, end, 0));
  expect(heard.map(({ at }) => at)).toEqual([0, 2, 4, 8]);
});

test("a part joins at its intensity", () => {
  const score = scoreOf(["A4"], ["A3"], ["A2"]);
  expect([0, 1, 2].map((intensity) => notesBetween(score, 0, 4, intensity).length)).toEqual([1, 2, 3]);
});
