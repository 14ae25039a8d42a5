"""What cells read from tables: a row's columns, a row by its number, and a grid."""

from __future__ import annotations

from bisect import bisect_right
from typing import Final, cast, final

from fracas.combat.hearing import SkillInUse
from fracas.combat.nodes import NO_ITEMS, Effect, Number, Query, Selector, row_of
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.status import Held, Status
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE, bounded, multiply
from fracas.kernel.native import i64

_RECENT: Final = 32


@final
class Cell:
    """A row's cell in one column, sorted out once by what it holds."""

    def __init__(self, row: Row, value: object) -> None:
        self.row = row
        self.value = value
        self.number: i64 = value if isinstance(value, int) else 0
        self.formula = value if isinstance(value, Number) else None
        self.rows: list[object] = value if isinstance(value, list) else NO_ITEMS


@final
class Column:
    """One column of whichever rows it is asked about. A cell is loaded when it is first read."""

    def __init__(self, book: Rulebook, name: str) -> None:
        self.book = book
        self.name = name
        # By the low bits of the row's index, which is several times quicker than a dict.
        self.recent: list[Cell | None] = [None] * _RECENT
        self.cells: dict[Row, Cell] = {}

    def of(self, row: Row) -> Cell:
        cell = self.recent[row.index & _RECENT - 1]
        if cell is None or cell.row is not row:
            cell = self.cells.get(row)
            if cell is None:
                cell = self.cells[row] = Cell(row, self.book.cell(row, self.name))
            self.recent[row.index & _RECENT - 1] = cell
        return cell


@final
class ColumnNumber(Number):
    """Added up over the rows. In a unit's formula `self` is that unit, and in any other as it is here."""

    def __init__(self, book: Rulebook, among: Selector, name: str) -> None:
        self.among = among
        self.column = Column(book, name)
        self.is_of_skill = isinstance(among, SkillInUse)

    def value(self, context: Context) -> i64:
        if self.is_of_skill:
            return self._of(self.among.row(context), None, context)
        if self.among.is_one:
            item = self.among.item(context)
            return self._of(None if item is None else row_of(item), item, context)
        total: i64 = 0
        for item in self.among.items(context):
            total = bounded(total + self._of(row_of(item), item, context))
        return total

    def _of(self, row: Row | None, item: object, context: Context) -> i64:
        if row is None:
            return 0
        cell = self.column.of(row)
        return cell.number if cell.formula is None else _worked_out(cell.formula, item, context)


def _worked_out(formula: Number, item: object, context: Context) -> i64:
    scene = context.scene
    if isinstance(item, Unit) and item is not context.actor:
        context = Context(scene, item, context.actor, context.cause, None)
    value: i64 = 0
    scene.begin_search()
    if scene.look(context.cause):
        value = formula.value(context)
    scene.end_search()
    return value


@final
class ColumnRows(Query):
    def __init__(self, book: Rulebook, among: Selector, name: str) -> None:
        self.among = among
        self.column = Column(book, name)

    def items(self, context: Context) -> list[object]:
        if self.among.is_one:
            return self._of(self.among.row(context))
        items = self.among.items(context)
        if len(items) == 1:
            return self._of(row_of(items[0]))
        return [row for item in items for row in self._of(row_of(item))]

    def _of(self, row: Row | None) -> list[object]:
        return NO_ITEMS if row is None else self.column.of(row).rows


@final
class ColumnEffect(Effect):
    """Runs here, with variables of its own."""

    def __init__(self, book: Rulebook, among: Selector, name: str) -> None:
        self.among = among
        self.column = Column(book, name)

    def run(self, context: Context) -> None:
        scene = context.scene
        for item in self.among.items(context):
            row = row_of(item)
            effect = None if row is None else self.column.of(row).value
            if isinstance(effect, Effect) and scene.burn_fuel(context.cause) and scene.descend(context.cause):
                variables, context.variables = context.variables, None
                effect.run(context)
                context.variables = variables
                scene.depth -= 1


@final
class KindOf(Query):
    def __init__(self, among: Selector) -> None:
        self.among = among

    def items(self, context: Context) -> list[object]:
        return [row for row in [unit.row() for unit in self.among.units(context)] if row is not None]


@final
class OfStatus(Number):
    """What a held status has now, added up: its `stacks`, what it `lasts`, or its `potency`."""

    def __init__(self, among: Selector, name: str) -> None:
        self.among = among
        self.name = name

    def value(self, context: Context) -> i64:
        held = [item for item in self.among.items(context) if isinstance(item, Held)]
        return bounded(sum([int(getattr(each, self.name)) for each in held]))


@final
class Place(Number):
    """A row's place in its table, from 1, so that a number can remember it."""

    def __init__(self, among: Selector, name: str) -> None:
        self.among = among

    def value(self, context: Context) -> i64:
        rows = [row_of(item) for item in self.among.items(context)[:1]]
        return (rows[0].index + 1) * ONE if rows and rows[0] is not None else 0


@final
class Tagged(Number):
    def __init__(self, among: Selector, tag: i64) -> None:
        self.among = among
        self.tag = tag

    def value(self, context: Context) -> i64:
        statuses = [cast(Status, row_of(item)) for item in self.among.items(context)]
        return len([status for status in statuses if status.tags >> self.tag & 1]) * ONE


@final
class WholeTable(Query):
    def __init__(self, table: str, book: Rulebook) -> None:
        self.rows: list[object] = [book.refer(table, id) for id in book.pack.rows(table)]

    def items(self, context: Context) -> list[object]:
        return self.rows


@final
class Joined(Query):
    def __init__(self, parts: list[Selector]) -> None:
        self.parts = parts

    def items(self, context: Context) -> list[object]:
        return [item for part in self.parts for item in part.items(context)]


@final
class NumberedRow(Query):
    """The row with the highest id that isn't above a number, or else the lowest."""

    def __init__(self, table: str, book: Rulebook, number: Number) -> None:
        ids = sorted([(int(id) * ONE, id) for id in book.pack.rows(table)])
        self.numbers = [each for each, _ in ids]
        self.rows: list[object] = [book.refer(table, id) for _, id in ids]
        self.number = number

    def items(self, context: Context) -> list[object]:
        return [self.rows[max(bisect_right(self.numbers, self.number.value(context)) - 1, 0)]]


@final
class GridValue(Number):
    """The product of the cells for every pair of keys. With no key on a side, it is `neutral`."""

    def __init__(self, table: str, neutral: int, book: Rulebook, down: Selector, across: Selector) -> None:
        self.table = table
        self.neutral = neutral
        self.book = book
        self.down = down
        self.across = across
        self.cells: dict[Row, dict[Row, int]] = {}

    def value(self, context: Context) -> i64:
        rows, columns = self.down.items(context), self.across.items(context)
        product: i64 = ONE
        for row in rows:
            for column in columns:
                product = multiply(product, self._cell(row_of(row), row_of(column)))
        if rows and columns:
            return product
        return self.neutral

    def _cell(self, row: Row | None, column: Row | None) -> int:
        assert row is not None and column is not None
        cells = self.cells.get(row)
        if cells is None:
            cells = self.cells[row] = {}
        known = cells.get(column)
        if known is None:
            is_listed = row.id in self.book.pack.rows(self.table)
            cell = self.book.cell(self.book.row(self.table, row.id), column.id) if is_listed else None
            known = cells[column] = self.neutral if cell is None else cast(int, cell)
        return known
