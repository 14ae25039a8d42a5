// Paints a well, and the pieces that wait beside it. `size` is a cell's, in device pixels.
import type { Pen } from "../../../stage/brush";
import { drawGlow } from "../../../stage/glow";
import { cellsOf, EMPTY, GARBAGE, kindOf, type Pose, Well } from "../play/well";
import type { BoardView, Physics } from "../wire";
import { type Finish, tile } from "./tiles";

const GREY = "#8a8a96";
const SPENT = "#4a4266";

export const colorOf = (physics: Physics, kind: number): string => physics.pieces[kind]?.color ?? GREY;

/** The rows drawn: the well's, and those above it in which pieces spawn. */
export const rowsShown = (physics: Physics): number =>
  Math.max(
    physics.rows + 1,
    ...physics.pieces.flatMap(({ y, cells }) => (cells[0] ?? []).map(([, up = 0]) => y + up + 1)),
  );

export function paintWell(pen: Pen, physics: Physics, board: BoardView, size: number): void {
  const { width, height } = pen.canvas;
  const put = (x: number, y: number, color: string, finish: Finish) =>
    pen.drawImage(tile(color, size, finish), x * size, height - (y + 1) * size);
  const lay = (pose: Pose, color: string, finish: Finish) => {
    for (const [x, y] of cellsOf(physics, pose)) put(x, y, color, finish);
  };
  pen.clearRect(0, 0, width, height);
  const beaten = (board.place ?? 0) > 1;
  for (const [y, row] of board.rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (letter === GARBAGE) put(x, y, beaten ? SPENT : GREY, "garbage");
      else if (letter !== EMPTY) put(x, y, beaten ? SPENT : colorOf(physics, kindOf(letter)), "solid");
    }
  }

  const { piece } = board;
  if (!piece) return;
  const color = colorOf(physics, piece.kind);
  lay(new Well(physics, board.rows).landing(piece), color, "ghost");
  pen.globalAlpha = 0.3;
  for (const [x, y] of cellsOf(physics, piece))
    drawGlow(pen, { x: (x + 0.5) * size, y: height - (y + 0.5) * size }, size * 1.3, color);
  pen.globalAlpha = 1;
  lay(piece, color, "lit");
  // It whitens as its lock delay runs out.
  pen.globalAlpha = (0.6 * piece.rest) / physics.lock_delay;
  if (piece.rest) lay(piece, "#ffffff", "lit");
  pen.globalAlpha = 1;
}

/** Each piece is centred in its own share of the canvas's height. */
export function paintPieces(
  pen: Pen,
  physics: Physics,
  kinds: number[],
  slots: number,
  spent: boolean,
): void {
  const { width, height } = pen.canvas;
  const widest = Math.max(
    4,
    ...physics.pieces.map(({ cells }) => Math.max(...(cells[0] ?? []).map(([x = 0]) => x + 1))),
  );
  const size = Math.max(1, Math.floor(Math.min(width / (widest + 0.6), height / slots / 2.6)));
  pen.clearRect(0, 0, width, height);
  for (const [slot, kind] of kinds.slice(0, slots).entries()) {
    const cells = cellsOf(physics, { kind, x: 0, y: 0, turn: 0 });
    const middle = (axis: 0 | 1) => {
      const places = cells.map((cell) => cell[axis]);
      return (Math.min(...places) + Math.max(...places)) / 2;
    };
    const left = Math.round(width / 2 - (middle(0) + 0.5) * size);
    const top = Math.round(((slot + 0.5) * height) / slots + (middle(1) - 0.5) * size);
    const block = tile(spent ? SPENT : colorOf(physics, kind), size, "solid");
    for (const [x, y] of cells) pen.drawImage(block, left + x * size, top - y * size);
  }
}
