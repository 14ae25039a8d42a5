// The score is well formed.
import { expect, test } from "vitest";
import { notesIn } from "../../stage/music/score";
import { NIGHT_DRIVE } from "./music";

test("every bar has notes, and all of them can be heard", () => {
  for (let bar = 0; bar < 16; bar++) {
    const pitches = notesIn(NIGHT_DRIVE, bar).map(({ pitch }) => pitch);
    expect(pitches.length).toBeGreaterThan(0);
    expect(Math.min(...pitches)).toBeGreaterThan(40);
  }
});
