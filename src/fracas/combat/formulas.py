"""The numbers of the cell language: constants, arithmetic, conditions, dice and facts about units."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.language.vocabulary import AMOUNT, Param, Sort, Verb
from fracas.combat.nodes import Fact, Number, Selector, row_of
from fracas.combat.scene import UNSET, Context
from fracas.combat.status import Stacking, Status
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import ONE, bounded, divide, multiply, whole
from fracas.kernel.native import i64
from fracas.kernel.numbering import Numbering

_OPERATIONS: Final = Numbering()
PLUS: Final = _OPERATIONS.add("plus")
MINUS: Final = _OPERATIONS.add("minus")
TIMES: Final = _OPERATIONS.add("times")
OVER: Final = _OPERATIONS.add("over")
LEAST: Final = _OPERATIONS.add("least")
MOST: Final = _OPERATIONS.add("most")

# A comparison is the set of orderings that make it true.
_ORDERINGS: Final = Numbering()
BELOW: Final = 1 << _ORDERINGS.add("below")
EQUAL: Final = 1 << _ORDERINGS.add("equal")
ABOVE: Final = 1 << _ORDERINGS.add("above")

PAIR: Final = (Param("a", Sort.NUMBER), Param("b", Sort.NUMBER))


@final
class Constant(Number):
    def __init__(self, amount: i64) -> None:
        self.amount = amount

    def value(self, context: Context) -> i64:
        return self.amount


def _known(number: Number) -> i64:
    """A constant's value, which saves calling it, or else UNSET."""
    if isinstance(number, Constant):
        return number.amount
    return UNSET


@final
class Arithmetic(Number):
    def __init__(self, operation: i64, left: Number, right: Number) -> None:
        self.operation = operation
        self.left = left
        self.right = right
        self.known_left, self.known_right = _known(left), _known(right)

    def value(self, context: Context) -> i64:
        left = self.left.value(context) if self.known_left == UNSET else self.known_left
        right = self.right.value(context) if self.known_right == UNSET else self.known_right
        if self.operation == PLUS:
            return bounded(left + right)
        if self.operation == MINUS:
            return bounded(left - right)
        if self.operation == TIMES:
            return multiply(left, right)
        if self.operation == OVER:
            return divide(left, right)
        return min(left, right) if self.operation == LEAST else max(left, right)


@final
class Comparison(Number):
    def __init__(self, orderings: i64, left: Number, right: Number) -> None:
        self.orderings = orderings
        self.left = left
        self.right = right

    def value(self, context: Context) -> i64:
        left = self.left.value(context)
        right = self.right.value(context)
        ordering: i64 = BELOW if left < right else ABOVE if left > right else EQUAL
        return ONE if self.orderings & ordering else 0


@word("if", phrase="if_number")
class Either(Number):
    """Gives one number or the other. Only that one is worked out.

    Only the chosen branch is worked out, which also gives `and`, `or` and `not`.
    """

    def __init__(self, condition: Number, then: Number, otherwise: Number) -> None:
        self.condition = condition
        self.then = then
        self.otherwise = otherwise

    def value(self, context: Context) -> i64:
        return (self.then if self.condition.value(context) else self.otherwise).value(context)


@final
class Rounded(Number):
    def __init__(self, amount: Number, down: bool) -> None:
        self.amount = amount
        self.down = down

    def value(self, context: Context) -> i64:
        amount = self.amount.value(context)
        return (amount // ONE if self.down else whole(amount)) * ONE


@word("roll", rolls=True)
class Roll(Number):
    """A random whole number from `low` to `high`, both included. The two ends are rounded first."""

    low: Number
    high: Number

    def value(self, context: Context) -> i64:
        low = whole(self.low.value(context))
        high = whole(self.high.value(context))
        return context.scene.rng.between(min(low, high), max(low, high)) * ONE


@final
class Variable(Number):
    def __init__(self, slot: i64) -> None:
        self.slot = slot

    def value(self, context: Context) -> i64:
        assert context.variables is not None
        return context.variables.get(self.slot)


@word("stacks", in_status=True)
class OwnStacks(Number):
    """This status's stacks. Only a status's cells can use it."""

    def value(self, context: Context) -> i64:
        if context.held is None:
            return 0
        return context.held.stacks


@word("now", soft=True)
class Now(Number):
    """The round. In Arena and Blocks it is the time in seconds, and in Dungeon the rooms entered."""

    def value(self, context: Context) -> i64:
        return context.scene.now()


@word("room", Param("status", Sort.STATUS, picked=True), Param("units", Sort.UNITS, "target"), soft=True)
class Room(Number):
    """How many more stacks of a status the units could take."""

    statuses: Selector
    among: Selector

    def value(self, context: Context) -> i64:
        room: i64 = 0
        for item in self.statuses.items(context):
            status = cast(Status, row_of(item))
            for unit in self.among.units(context):
                taken: i64 = 0 if status.stacking is Stacking.SEPARATE else stacks_on(context, unit, status)
                room = bounded(room + max(status.max - taken, 0))
        return room


@word("hp")
class Hp(Fact):
    """Current HP."""

    def of(self, context: Context, unit: Unit) -> i64:
        return unit.hp


@word("max_hp")
class MaxHp(Fact):
    """Maximum HP."""

    def of(self, context: Context, unit: Unit) -> i64:
        return unit.max_hp


@word("alive")
class Alive(Fact):
    """1 if alive, else 0."""

    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if unit.hp > 0 else 0


@final
class Stacks(Fact):
    def __init__(self, units: Selector, status: Status) -> None:
        self.units = units
        self.status = status

    def of(self, context: Context, unit: Unit) -> i64:
        return stacks_on(context, unit, self.status)


def stacks_on(context: Context, unit: Unit, status: Status) -> i64:
    if not status.is_shared:
        return bounded(unit.stacks(status))
    total: i64 = 0
    if context.scene.commons is not None:
        for held in context.scene.commons.held:
            if held.status is status and held.covers(unit.side):
                total += held.stacks
    return bounded(total)


WORDS: Final = [
    Verb("min", Sort.NUMBER, partial(Arithmetic, LEAST), "The smaller.", PAIR),
    Verb("max", Sort.NUMBER, partial(Arithmetic, MOST), "The larger.", PAIR),
    Verb("round", Sort.NUMBER, partial(Rounded, down=False), "The nearest whole number.", (AMOUNT,)),
    Verb("floor", Sort.NUMBER, partial(Rounded, down=True), "Rounded down.", (AMOUNT,)),
]
