"""The words that Blocks adds to the cell language."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.effects import OnUnits
from fracas.combat.language.vocabulary import OF, TO, Param, Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.games.blocks.rules.board import MOST_ROWS, Board
from fracas.games.blocks.rules.contest import Contest
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.native import i64

# Boards have no HP, so the engine's words for it are left out.
NEEDING_HP: Final = (
    *("damage", "lose", "heal", "kill", "crit", "attacker", "allies", "weakest", "hp", "max_hp"),
    *("hurt", "hit", "healed", "heal", "death", "others", "use", "refresh", "skill", "last_skill", "forbid"),
)

_ROWS: Final = Param("rows", Sort.NUMBER)
_OWN: Final = Param("whose", Sort.UNITS, "self")


@word("garbage", _ROWS, TO)
class Garbage(OnUnits):
    """Sends garbage rows as the preset does. They don't cancel the sender's own queue."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        rows = context.scene.capped(whole(amount), MOST_ROWS, context.cause)
        cast(Contest, context.scene).send(cast(Board, context.actor), cast(Board, unit), rows)


@word("sweep", _ROWS, _OWN)
class Sweep(OnUnits):
    """Takes away garbage rows, lowest first. `whose` defaults to `self`."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        cast(Contest, context.scene).sweep(cast(Board, unit), whole(amount))


@word("end_combo")
class EndCombo(Effect):
    """Sets the combo to 0. `whose` defaults to `self`."""

    whose: Selector = param("self")

    def run(self, context: Context) -> None:
        for unit in self.whose.units(context):
            cast(Board, unit).combo = 0


@final
class OfLock(Number):
    """A count that describes the latest lock."""

    def __init__(self, name: str) -> None:
        self.name = name

    def value(self, context: Context) -> i64:
        count: i64 = getattr(context.scene, self.name)
        return count * ONE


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


def _of_lock(name: str, description: str, field: str = "") -> Verb:
    return Verb(name, Sort.NUMBER, partial(OfLock, field or name), description, only="lock")


def _of_board(name: str, description: str) -> Verb:
    return Verb(name, Sort.NUMBER, partial(OfBoard, name), description, OF, phrase=f"board_{name}", fact=True)


WORDS: Final = [
    _of_lock("lines", "The lines that this piece cleared."),
    _of_lock("combo", "The combo, counting this piece's clear."),
    _of_lock("level", "The level held before this piece."),
    _of_lock("attack", "The rows in this piece's attack. It is 0 until the attack has been worked out."),
    _of_lock("carried", "The garbage rows on the board as this piece locked.", "garbage_carried"),
    _of_board("score", "The score."),
    _of_board("height", "The rows up to the highest block."),
    _of_board("garbage", "The garbage rows on the board."),
    _of_board("queued", "The garbage rows in its queue."),
    _of_board("charge", "Its charge."),
]
