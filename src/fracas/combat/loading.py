"""Turns a row's cells into what the rules read: numbers, rows and compiled cells."""

from collections.abc import Callable
from functools import partial

from fracas.combat.columns import Choice, ColumnField, Moment, Tags
from fracas.combat.explaining.nodes import TracingBuilder
from fracas.combat.language.building import Builder
from fracas.combat.language.cells import Cell, Meaning, stats_of, tags_of
from fracas.combat.language.checker import LISTENERS
from fracas.combat.language.vocabulary import Sort
from fracas.combat.rulebook import LazyRulebook, Loader, Rulebook, derived
from fracas.kernel.fixed import from_number
from fracas.kernel.pack import Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Column, Kind
from fracas.packs.kinds import Flag, ListOf, Number, OneOf, Ref, Whole

_Reader = Callable[[Json, Rulebook], object]


def field_loader(field: ColumnField, kind: Kind | None) -> Loader:
    """`kind` is that of its column in this game, or None if its table is without it."""
    column, convert = field.column, field.convert or _unchanged
    read = _reader(kind if isinstance(kind, Cell) else column.kind)

    def load(cells: Row, book: Rulebook) -> object:
        value = column.default if kind is None or (cell := cells.get(column.name)) is None else cell
        if value is None and kind is None and column.required and isinstance(column.kind, ListOf):
            return []
        return field.blank if value is None else convert(read(value, book))

    return load


def cell_loader(column: Column) -> Loader | None:
    """For a column that a cell can read after a dot."""
    kind = column.kind
    read: _Reader
    if isinstance(kind, Number | Flag):
        read = _fixed
    elif isinstance(kind, OneOf):
        read = partial(_place, kind.choices)
    elif isinstance(kind, Ref) or (isinstance(kind, ListOf) and isinstance(kind.kind, Ref)):
        read = partial(_rows, kind.refers[0])
    elif isinstance(kind, Cell):
        read = partial(_compile, kind)
    else:
        return None
    return lambda cells, book: None if cells.get(column.name) is None else read(cells[column.name], book)


def _fixed(number: Json, book: Rulebook) -> object:
    return from_number(number)


def _place(choices: tuple[str, ...], choice: Json, book: Rulebook) -> object:
    return from_number(choices.index(choice) + 1)


def _rows(table: str, ids: Json, book: Rulebook) -> object:
    return [book.refer(table, id) for id in (ids if isinstance(ids, list) else [ids])]


def _reader(kind: Kind) -> _Reader:
    match kind:
        case Cell() if not isinstance(kind, Meaning):
            return partial(_compile, kind)
        case Tags():
            return lambda tags, book: sum({1 << book.pack.derive(tags_of)[tag] for tag in tags})
        case Moment():
            return lambda word, book: list(book.vocabulary.moments).index(word) + 1
        case ListOf():
            read = _reader(kind.kind)
            return lambda items, book: [None if item is None else read(item, book) for item in items]
        case Ref():
            return lambda id, book: book.refer(kind.table, id) if book.is_declared(kind.table) else id
        case Choice():
            return lambda word, book: kind.members(word)
        case Number() if not isinstance(kind, Whole):
            return _fixed
    return lambda value, book: value


def _compile(cell: Cell, source: str, book: Rulebook) -> object:
    """A check can ask only whether a cell is blank, so it is given the text."""
    if isinstance(book, LazyRulebook):
        return source
    node = builder_of(book).build(cell.term(source, book.pack))
    book.sources[id(node)] = partial(cell.term, source, book.pack)
    return node


@derived
def builder_of(book: Rulebook) -> Builder:
    vocabulary, pack = book.vocabulary, book.pack
    triggers = {
        f"{whose}.{name}".removeprefix("self."): (number, whose)
        for number, name in enumerate(vocabulary.triggers)
        for whose in LISTENERS
    }
    meanings = {
        Sort.TAG: pack.derive(tags_of),
        Sort.STAT: {name: number for number, name in enumerate(stats_of(vocabulary, pack))},
        Sort.POOL: {name: name for name in vocabulary.pools}
        | {id: book.refer("stats", id) for id in pack.rows("stats")},
        Sort.TRIGGER: triggers,
    }
    return (TracingBuilder if book.is_explained else Builder)(book, meanings)  # type: ignore[arg-type]


def _unchanged(value: object) -> object:
    return value
