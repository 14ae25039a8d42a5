"""Queries: they filter, sort, take and add up units, rows or statuses alike."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final, cast, final

from fracas.combat.formulas import Constant
from fracas.combat.language.vocabulary import OF, SAME, Param, Sort, Verb
from fracas.combat.nodes import NO_ITEMS, Number, Query, Selector, Single, row_of
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import ONE, bounded, whole
from fracas.kernel.native import i64

ITEMS: Final = Param("units", Sort.ITEMS)
_COUNT: Final = Param("count", Sort.NUMBER, "1")


def _of_each(name: str) -> Param:
    return Param(name, Sort.NUMBER, each=True)


def _values(context: Context, items: list[object], number: Number) -> list[int]:
    """A number for each item, as far as the allowance for a search goes."""
    scene, values = context.scene, []
    outer = scene.it
    scene.begin_search()
    for item in items:
        if not scene.look(context.cause):
            break
        scene.it = item
        values.append(int(number.value(context)))
    scene.end_search()
    scene.it = outer
    return values


def _how_many(count: Number, context: Context) -> i64:
    return max(whole(count.value(context)), 0)


@final
class Listed(Query):
    """Rows that a cell names."""

    def __init__(self, rows: list[object]) -> None:
        self.rows = rows
        self.is_one = len(rows) == 1

    def items(self, context: Context) -> list[object]:
        return self.rows


@word("it", soft=True, needs="it", picks=SAME)
class It(Single):
    """Inside a query, the unit, row or status that it is looking at."""

    def first(self, context: Context) -> Unit | None:
        return cast(Unit, context.scene.it)

    def items(self, context: Context) -> list[object]:
        return [context.scene.it]

    def item(self, context: Context) -> object:
        return context.scene.it


@word("where", ITEMS, _of_each("condition"), soft=True, picks=SAME)
class Where(Query):
    """Those for which a condition holds, as in `where(allies, it.hp < it.max_hp)`."""

    among: Selector
    condition: Number

    def items(self, context: Context) -> list[object]:
        scene, found = context.scene, []
        items, outer = self.among.items(context), scene.it
        scene.begin_search()
        for item in items:
            if not scene.look(context.cause):
                break
            scene.it = item
            if self.condition.value(context):
                found.append(item)
        scene.end_search()
        scene.it = outer
        return found


@final
class Ranked(Query):
    def __init__(self, sign: int, among: Selector, key: Number, count: Number) -> None:
        self.sign = sign
        self.among = among
        self.key = key
        self.count = count

    def items(self, context: Context) -> list[object]:
        items = self.among.items(context)
        ranks = sorted([(self.sign * key, at) for at, key in enumerate(_values(context, items, self.key))])
        return [items[at] for _, at in ranks[: _how_many(self.count, context)]]


@final
class Taken(Query):
    def __init__(self, from_the_end: bool, among: Selector, count: Number) -> None:
        self.from_the_end = from_the_end
        self.among = among
        self.count = count
        self.is_one = self.is_single = isinstance(count, Constant) and count.amount == ONE

    def item(self, context: Context) -> object:
        if not self.from_the_end:
            return self.among.item(context)
        items = self.among.items(context)
        return items[-1] if items else None

    def first(self, context: Context) -> Unit | None:
        return cast("Unit | None", self.item(context)) if self.is_one else super().first(context)

    def items(self, context: Context) -> list[object]:
        if self.is_one:
            item = self.item(context)
            return NO_ITEMS if item is None else [item]
        items = self.among.items(context)
        return (items[::-1] if self.from_the_end else items)[: _how_many(self.count, context)]


@word("any", ITEMS, rolls=True, picks=SAME)
class AnyOne(Single):
    """One of them, at random."""

    among: Selector

    def first(self, context: Context) -> Unit | None:
        units = self.among.units(context)
        return units[context.scene.rng.pick(len(units))] if units else None

    def items(self, context: Context) -> list[object]:
        item = self.item(context)
        return [] if item is None else [item]

    def item(self, context: Context) -> object:
        items = self.among.items(context)
        return items[context.scene.rng.pick(len(items))] if items else None


@word("some", ITEMS, Param("count", Sort.NUMBER), soft=True, rolls=True, picks=SAME)
class Sample(Query):
    """Several different ones, at random."""

    among: Selector
    count: Number

    def items(self, context: Context) -> list[object]:
        rest, rng = self.among.items(context).copy(), context.scene.rng
        return [rest.pop(rng.pick(len(rest))) for _ in range(min(_how_many(self.count, context), len(rest)))]


@word("count", ITEMS)
class Count(Number):
    """How many there are."""

    among: Selector

    def value(self, context: Context) -> i64:
        return len(self.among.items(context)) * ONE


@word("sum", ITEMS, _of_each("amount"), soft=True)
class Total(Number):
    """An amount, added up over all of them."""

    among: Selector
    amount: Number

    def value(self, context: Context) -> i64:
        total: i64 = 0
        for value in _values(context, self.among.items(context), self.amount):
            total = bounded(total + value)
        return total


@word("statuses_of", *OF, soft=True, picks="statuses")
class StatusesOf(Query):
    """The statuses that the units hold, oldest first."""

    among: Selector

    def items(self, context: Context) -> list[object]:
        return [held for unit in self.among.units(context) for held in unit.held]


@final
class Overlap(Number):
    """`==` between units or rows. With several on a side, one in common is enough."""

    def __init__(self, wanted: bool, left: Selector, right: Selector) -> None:
        self.wanted = wanted
        self.left = left
        self.right = right

    def value(self, context: Context) -> i64:
        left, right = self.left.items(context), self.right.items(context)
        if len(left) == 1 or len(right) == 1:
            shared = _is_among(left[0], right) if len(left) == 1 else _is_among(right[0], left)
        else:
            shared = not {_identity(item) for item in left}.isdisjoint([_identity(item) for item in right])
        return ONE if shared == self.wanted else 0


def _is_among(item: object, items: list[object]) -> bool:
    wanted = _identity(item)
    for each in items:  # noqa: SIM110
        if _identity(each) is wanted:
            return True
    return False


def _identity(item: object) -> object:
    return item if isinstance(item, Unit) else row_of(item)


def _query(name: str, build: Callable[..., Query], description: str, *params: Param) -> Verb:
    return Verb(name, Sort.UNITS, build, description, (ITEMS, *params, _COUNT), soft=True, picks=SAME)


WORDS: Final = [
    _query("lowest", partial(Ranked, 1), "The one, or `count`, with the least of something.", _of_each("by")),
    _query(
        "highest", partial(Ranked, -1), "The one, or `count`, with the most of something.", _of_each("by")
    ),
    _query("first", partial(Taken, False), "The first one, or the first `count`."),
    _query("last", partial(Taken, True), "The last one, or the last `count`."),
]
