"""A stack of blocks, and the piece that falls onto it. The browser repeats this, to predict its own."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.games.blocks.tables import ROW, Settings, Shape
from fracas.kernel.errors import require
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Unsaved, stateful
from fracas.kernel.state import Part

EMPTY: Final = "."
GARBAGE: Final = "#"

Place = Annotated[i64, range(-9, 1000)]


@stateful
@final
class Stack(Part):
    """Rows from the floor up to the highest block, each as text and as a bit for each filled column."""

    rows: list[str]
    masks: Unsaved[list[i64]]

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.rows = []
        self.masks = []

    def fits(self, shape: Shape, turn: i64, x: i64, y: i64) -> bool:
        pose = shape.poses[turn]
        left, row = x + pose.left, y + pose.bottom
        if left < 0 or left + pose.width > self.settings.columns:
            return False
        if row < 0 or row + pose.height > self.settings.ceiling:
            return False
        for mask in pose.masks:
            if row >= len(self.masks):
                break
            if self.masks[row] & (mask << left):
                return False
            row += 1
        return True

    def landing(self, shape: Shape, turn: i64, x: i64, y: i64) -> i64:
        y = min(y, len(self.masks) - shape.poses[turn].bottom)
        while self.fits(shape, turn, x, y - 1):
            y -= 1
        return y

    def place(self, shape: Shape, turn: i64, x: i64, y: i64) -> list[i64]:
        """Returns the rows that this fills, lowest first. So garbage with no hole is never among them."""
        pose = shape.poses[turn]
        while len(self.rows) < y + pose.bottom + pose.height:
            self.add(len(self.rows), EMPTY * self.settings.columns)
        filled: list[i64] = []
        for across, up in pose.cells:
            column, row = x + across, y + up
            text = self.rows[row]
            self.rows[row] = text[:column] + shape.letter + text[column + 1 :]
            self.masks[row] |= 1 << column
            if self.masks[row] == self.settings.full:
                filled.append(row)
        return filled

    def add(self, at: i64, text: str) -> None:
        mask: i64 = 0
        if text.strip(EMPTY):
            for column in range(len(text)):
                if text[column] != EMPTY:
                    mask |= 1 << column
        self.rows.insert(at, text)
        self.masks.insert(at, mask)

    def remove(self, rows: list[i64]) -> None:
        """`rows` are lowest first."""
        for row in reversed(rows):
            self.rows.pop(row)
            self.masks.pop(row)

    def garbage(self) -> list[i64]:
        return [row for row in range(len(self.rows)) if GARBAGE in self.rows[row]]

    def restored(self) -> None:
        rows, settings = self.rows, self.settings
        letters = {EMPTY, GARBAGE, *[shape.letter for shape in settings.shapes]}
        require(len(rows) <= settings.ceiling + 1, "a board's height")
        self.rows = []
        for at, row in enumerate(rows):
            require(len(row) == settings.columns and set(row) <= letters, f"row {at} of a board")
            self.add(at, row)


@stateful
@final
class Piece(Part):
    """The fields are those of `PieceView`."""

    x: Place
    y: Place
    turn: Annotated[i64, range(4)] = 0
    fall: Count = 0
    rest: Count = 0
    renewals: Count = 0
    lowest: Place

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.x = shape.x
        self.y = shape.y
        self.lowest = shape.y + shape.poses[0].bottom

    def fits(self, stack: Stack) -> bool:
        return stack.fits(self.shape, self.turn, self.x, self.y)

    def is_grounded(self, stack: Stack) -> bool:
        return not stack.fits(self.shape, self.turn, self.x, self.y - 1)

    def bottom(self) -> i64:
        return self.y + self.shape.poses[self.turn].bottom

    def shift(self, stack: Stack, step: i64) -> bool:
        return self._go(stack, self.turn, step, 0)

    def rotate(self, stack: Stack, clockwise: bool) -> bool:
        """With no renewals left it isn't kicked upwards, or turning could keep it aloft for ever."""
        turn = (self.turn + (1 if clockwise else 3)) & 3
        for across, up in self.shape.tries[2 * self.turn + (0 if clockwise else 1)]:
            if (up <= 0 or self.renewals < stack.settings.renewals) and self._go(stack, turn, across, up):
                return True
        return False

    def lower(self, stack: Stack) -> None:
        """One row of soft drop."""
        if not self.is_grounded(stack):
            self.y -= 1
            self.fall = 0
            self._reach()

    def tick(self, stack: Stack, gravity: i64) -> bool:
        """True if it must lock. Time on the ground is kept while it is in the air, not forgotten."""
        if self.is_grounded(stack):
            self.fall = 0
            self.rest += 1
            return self.rest >= stack.settings.lock_delay
        self.fall += gravity
        while self.fall >= ROW and not self.is_grounded(stack):
            self.fall -= ROW
            self.y -= 1
            self._reach()
        return False

    def _go(self, stack: Stack, turn: i64, across: i64, up: i64) -> bool:
        if not stack.fits(self.shape, turn, self.x + across, self.y + up):
            return False
        touching = up > 0 or self.rest > 0 or self.is_grounded(stack)
        self.turn, self.x, self.y = turn, self.x + across, self.y + up
        if touching and self.renewals < stack.settings.renewals:
            self.renewals += 1
            self.rest = 0
        self._reach()
        return True

    def _reach(self) -> None:
        if self.bottom() < self.lowest:
            self.lowest = self.bottom()
            self.renewals = 0
            self.rest = 0
