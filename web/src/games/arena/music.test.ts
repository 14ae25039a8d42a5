// The score is well written down.
import { expect, test } from "vitest";
import { notesIn } from "../../stage/music/score";
import { WAR_DANCE } from "./music";

test("every bar's words are notes", () => {
  for (let bar = 0; bar < 16; bar++) expect(notesIn(WAR_DANCE, bar).length).toBeGreaterThan(0);
});
