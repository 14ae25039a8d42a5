// What your own commands and ticks will do to your board. Score, attacks and garbage are left to the server.
import type { BoardView, Locked, Physics, PieceView } from "../wire";
import { bottomOf, spawn, Well } from "./well";

/** A lock, with the rows that it filled, counted up from the floor. */
export type Landing = Omit<Locked, "type" | "unit"> & { filled: number[] };

export const gravityAt = ({ gravity }: Physics, level: number): number =>
  gravity[Math.min(level, gravity.length - 1)] ?? 0;

/** `board.piece` is null once it has topped out, or has outrun its previews. */
export class Prediction {
  board: BoardView;
  /** The locks so far, for whoever shows them to take. */
  landings: Landing[] = [];

  constructor(
    private physics: Physics,
    board: BoardView,
  ) {
    this.board = board;
  }

  runTo(tick: number): void {
    while (this.board.piece && this.board.tick < tick) {
      const { piece, locks } = this.well.tick(this.board.piece, gravityAt(this.physics, this.board.level));
      this.change({ piece, tick: this.board.tick + 1 });
      if (locks) this.lock(piece, 0);
    }
  }

  /** Returns whether it changed anything. */
  perform(verb: string): boolean {
    const { board, well } = this;
    const { piece } = board;
    if (!piece) return false;
    if (verb === "left" || verb === "right" || verb === "cw" || verb === "ccw") {
      this.steer(piece, verb === "cw" || verb === "ccw", verb === "right" || verb === "cw");
    } else if (verb === "down") {
      const lowered = well.lower(piece);
      if (lowered) this.change({ piece: lowered });
    } else if (verb === "drop") {
      const landed = well.landing(piece);
      this.lock(landed, piece.y - landed.y);
    } else if (verb === "hold" && !board.swapped) {
      this.bring(board.hold ?? this.deal());
      this.change({ hold: piece.kind, swapped: true });
    }
    return this.board !== board;
  }

  private get well(): Well {
    return new Well(this.physics, this.board.rows);
  }

  private change(changes: Partial<BoardView>): void {
    this.board = { ...this.board, ...changes };
  }

  private steer(piece: PieceView, turning: boolean, rightwards: boolean): void {
    const { tick, moved, stiffness, mirrored } = this.board;
    if (tick - moved < stiffness) return;
    const right = rightwards !== mirrored;
    const steered = turning ? this.well.rotate(piece, right) : this.well.shift(piece, right ? 1 : -1);
    if (steered) this.change({ piece: steered, moved: tick });
  }

  private lock(piece: PieceView, dropped: number): void {
    const placed = this.well.place(piece);
    const out = bottomOf(this.physics, piece) >= this.physics.rows;
    const filled = out ? [] : placed.filled;
    const lines = this.board.lines + filled.length;
    this.change({
      rows: placed.rows.filter((_, row) => !filled.includes(row)),
      piece: null,
      pieces: this.board.pieces + 1,
      lines,
      level: Math.floor(lines / this.physics.lines_per_level),
    });
    const { kind, x, y, turn } = piece;
    this.landings.push({ number: this.board.pieces, kind, x, y, turn, dropped, filled });
    if (!out) this.bring(this.deal());
  }

  private deal(): number | undefined {
    const [kind, ...next] = this.board.next;
    this.change({ next });
    return kind;
  }

  private bring(kind: number | undefined): void {
    const piece = kind === undefined ? null : spawn(this.physics, kind);
    this.change({ piece: piece && this.well.fits(piece) ? piece : null, swapped: false });
  }
}
