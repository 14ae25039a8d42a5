// Moving a piece over a stack: `well.py` again, held to it by shared test vectors. Nothing here mutates.
import type { Physics, PieceEntry, PieceView } from "../wire";

export const EMPTY = ".";
export const GARBAGE = "#";
const FIRST_LETTER = 97;

export type Pose = Pick<PieceView, "kind" | "x" | "y" | "turn">;
export type Cell = readonly [x: number, y: number];

export const kindOf = (letter: string): number => letter.charCodeAt(0) - FIRST_LETTER;

export function cellsOf(physics: Physics, { kind, x, y, turn }: Pose): Cell[] {
  return (physics.pieces[kind]?.cells[turn] ?? []).map(([across = 0, up = 0]) => [x + across, y + up]);
}

export const bottomOf = (physics: Physics, pose: Pose): number =>
  Math.min(...cellsOf(physics, pose).map(([, y]) => y));

export function spawn(physics: Physics, kind: number): PieceView {
  const { x, y } = physics.pieces[kind] as PieceEntry;
  const pose = { kind, x, y, turn: 0 };
  return { ...pose, fall: 0, rest: 0, renewals: 0, lowest: bottomOf(physics, pose) };
}

export class Well {
  constructor(
    private physics: Physics,
    private rows: string[],
  ) {}

  fits(pose: Pose): boolean {
    const { columns, rows, buffer } = this.physics;
    const cells = cellsOf(this.physics, pose);
    const isFree = ([x, y]: Cell) =>
      x >= 0 && x < columns && y >= 0 && y < rows + buffer && (this.rows[y]?.[x] ?? EMPTY) === EMPTY;
    return cells.length > 0 && cells.every(isFree);
  }

  isGrounded(pose: Pose): boolean {
    return !this.fits({ ...pose, y: pose.y - 1 });
  }

  landing<P extends Pose>(pose: P): P {
    const landed = { ...pose };
    while (!this.isGrounded(landed)) landed.y--;
    return landed;
  }

  /** The rows with the piece in them, and those that it fills, lowest first. */
  place(pose: Pose): { rows: string[]; filled: number[] } {
    const rows = [...this.rows];
    const filled = [];
    for (const [x, y] of cellsOf(this.physics, pose)) {
      while (rows.length <= y) rows.push(EMPTY.repeat(this.physics.columns));
      const row = rows[y] as string;
      rows[y] = row.slice(0, x) + String.fromCharCode(FIRST_LETTER + pose.kind) + row.slice(x + 1);
      if (!rows[y].includes(EMPTY)) filled.push(y);
    }
    return { rows, filled: filled.sort((a, b) => a - b) };
  }

  /** This, `rotate` and `lower` return null if the piece can't go. */
  shift(piece: PieceView, step: number): PieceView | null {
    return this.go(piece, piece.turn, step, 0);
  }

  rotate(piece: PieceView, clockwise: boolean): PieceView | null {
    const turn = (piece.turn + (clockwise ? 1 : 3)) & 3;
    const kicks = this.physics.pieces[piece.kind]?.kicks[2 * piece.turn + (clockwise ? 0 : 1)] ?? [];
    for (const [across = 0, up = 0] of kicks) {
      const turned = (up <= 0 || piece.renewals < this.physics.renewals) && this.go(piece, turn, across, up);
      if (turned) return turned;
    }
    return null;
  }

  lower(piece: PieceView): PieceView | null {
    return this.isGrounded(piece) ? null : this.reach({ ...piece, y: piece.y - 1, fall: 0 });
  }

  tick(piece: PieceView, gravity: number): { piece: PieceView; locks: boolean } {
    const { row, lock_delay } = this.physics;
    if (this.isGrounded(piece))
      return { piece: { ...piece, fall: 0, rest: piece.rest + 1 }, locks: piece.rest + 1 >= lock_delay };
    let fallen = { ...piece, fall: piece.fall + gravity };
    while (fallen.fall >= row && !this.isGrounded(fallen))
      fallen = this.reach({ ...fallen, y: fallen.y - 1, fall: fallen.fall - row });
    return { piece: fallen, locks: false };
  }

  private go(piece: PieceView, turn: number, across: number, up: number): PieceView | null {
    const moved = { ...piece, turn, x: piece.x + across, y: piece.y + up };
    if (!this.fits(moved)) return null;
    const touching = up > 0 || piece.rest > 0 || this.isGrounded(piece);
    const renews = touching && piece.renewals < this.physics.renewals;
    return this.reach(renews ? { ...moved, renewals: piece.renewals + 1, rest: 0 } : moved);
  }

  private reach(piece: PieceView): PieceView {
    const bottom = bottomOf(this.physics, piece);
    return bottom < piece.lowest ? { ...piece, lowest: bottom, renewals: 0, rest: 0 } : piece;
  }
}
