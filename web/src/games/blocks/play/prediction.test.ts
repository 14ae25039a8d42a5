// The prediction against vectors that the Python rules wrote.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { BoardView, Physics } from "../wire";
import { Prediction } from "./prediction";

interface Vector {
  name: string;
  start: Partial<BoardView>;
  script: string;
  trace: string[];
  rows: string[];
}

const file = new URL("../../../../../tests/games/blocks/movement.json", import.meta.url);
const { physics, blank, vectors } = JSON.parse(readFileSync(file, "utf8")) as {
  physics: Physics;
  blank: BoardView;
  vectors: Vector[];
};

function summary({ piece, pieces, level, hold }: BoardView): string {
  if (!piece) return "out";
  const { kind, x, y, turn, fall, rest, renewals, lowest } = piece;
  return [kind, x, y, turn, fall, rest, renewals, lowest, pieces, level, hold ?? "-"].join(" ");
}

test.each(vectors)("$name", ({ start, script, trace, rows }) => {
  const prediction = new Prediction(physics, { ...blank, ...start });
  const seen = script.split(" ").map((word) => {
    if (Number(word)) prediction.runTo(prediction.board.tick + Number(word));
    else prediction.perform(word);
    return summary(prediction.board);
  });
  expect(seen).toEqual(trace);
  expect(prediction.board.rows).toEqual(rows);
});
