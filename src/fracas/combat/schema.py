"""A game's tables together with its words: what checks a pack, and loads its rows."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from fracas.combat.columns import Choice, Code, ColumnField, Moment, Tags, columns_of, spec_of
from fracas.combat.language.building import Meanings
from fracas.combat.language.cells import Cell, tags_of
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.syntax import KEYWORDS
from fracas.combat.language.vocabulary import Sort, Vocabulary
from fracas.combat.rulebook import LazyRow, LazyRulebook, Loader, Rulebook
from fracas.combat.status import Status
from fracas.kernel.errors import unknown
from fracas.kernel.fixed import from_number
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Column, Former, Kind, Table
from fracas.packs.kinds import ListOf, Number, OneOf, Ref, Whole
from fracas.packs.text import TEXT, text_table

MOST_TAGS = 60

# What a check yields: a column, and what is wrong there.
Problems: TypeAlias = Iterator[tuple[str, str]]


class Schema:
    """`tables` are row classes, or plain `Table`s that no rule reads. `text` is added if it is missing.

    Each public function of `checks` looks across a row, of the class that its first parameter names. It
    takes the `Rulebook` too, and yields `Problems`. `phrases` has the sentences of the game's own words,
    and `former` what older packs call each table and its parts.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        tables: Sequence[type | Table],
        checks: ModuleType | None = None,
        phrases: Path = PHRASES,
        former: Mapping[str, Former] | None = None,
    ) -> None:
        self.vocabulary = vocabulary
        self.phrases = phrases
        self._dialect = cache(vocabulary.dialect)
        self._classes = {spec_of(each).name: each for each in tables if isinstance(each, type)}
        self._checks = dict(_checks_in(checks)) if checks else {}
        self.tables = tuple(self._table(each) if isinstance(each, type) else each for each in tables)
        if all(each.name != TEXT.name for each in self.tables):
            self.tables += (text_table(PHRASES, phrases),)
        self.tables = tuple(
            replace(each, former=(former or {}).get(each.name, each.former)) for each in self.tables
        )
        self._loaders = {
            kind: {name: self._loader(kind, field) for name, field in columns_of(kind).items()}
            for kind in self._classes.values()
        }

    def rulebook(self, pack: Pack) -> Rulebook:
        return pack.derive(self._open)

    def _open(self, pack: Pack) -> Rulebook:
        return Rulebook(pack, self.tables, self._classes, self._loaders)

    def _open_lazily(self, pack: Pack) -> Rulebook:
        return LazyRulebook(pack, self.tables, self._classes, self._loaders)

    def _table(self, kind: type) -> Table:
        spec = spec_of(kind)
        check = self._check_status if issubclass(kind, Status) else None
        if kind in self._checks:
            check = partial(self._check, kind)
        return replace(spec, columns=tuple(self._bound(kind, each) for each in spec.columns), check=check)

    def _bound(self, owner: type, column: Column) -> Column:
        kind, moments = column.kind, self.vocabulary.moments
        if isinstance(kind, Code):
            cell = Cell(
                self._dialect(kind.dialect), kind.sort, kind.steady, spec_of(owner).name == "statuses"
            )
            return replace(column, kind=cell)
        if isinstance(kind, Moment):
            told = "".join(f" {word}: {description}" for word, description in moments.items())
            return replace(column, kind=OneOf(*moments), description=column.description + told)
        return column

    def _check(self, kind: type, cells: Row, pack: Pack) -> Problems:
        book = pack.derive(self._open_lazily)
        table = spec_of(kind).name
        return self._checks[kind](LazyRow(book, table, cells, book.refer(table, cells["id"]).index), book)

    def _check_status(self, cells: Row, pack: Pack) -> Problems:
        tags = pack.derive(tags_of)
        for tag in cells["blocks"]:
            if tag not in tags:
                yield "blocks", unknown("tag", tag, tags)
        if "tags" not in cells:
            return
        if any(tags[tag] >= MOST_TAGS for tag in cells["tags"]):
            yield "tags", f"a pack has at most {MOST_TAGS} different tags; reuse one"
        if cells["id"] in (*KEYWORDS, *(fact.name for fact in self.vocabulary.facts)):
            yield "id", f'"{cells["id"]}" is a word of the cell language; pick another id'

    def _loader(self, owner: type, field: ColumnField) -> Loader:
        column, convert = field.column, field.convert or _unchanged
        read = self._reader(self._bound(owner, column).kind if isinstance(column.kind, Code) else column.kind)

        def load(cells: Row, book: Rulebook) -> object:
            value = column.default if (cell := cells.get(column.name)) is None else cell
            return field.blank if value is None else convert(read(value, book))

        return load

    def _reader(self, kind: Kind) -> Callable[[Json, Rulebook], object]:
        match kind:
            case Cell():
                return partial(self._compile, kind)
            case Tags():
                return lambda tags, book: sum({1 << book.pack.derive(tags_of)[tag] for tag in tags})
            case Moment():
                return lambda word, book: list(self.vocabulary.moments).index(word) + 1
            case ListOf():
                read = self._reader(kind.kind)
                return lambda items, book: [None if item is None else read(item, book) for item in items]
            case Ref() if kind.table in self._classes:
                return lambda id, book: book.refer(kind.table, id)
            case Choice():
                return lambda word, book: kind.members(word)
            case Number() if not isinstance(kind, Whole):
                return lambda number, book: from_number(number)
        return lambda value, book: value

    def _compile(self, cell: Cell, source: str, book: Rulebook) -> object:
        """A check can ask only whether a cell is blank, so it is given the text."""
        if isinstance(book, LazyRulebook):
            return source
        node = cell.compile(source, book.pack, book.pack.derive(self._meanings))
        book.sources[id(node)] = partial(cell.term, source, book.pack)
        return node

    def _meanings(self, pack: Pack) -> Meanings:
        book = self.rulebook(pack)
        return {
            **{table: _Rows(book, table) for table in self._classes},
            Sort.STATUS: _Rows(book, "statuses"),
            Sort.TAG: pack.derive(tags_of),
            Sort.STAT: {name: number for number, name in enumerate(self.vocabulary.stats)},
            Sort.TRIGGER: {name: number for number, name in enumerate(self.vocabulary.triggers)},
        }


class _Rows(Mapping[str, object]):
    def __init__(self, book: Rulebook, table: str) -> None:
        self._book, self._table = book, table

    def __getitem__(self, id: str) -> object:
        return self._book.refer(self._table, id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._book.pack.rows(self._table))

    def __len__(self) -> int:
        return len(self._book.pack.rows(self._table))


def _checks_in(module: ModuleType) -> Iterable[tuple[type, Callable[[Any, Rulebook], Problems]]]:
    for name, check in inspect.getmembers(module, inspect.isfunction):
        if check.__module__ == module.__name__ and not name.startswith("_"):
            yield next(iter(inspect.get_annotations(check, eval_str=True).values())), check


def _unchanged(value: object) -> object:
    return value
