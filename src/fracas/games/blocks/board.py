"""One player's side of a match."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.unit import Unit
from fracas.games.blocks.rows import Power, Rulebook, Shape
from fracas.games.blocks.well import Piece, Stack
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

# In the order of `views.Aim`.
RANDOM: Final = 0
HIGHEST: Final = 1
LOWEST: Final = 2
SPLIT: Final = 3
CHOSEN: Final = 4

NEVER: Final = -1_000_000


@final
class Board(Unit):
    """Most fields are those of `BoardView`. A `self_paced` board is advanced by its player's clock.

    `dealt` counts the pieces taken from the sequence. `incoming` holds rows, and the tick when they are
    ready. `streaks` has, for each achievement, the locks in a row that have met it.
    """

    def __init__(self, seat: i64, book: Rulebook, stack: Stack, piece: Piece) -> None:
        super().__init__(seat, seat, ONE, [])
        self.book = book
        self.stack = stack
        self.piece = piece
        self.tick: i64 = 0
        self.self_paced = False
        self.dealt: i64 = 1
        self.hold: Shape | None = None
        self.swapped = False
        self.moved: i64 = NEVER
        self.pieces: i64 = 0
        self.lines: i64 = 0
        self.score: i64 = 0
        self.combo: i64 = 0
        self.combo_until: i64 = 0
        self.best_combo: i64 = 0
        self.sent: i64 = 0
        self.incoming: list[tuple[i64, i64]] = []
        self.aim: i64 = RANDOM
        self.target: i64 = 0
        self.charge: i64 = 0
        self.items: list[Power] = []
        self.streaks: list[i64] = [0] * len(book.achievements)
        self.out_at: i64 = NEVER

    def level(self) -> i64:
        return self.lines // self.book.lines_per_level

    def gravity(self) -> i64:
        return self.book.gravity[min(self.level(), len(self.book.gravity) - 1)]

    def live_combo(self) -> i64:
        return self.combo if self.tick <= self.combo_until else 0

    def queued(self) -> i64:
        total: i64 = 0
        for rows, _ in self.incoming:
            total += rows
        return total

    def clone(self) -> Board:
        copy = Board(self.number, self.book, self.stack.clone(), self.piece.clone())
        copy.become(self)
        copy.tick, copy.self_paced, copy.out_at = self.tick, self.self_paced, self.out_at
        copy.dealt, copy.hold, copy.swapped, copy.moved = self.dealt, self.hold, self.swapped, self.moved
        copy.pieces, copy.lines, copy.score, copy.sent = self.pieces, self.lines, self.score, self.sent
        copy.combo, copy.combo_until, copy.best_combo = self.combo, self.combo_until, self.best_combo
        copy.aim, copy.target, copy.charge = self.aim, self.target, self.charge
        copy.incoming, copy.items, copy.streaks = self.incoming.copy(), self.items.copy(), self.streaks.copy()
        return copy
