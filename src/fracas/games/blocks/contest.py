"""The boards of a match, and what one can do to another."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.scene import Scene, stat, trigger
from fracas.combat.unit import Unit
from fracas.games.blocks.board import CHOSEN, HIGHEST, LOWEST, Board
from fracas.games.blocks.events import Attacked, Downfall, Rose, Swept, ToppedOut
from fracas.games.blocks.rows import GUARD, ON_ATTACKED, Preset, Rulebook
from fracas.games.blocks.sequence import Sequence
from fracas.games.blocks.well import EMPTY, GARBAGE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

# No attack or queue is larger, whatever a pack's formulas say.
MOST_ROWS: Final = 999


@final
class Contest(Scene):
    """`rng` is for cells and items. The last five fields describe the latest lock, for cells to read."""

    def __init__(
        self, book: Rulebook, preset: Preset, sequence: Sequence, holes: Rng, aims: Rng, rng: Rng
    ) -> None:
        super().__init__(rng)
        self.book = book
        self.preset = preset
        self.sequence = sequence
        self.holes = holes
        self.aims = aims
        self.boards: list[Board] = []
        self.tick: i64 = 0
        self.lines: i64 = 0
        self.combo: i64 = 0
        self.level: i64 = 0
        self.attack: i64 = 0
        self.carried: i64 = 0

    def team(self, side: i64) -> list[Unit]:
        return [self.boards[side]]

    def rivals(self, side: i64) -> list[Unit]:
        return [board for board in self.boards if board.side != side]

    def opponents(self, board: Board) -> list[Board]:
        return [other for other in self.boards if other.alive and other is not board]

    def outlasting(self, board: Board) -> i64:
        """How many boards have lasted longer than this one."""
        if board.alive:
            return 0
        return len([other for other in self.boards if other.alive or other.out_at > board.out_at])

    def victim(self, board: Board) -> Board:
        """Whom the board's aim picks; itself if it is alone.

        Ties, and a chosen rival who is out, go by lot.
        """
        among = self.opponents(board)
        if not among:
            return board
        if board.aim == CHOSEN and self.boards[board.target].alive:
            return self.boards[board.target]
        if board.aim == HIGHEST or board.aim == LOWEST:
            scores = [other.score for other in among]
            wanted = max(scores) if board.aim == HIGHEST else min(scores)
            among = [other for other in among if other.score == wanted]
        return among[self.aims.pick(len(among))]

    def send(self, board: Board, victim: Board, rows: i64) -> None:
        if rows <= 0 or not victim.alive:
            return
        blocked, queues = stat(self, victim, GUARD) > 0, self.preset.queues
        if self.events is not None:
            seat, combo = board.number, board.live_combo()
            self.events.append(
                Attacked(
                    seat,
                    victim.number,
                    rows,
                    combo,
                    "blocked" if blocked else "queued" if queues else "landed",
                )
            )
        if not blocked:
            board.sent += rows
            if not queues:
                self.rise(victim, rows)
            elif victim.queued() < MOST_ROWS:
                victim.incoming.append((rows, victim.tick + self.preset.queue_ticks))
            else:
                self.halt("amount", MOST_ROWS, [self.preset.cause])
        trigger(self, ON_ATTACKED, victim, board)

    def rise(self, board: Board, rows: i64) -> None:
        """Pushes the stack up, and the falling piece if it would overlap."""
        self.heave(board, rows)
        self.unbury(board)

    def heave(self, board: Board, rows: i64) -> None:
        stack = board.stack
        for _ in range(min(rows, self.book.ceiling + 1 - len(stack.rows))):
            stack.add(0, self._garbage_row())
        if self.events is not None:
            self.events.append(Rose(board.number, rows))
        if len(stack.rows) > self.book.ceiling:
            self.top_out(board, "pushed")

    def unbury(self, board: Board) -> None:
        piece = board.piece
        while board.alive and not piece.fits(board.stack):
            piece.y += 1
            piece.lowest += 1
            if piece.bottom() >= self.book.ceiling:
                self.top_out(board, "pushed")

    def _garbage_row(self) -> str:
        cells = [GARBAGE] * self.book.columns
        solid = list(range(self.book.columns))
        for _ in range(self.preset.holes):
            cells[solid.pop(self.holes.pick(len(solid)))] = EMPTY
        return "".join(cells)

    def sweep(self, board: Board, most: i64) -> None:
        """Takes away the lowest garbage rows."""
        rows = board.stack.garbage()[:most]
        if rows and board.alive:
            board.stack.remove(rows)
            if self.events is not None:
                self.events.append(Swept(board.number, self.from_top(rows)))
            self.unbury(board)

    def from_top(self, rows: list[i64]) -> list[int]:
        return [self.book.rows - row for row in reversed(rows)]

    def top_out(self, board: Board, why: Downfall) -> None:
        board.alive, board.hp, board.out_at = False, 0, self.tick
        board.incoming = []
        if self.events is not None:
            self.events.append(ToppedOut(board.number, why))

    def clone(self) -> Contest:
        copy = Contest(
            self.book,
            self.preset,
            self.sequence.clone(),
            self.holes.clone(),
            self.aims.clone(),
            self.rng.clone(),
        )
        copy.boards = [board.clone() for board in self.boards]
        copy.tick = self.tick
        return copy
