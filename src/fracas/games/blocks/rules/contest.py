"""The boards of a match, and what one can do to another."""

from __future__ import annotations

from typing import final

from fracas.combat.events import Cause
from fracas.combat.hooks import trigger
from fracas.combat.scene import Scene
from fracas.combat.stats import stat
from fracas.combat.unit import Unit
from fracas.games.blocks.events import Attacked, Downfall, Outcome, Rose, Swept, ToppedOut
from fracas.games.blocks.rules.board import MOST_ROWS, Aim, Board
from fracas.games.blocks.rules.sequence import Sequence
from fracas.games.blocks.rules.stats import GUARD, ON_ATTACKED
from fracas.games.blocks.rules.well import EMPTY, GARBAGE
from fracas.games.blocks.tables import TICK_RATE, Preset, Settings, ticks
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, stateful
from fracas.kernel.rng import Rng


@stateful
@final
class Contest(Scene):
    """`rng` is for cells and items. The last five fields describe the latest lock, for cells to read."""

    boards: list[Board]
    tick: Count = 0

    def __init__(
        self, settings: Settings, preset: Preset, sequence: Sequence, holes: Rng, aims: Rng, rng: Rng
    ) -> None:
        super().__init__(rng)
        self.settings = settings
        self.preset = preset
        self.sequence = sequence
        self.holes = holes
        self.aims = aims
        self.boards = []
        self.lines: i64 = 0
        self.combo: i64 = 0
        self.level: i64 = 0
        self.attack: i64 = 0
        self.garbage_carried: i64 = 0

    def team(self, side: i64) -> list[Unit]:
        return [self.boards[side]]

    def rivals(self, side: i64) -> list[Unit]:
        return [board for board in self.boards if board.side != side]

    def now(self) -> i64:
        return self.tick * ONE // TICK_RATE

    def change_pool(self, unit: Unit, pool: str, change: i64, cause: Cause) -> i64:
        return self.charge(self.boards[unit.number], change, cause)

    def charge(self, board: Board, change: i64, cause: Cause) -> i64:
        had, board.charge = board.charge, min(max(board.charge + change, 0), self.preset.max_charge)
        if self.trace is not None and change > 0:
            self.trace.filled("charge", board.charge - had, had + change - board.charge, cause)
        return board.charge - had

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
        if board.aim is Aim.CHOSEN and self.boards[board.target].alive:
            return self.boards[board.target]
        if board.aim is Aim.HIGHEST or board.aim is Aim.LOWEST:
            scores = [other.score for other in among]
            wanted = max(scores) if board.aim is Aim.HIGHEST else min(scores)
            among = [other for other in among if other.score == wanted]
        return among[self.aims.pick(len(among))]

    def send(self, board: Board, victim: Board, rows: i64) -> None:
        if rows <= 0 or not victim.alive:
            return
        blocked, delay = stat(self, victim, GUARD) > 0, self.preset.queue_delay
        if self.events is not None:
            outcome: Outcome = "blocked" if blocked else "landed" if delay is None else "queued"
            self.events.append(Attacked(board.number, victim.number, rows, board.live_combo(), outcome))
        if not blocked:
            board.sent += rows
            if delay is None:
                self.rise(victim, rows)
            elif victim.queued() < MOST_ROWS:
                victim.incoming.append((rows, victim.tick + ticks(delay)))
            else:
                self.halt("amount", MOST_ROWS, [self.preset.cause])
        trigger(self, ON_ATTACKED, victim, board)

    def rise(self, board: Board, rows: i64) -> None:
        """Pushes the stack up, and the falling piece if it would overlap."""
        self.heave(board, rows)
        self.unbury(board)

    def heave(self, board: Board, rows: i64) -> None:
        stack = board.stack
        for _ in range(min(rows, self.settings.ceiling + 1 - len(stack.rows))):
            stack.add(0, self._garbage_row())
        if self.events is not None:
            self.events.append(Rose(board.number, rows))
        if len(stack.rows) > self.settings.ceiling:
            self.top_out(board, "pushed")

    def unbury(self, board: Board) -> None:
        piece = board.piece
        while board.alive and not piece.fits(board.stack):
            piece.y += 1
            piece.lowest += 1
            if piece.bottom() >= self.settings.ceiling:
                self.top_out(board, "pushed")

    def _garbage_row(self) -> str:
        cells = [GARBAGE] * self.settings.columns
        solid = list(range(self.settings.columns))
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
        return [self.settings.rows - row for row in reversed(rows)]

    def top_out(self, board: Board, why: Downfall) -> None:
        board.alive, board.hp, board.out_at = False, 0, self.tick
        board.incoming = []
        if self.events is not None:
            self.events.append(ToppedOut(board.number, why))

    def restored(self) -> None:
        settings, sequence = self.settings, self.sequence
        for seat, board in enumerate(self.boards):
            whose = f"of board {seat}"
            require(board.number == seat and board.target < len(self.boards), f"the seats {whose}")
            require(len(board.streaks) == len(settings.achievements), f"the streaks {whose}")
            require(board.tick <= self.tick, f"the clock {whose}")
            if board.alive:
                require(self.tick - board.tick <= settings.most_lag + 1, f"the clock {whose}")
                require(board.piece.fits(board.stack), f"the piece {whose}")
                last = sequence.first + len(sequence.drawn) - settings.previews
                require(sequence.first <= board.dealt <= last, f"the pieces dealt to board {seat}")
