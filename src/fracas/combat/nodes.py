"""What a cell compiles to: effects, numbers and selectors, run against a context."""

from __future__ import annotations

from typing import Final, cast

from fracas.combat.row import Copy, Row
from fracas.combat.scene import Context, Node
from fracas.combat.status import Held
from fracas.combat.unit import Unit
from fracas.kernel.fixed import bounded
from fracas.kernel.native import i64, mypyc_attr

# What a query gives if it finds nothing. No query's list is ever changed.
NO_ITEMS: Final[list[object]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Node):
    """A subclass overrides `run`."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Number(Node):
    """A subclass overrides `value`, which is fixed-point. As a condition, anything but zero is true."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Selector(Node):
    """Picks units. A subclass overrides `units`; one that picks at most one extends `Single` instead."""

    is_single: bool = False
    # Whether it picks at most one unit, row or status, so that `item` gives all of it.
    is_one: bool = False

    def units(self, context: Context) -> list[Unit]:
        raise NotImplementedError

    def first(self, context: Context) -> Unit | None:
        units = self.units(context)
        return units[0] if units else None

    def items(self, context: Context) -> list[object]:
        return cast("list[object]", self.units(context))

    def item(self, context: Context) -> object:
        """The first of `items`, or None. One that `is_one` finds it without building a list."""
        items = self.items(context)
        return items[0] if items else None

    def row(self, context: Context) -> Row | None:
        """The row behind `item`. Asking an object what it is costs more than most words do."""
        item = self.item(context)
        return None if item is None else row_of(item)


@mypyc_attr(allow_interpreted_subclasses=True)
class Query(Selector):
    """Picks units, rows or held statuses. A subclass overrides `items`. The checker knows which they are."""

    def items(self, context: Context) -> list[object]:
        raise NotImplementedError

    def units(self, context: Context) -> list[Unit]:
        return cast("list[Unit]", self.items(context))


@mypyc_attr(allow_interpreted_subclasses=True)
class Single(Selector):
    """A selector of one unit or none, which effects can use without building a list."""

    is_single: bool = True
    is_one: bool = True

    def item(self, context: Context) -> object:
        return self.first(context)

    def units(self, context: Context) -> list[Unit]:
        unit = self.first(context)
        return [] if unit is None else [unit]

    def first(self, context: Context) -> Unit | None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Fact(Number):
    """`units.name`: a number about a unit, summed if there are several and 0 if there are none."""

    def __init__(self, units: Selector) -> None:
        self.units = units

    def value(self, context: Context) -> i64:
        if self.units.is_single:
            unit = self.units.first(context)
            # As one conditional expression, this would be compiled to make a Python object of the number.
            if unit is None:
                return 0
            return self.of(context, unit)
        total: i64 = 0
        for unit in self.units.units(context):
            total = bounded(total + self.of(context, unit))
        return total

    def of(self, context: Context, unit: Unit) -> i64:
        raise NotImplementedError


def row_of(item: object) -> Row | None:
    """The row behind whatever a query picks."""
    if isinstance(item, Row):
        return item
    if isinstance(item, Unit):
        return item.row()
    return item.status if isinstance(item, Held) else cast(Copy, item).original()
