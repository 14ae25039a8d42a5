"""The numbers of the cell language: constants, arithmetic, conditions, dice and facts about units."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.nodes import Context, Number, Selector
from fracas.combat.status import Status
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE, bounded, divide, multiply, whole
from fracas.kernel.native import i64, mypyc_attr

PLUS: Final = 0
MINUS: Final = 1
TIMES: Final = 2
OVER: Final = 3
LEAST: Final = 4
MOST: Final = 5

# A comparison is the set of orderings that make it true.
BELOW: Final = 1
EQUAL: Final = 2
ABOVE: Final = 4


@final
class Constant(Number):
    def __init__(self, amount: i64) -> None:
        self.amount = amount

    def value(self, context: Context) -> i64:
        return self.amount


@final
class Arithmetic(Number):
    def __init__(self, operation: i64, left: Number, right: Number) -> None:
        self.operation = operation
        self.left = left
        self.right = right

    def value(self, context: Context) -> i64:
        left = self.left.value(context)
        right = self.right.value(context)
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


@final
class Either(Number):
    """`if` as a number. Only the chosen branch is worked out, which also gives `and`, `or` and `not`."""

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


@final
class Roll(Number):
    def __init__(self, low: Number, high: Number) -> None:
        self.low = low
        self.high = high

    def value(self, context: Context) -> i64:
        low = whole(self.low.value(context))
        high = whole(self.high.value(context))
        return (min(low, high) + context.scene.rng.pick(max(low, high) - min(low, high) + 1)) * ONE


@final
class Variable(Number):
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def value(self, context: Context) -> i64:
        assert context.variables is not None
        return context.variables[self.slot]


@final
class OwnStacks(Number):
    def value(self, context: Context) -> i64:
        return 0 if context.held is None else context.held.stacks


@final
class Count(Number):
    def __init__(self, units: Selector) -> None:
        self.units = units

    def value(self, context: Context) -> i64:
        return len(self.units.units(context)) * ONE


@mypyc_attr(allow_interpreted_subclasses=True)
class Fact(Number):
    """`units.name`: a number about a unit, summed if there are several and 0 if there are none."""

    def __init__(self, units: Selector) -> None:
        self.units = units

    def value(self, context: Context) -> i64:
        if self.units.is_single:
            unit = self.units.first(context)
            return 0 if unit is None else self.of(context, unit)
        total: i64 = 0
        for unit in self.units.units(context):
            total = bounded(total + self.of(context, unit))
        return total

    def of(self, context: Context, unit: Unit) -> i64:
        raise NotImplementedError


@final
class Hp(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return unit.hp


@final
class MaxHp(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return unit.max_hp


@final
class Alive(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if unit.alive else 0


@final
class Stacks(Fact):
    def __init__(self, units: Selector, status: Status) -> None:
        self.units = units
        self.status = status

    def of(self, context: Context, unit: Unit) -> i64:
        return bounded(unit.stacks(self.status))
