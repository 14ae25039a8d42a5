"""One player's side of a match."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Final, final

from fracas.combat.row import Row
from fracas.combat.unit import Unit
from fracas.games.blocks.rules.well import Piece, Stack
from fracas.games.blocks.tables import Item, Settings, Shape
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, stateful

NEVER: Final = -1_000_000
# No attack or queue is larger, whatever a pack's formulas say.
MOST_ROWS: Final = 999


class Aim(Enum):
    RANDOM = "random"
    HIGHEST = "highest"
    LOWEST = "lowest"
    SPLIT = "split"
    CHOSEN = "chosen"


@stateful
@final
class Board(Unit):
    """Most fields are those of `BoardView`. A `self_paced` board is advanced by its player's clock.

    `dealt` counts the pieces taken from the sequence. `incoming` holds rows, and the tick when they are
    ready. `streaks` has, for each achievement, the locks in a row that have met it.
    """

    tick: Count = 0
    self_paced: bool = False
    dealt: Count = 1
    hold: Shape | None = None
    swapped: bool = False
    moved: i64 = NEVER
    pieces: Count = 0
    lines: Count = 0
    score: Count = 0
    combo: Count = 0
    combo_until: Count = 0
    best_combo: Count = 0
    sent: Count = 0
    incoming: list[tuple[Annotated[i64, range(1, MOST_ROWS + 1)], Count]]
    aim: Aim
    target: Count = 0
    charge: Count = 0
    items: list[Item]
    streaks: list[Count]
    out_at: i64 = NEVER

    def __init__(self, number: i64, settings: Settings, stack: Stack, piece: Piece) -> None:
        super().__init__(number, number, ONE, settings.carries)
        self.settings = settings
        self.stack = stack
        self.piece = piece
        self.incoming = []
        self.aim = Aim.RANDOM
        self.items = []
        self.streaks = [0] * len(settings.achievements)

    def row(self) -> Row:
        return self.settings

    def level(self) -> i64:
        return self.lines // self.settings.lines_per_level

    def gravity(self) -> i64:
        return self.settings.gravity[min(self.level(), len(self.settings.gravity) - 1)]

    def live_combo(self) -> i64:
        return self.combo if self.tick <= self.combo_until else 0

    def queued(self) -> i64:
        total: i64 = 0
        for rows, _ in self.incoming:
            total += rows
        return total
