"""What the words that Blocks adds to the cell language do."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.effects import OnUnits
from fracas.combat.formulas import Fact
from fracas.combat.nodes import Context, Effect, Number, Selector
from fracas.combat.unit import Unit
from fracas.games.blocks.board import Board
from fracas.games.blocks.contest import MOST_ROWS, Contest
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64

OF_LOCK: Final = ("lines", "combo", "level", "attack", "carried")
OF_BOARD: Final = ("score", "height", "garbage", "queued", "charge")


@final
class Garbage(OnUnits):
    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        rows = context.scene.capped(whole(amount), MOST_ROWS, context.cause)
        cast(Contest, context.scene).send(cast(Board, context.actor), cast(Board, unit), rows)


@final
class Sweep(OnUnits):
    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Contest, context.scene).sweep(cast(Board, unit), whole(amount))


@final
class Charge(OnUnits):
    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        board = cast(Board, unit)
        board.charge = min(board.charge + amount, cast(Contest, context.scene).preset.max_charge)


@final
class EndCombo(Effect):
    def __init__(self, whose: Selector) -> None:
        self.whose = whose

    def run(self, context: Context) -> None:
        for unit in self.whose.units(context):
            cast(Board, unit).combo = 0


@final
class OfLock(Number):
    def __init__(self, name: str) -> None:
        self.which: i64 = OF_LOCK.index(name)

    def value(self, context: Context) -> i64:
        contest, which = cast(Contest, context.scene), self.which
        if which < 2:
            return (contest.combo if which else contest.lines) * ONE
        return (contest.level if which == 2 else contest.attack if which == 3 else contest.carried) * ONE


@final
class OfBoard(Fact):
    def __init__(self, name: str, units: Selector) -> None:
        self.units = units
        self.name = name

    def of(self, context: Context, unit: Unit) -> i64:
        board = cast(Board, unit)
        if self.name == "score":
            return min(board.score, 1_000_000_000) * ONE
        if self.name == "height":
            return len(board.stack.rows) * ONE
        if self.name == "garbage":
            return len(board.stack.garbage()) * ONE
        return board.queued() * ONE if self.name == "queued" else board.charge
