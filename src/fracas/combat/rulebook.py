"""A pack's rows as the rules read them."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from threading import RLock
from typing import Any, TypeAlias, TypeVar, cast

from fracas.combat.columns import spec_of
from fracas.combat.events import Cause
from fracas.combat.language.terms import Term
from fracas.combat.language.vocabulary import Vocabulary
from fracas.kernel.declarations import declaration_of
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Table

R = TypeVar("R")

# Makes a field of a row's cells.
Loader: TypeAlias = Callable[[Mapping[str, Json], "Rulebook"], object]
# What a check yields: a column, and what is wrong there.
Problems: TypeAlias = Iterator[tuple[str, str]]


@dataclass(frozen=True, eq=False)
class Layout:
    """The tables of a game, with those that some packs declare, and how their rows are loaded.

    `classes` has the class of each table. `loaders` has that of each field of a class, and `readers` that of
    each column that a cell can read. `stock` has the names of the game's own tables and their columns.
    """

    vocabulary: Vocabulary
    tables: tuple[Table, ...]
    classes: Mapping[str, type]
    loaders: Mapping[type, Mapping[str, Loader]]
    readers: Mapping[str, Mapping[str, Loader]]
    stock: Mapping[str, list[str]]

    @cached_property
    def by_name(self) -> dict[str, Table]:
        return {table.name: table for table in self.tables}


class ExplainedPack(Pack):
    """A twin of a pack, whose cells are compiled to keep notes."""


class Rulebook:
    """A row is loaded when it is first asked for, with all that it refers to. So an unused one
    costs nothing.
    """

    def __init__(self, pack: Pack, layout: Layout) -> None:
        self.pack = pack
        self.layout = layout
        self.vocabulary, self.classes, self.loaders = layout.vocabulary, layout.classes, layout.loaders
        self.is_explained = isinstance(pack, ExplainedPack)
        # How to read each compiled cell again, by the identity of its node.
        self.sources: dict[int, Callable[[], Term]] = {}
        self.derived: dict[object, object] = {}
        self._rows: dict[tuple[str, str], Any] = {}
        self._indexes: dict[str, dict[str, int]] = {}
        self._unfilled: deque[Any] = deque()
        self._unprepared: dict[Any, None] = {}
        self._is_preparing = False
        self._lock = RLock()

    def row(self, table: str, id: str) -> Any:
        with self._lock:
            row = self.refer(table, id)
            self._finish(row)
        return row

    def unprepared(self, table: str, id: str) -> Any:
        """For a `prepare` that needs only the columns of a row whose own `prepare` would need it in turn."""
        with self._lock:
            row = self.refer(table, id)
            self._finish(None)
        return row

    def table(self, name: str) -> list[Any]:
        """None, if the game has no such table."""
        return [self.row(name, id) for id in self.pack.rows(name)]

    def cell(self, row: Any, column: str) -> object:
        """As a cell reads it: a fixed-point number, a list of rows, or a node. None if it is blank
        or absent.
        """
        read = self.layout.readers[row.table].get(column)
        with self._lock:
            value = read and read(row.cells, self)
            self._finish(None)
        return value

    def named_by(self, row: Any) -> list[Any]:
        """The rows that the pack's own columns of this row refer to."""
        cells = (self.cell(row, column) for column in self.pack.rows("columns"))
        return [each for cell in cells if isinstance(cell, list) for each in cell]

    def is_declared(self, table: str) -> bool:
        """Whether a table has a class of its own."""
        return table in self.classes and declaration_of(self.classes[table]) is not None

    def in_events(self, table: str) -> str:
        spec = self.layout.by_name.get(table)
        return (spec and spec.former.name) or table

    def get(self, kind: type[R], id: str) -> R:
        return cast(R, self.row(spec_of(kind).name, id))

    def all(self, kind: type[R]) -> list[R]:
        return [self.get(kind, id) for id in self.ids(kind)]

    def ids(self, kind: type) -> Mapping[str, object]:
        return self.pack.rows(spec_of(kind).name)

    def first(self, kind: type[R], id: str | None = None) -> R:
        """The row of this id, or with none the table's first, which may be its only one."""
        return self.get(kind, id or next(iter(self.ids(kind))))

    def naming(self, kind: type[R], row: Any) -> list[R]:
        """The rows of a table that refer to this row of another."""
        table = spec_of(kind)
        (name,) = (each.name for each in table.columns if each.kind.refers == (row.table,))
        return [
            self.get(kind, cells["id"]) for cells in self.pack.tables[table.name] if cells[name] == row.id
        ]

    def invent(self, kind: type[R], **cells: Json) -> R:
        """A row that is in no table, with the defaults of the cells that aren't given."""
        defaults = {column.name: column.default for column in spec_of(kind).columns}
        with self._lock:
            row: R = self._begin(spec_of(kind).name, {**defaults, "id": "", **cells}, -1)
            self._finish(row)
        return row

    def term(self, node: object) -> Term | None:
        """What a field's cell says, to be read out or looked through. None is a blank cell."""
        return self.sources[id(node)]() if id(node) in self.sources else None

    def refer(self, table: str, id: str) -> Any:
        """For a loader. Rows refer to each other in circles, so this one may not be filled in yet."""
        if (table, id) not in self._rows:
            if table not in self._indexes:
                self._indexes[table] = {each: at for at, each in enumerate(self.pack.rows(table))}
            self._rows[table, id] = self._begin(table, self.pack.rows(table)[id], self._indexes[table][id])
        return self._rows[table, id]

    def _begin(self, table: str, cells: Mapping[str, Json], index: int) -> Any:
        row = self.classes[table]()
        row.table, row.id, row.index, row.cells = table, cells["id"], index, cells
        row.cause = Cause(self.in_events(table), row.id)
        self._unfilled.append(row)
        return row

    def _finish(self, wanted: Any) -> None:
        while self._unfilled:
            row = self._unfilled.popleft()
            for name, load in self.loaders.get(type(row), {}).items():
                setattr(row, name, load(row.cells, self))
            self._unprepared[row] = None
        # If `prepare` asks for a row, just that one is prepared, which keeps the stack short.
        is_nested, self._is_preparing = self._is_preparing, True
        if wanted in self._unprepared:
            del self._unprepared[wanted]
            wanted.prepare(self)
        while self._unprepared and not is_nested:
            self._unprepared.popitem()[0].prepare(self)
        self._is_preparing = is_nested

    def __deepcopy__(self, memo: object) -> "Rulebook":
        return self


def derived(work_out: Callable[[Rulebook], R]) -> Callable[[Rulebook], R]:
    """A function of a rulebook that is worked out once, and kept for as long as the rulebook is."""

    def kept(book: Rulebook) -> R:
        if work_out not in book.derived:
            book.derived[work_out] = work_out(book)
        return cast(R, book.derived[work_out])

    return kept


class LazyRulebook(Rulebook):
    """For checks. A cell is read only when its field is, so a broken one misleads no other check."""

    def _begin(self, table: str, cells: Mapping[str, Json], index: int) -> Any:
        return LazyRow(self, table, cells, index)

    def viewed(self, table: str, cells: Mapping[str, Json]) -> "LazyRow":
        """A row with these cells, which may tell the checker when they are read."""
        return LazyRow(self, table, cells, self.refer(table, cells["id"]).index)


class LazyRow:
    def __init__(self, book: Rulebook, table: str, cells: Mapping[str, Json], index: int) -> None:
        self.table, self.id, self.index, self.cells = table, cells["id"], index, cells
        self._book, self._loaders = book, book.loaders.get(book.classes[table], {})

    def __getattr__(self, name: str) -> object:
        return self._loaders[name](self.cells, self._book)
