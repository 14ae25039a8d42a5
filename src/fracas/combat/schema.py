"""A game's tables together with its words: what checks a pack, and loads its rows."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from types import ModuleType
from typing import Any
from weakref import WeakValueDictionary

from fracas.combat.columns import Code, Moment, UnitId, columns_of, spec_of
from fracas.combat.kinds import Gear, UnitKind
from fracas.combat.language.cells import Cell, Meaning
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort, Vocabulary
from fracas.combat.loading import cell_loader, field_loader
from fracas.combat.own import checks as own_checks
from fracas.combat.own.measures import Measure
from fracas.combat.own.stats import Stat
from fracas.combat.own.tables import (
    NamedWord,
    OwnColumn,
    OwnTable,
    StatColumns,
    declarations_in,
    declared_tables,
)
from fracas.combat.row import Row
from fracas.combat.rulebook import Layout, LazyRulebook, Loader, Problems, Rulebook
from fracas.combat.testing import words as test_words
from fracas.combat.words import words_of
from fracas.kernel.pack import Pack
from fracas.kernel.pack import Row as Cells
from fracas.kernel.schema import Column, Former, Kind, Table
from fracas.packs.checking.stock_rows import stock_rows
from fracas.packs.kinds import Flag, ListOf, OneOf, RefToAny
from fracas.packs.text import TEXT, text_table

__all__ = ["Naming", "Problems", "Schema"]

_Check = Callable[[Any, Rulebook], Problems]

# Whether a status is `separate` was once a column of its own.
_STATUSES = Former(
    columns={"separate": "stacking"},
    spellings=(("stacking", Flag.YES, "separate"), ("stacking", Flag.NO, "add")),
)


class Naming:
    """A game's subclass makes words and triggers of some of a pack's rows."""

    # The tables of those rows.
    tables: tuple[str, ...] = ()

    def names_in(self, pack: Pack) -> object:
        """All that `extend` reads, as plain data. Its cells may have faults."""
        return None

    def extend(self, vocabulary: Vocabulary, pack: Pack) -> Vocabulary:
        return vocabulary


class Schema:
    """`tables` are row classes, or plain `Table`s that no rule reads. Those in which a pack declares its own,
    and `text`, are added if they are missing.

    Each public function of `checks` looks across a row, of the class that its first parameter names. It
    takes the `Rulebook` too, and yields `Problems`. `phrases` are the files with the sentences of the game's
    own words, of which the first wins. A folder `stock` beside one has rows that every pack inherits.
    `former` is what older packs call each table and its parts.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        tables: Sequence[type | Table],
        checks: ModuleType | Sequence[ModuleType] = (),
        phrases: Path | Sequence[Path] = (),
        former: Mapping[str, Former] | None = None,
        stat_columns: StatColumns = lambda row: (),
        naming: Naming | None = None,
    ) -> None:
        self.phrases = (phrases,) if isinstance(phrases, Path) else tuple(phrases)
        self._naming = naming or Naming()
        self._stat_columns = stat_columns
        vocabulary = vocabulary.extend(
            [*words_of(test_words), *(each for each in vocabulary.verbs if each.only == "test")]
        )
        named = {(each if isinstance(each, Table) else spec_of(each)).name: each for each in tables}
        for each in (Stat, NamedWord, OwnColumn, OwnTable, Measure):
            named.setdefault(spec_of(each).name, each)
        named[TEXT.name] = named.pop(TEXT.name, text_table(PHRASES, *self.phrases, free=("game",)))
        self._classes = {name: each for name, each in named.items() if isinstance(each, type)}
        self._specs = [self._spec(each, (former or {}).get(name)) for name, each in named.items()]
        units = (name for name, kind in self._classes.items() if issubclass(kind, UnitKind))
        self.vocabulary = replace(
            vocabulary, units=tuple(name for name in units if not spec_of(self._classes[name]).single)
        )
        modules = own_checks, *([checks] if isinstance(checks, ModuleType) else checks)
        self._checks = [pair for module in modules for pair in _checks_in(module)]
        self._layouts: WeakValueDictionary[str, Layout] = WeakValueDictionary()

    def _spec(self, declared: type | Table, former: Former | None) -> Table:
        spec = declared if isinstance(declared, Table) else spec_of(declared)
        former = former or spec.former
        if spec.name == "statuses":
            former = Former(
                former.name, {**_STATUSES.columns, **former.columns}, _STATUSES.spellings + former.spellings
            )
        own = [
            file
            for each in self.phrases[::-1]
            if (file := each.with_name("stock") / f"{spec.name}.csv").exists()
        ]
        stock = (*filter(None, [spec.stock]), *own) if own else spec.stock
        return replace(spec, former=former, stock=stock)  # type: ignore[arg-type]

    @cached_property
    def _stock_layout(self) -> Layout:
        declaring = (table for table in self._specs if table.name in ("stats", *self._naming.tables))
        return self.layout(Pack("", "", {table.name: [*stock_rows(table).values()] for table in declaring}))

    @property
    def tables(self) -> tuple[Table, ...]:
        """Those of a pack that declares nothing."""
        return self._stock_layout.tables

    def layout(self, pack: Pack) -> Layout:
        """Packs that declare the same share one, for as long as any of its tables is in use."""
        key = json.dumps([declarations_in(pack), self._naming.names_in(pack)], default=dict)
        if (layout := self._layouts.get(key)) is None:
            layout = self._layouts[key] = self._lay_out(pack)
        return layout

    def rulebook(self, pack: Pack) -> Rulebook:
        return pack.derive(self._open)

    def _open(self, pack: Pack) -> Rulebook:
        return Rulebook(pack, self.layout(pack))

    def _lay_out(self, pack: Pack) -> Layout:
        # A pack from before there were measures may have a table of its own by that name.
        ceded = {spec_of(Measure).name} & pack.rows("tables").keys()
        specs = [table for table in self._specs if table.name not in ceded]
        declared = declared_tables(pack, specs, self.vocabulary.units, self._stat_columns)
        stock = {table.name: [column.name for column in table.columns] for table in specs}
        gear = {id for id, row in pack.rows("tables").items() if row["kind"] == "gear" and id not in stock}
        known = {name: kind for name, kind in self._classes.items() if name in stock}
        classes = {each.name: known.get(each.name, Gear if each.name in gear else Row) for each in declared}

        vocabulary = self._naming.extend(self.vocabulary, pack)
        dialects = cache(vocabulary.dialect)

        def by_name() -> Mapping[str, Table]:
            return layout.by_name

        def open_lazily(checked: Pack) -> Rulebook:
            return LazyRulebook(checked, layout)

        tables = tuple(
            self._bound(
                each, classes[each.name], partial(_column, vocabulary, dialects, by_name), open_lazily, stock
            )
            for each in declared
        )
        loaders = {classes[each.name]: _field_loaders(classes[each.name], each) for each in tables}
        readers = {
            table.name: {each.name: read for each in table.columns if (read := cell_loader(each))}
            for table in tables
        }
        layout = Layout(vocabulary, tables, classes, loaders, readers, stock)
        return layout

    def _bound(
        self,
        table: Table,
        kind: type,
        bind: Callable[[Column, Table], Column],
        open_book: Callable[[Pack], Rulebook],
        stock: Mapping[str, list[str]],
    ) -> Table:
        """The table with this game's words in its cells, and with its checks."""
        if table.name in stock and kind is Row:
            return table
        columns = tuple(bind(each, table) for each in table.columns)
        checks = [
            check
            for base, check in self._checks
            if kind is base or (base is not Row and issubclass(kind, base))
        ]
        return replace(
            table, columns=columns, check=partial(_check, table.name, checks, open_book) if checks else None
        )


def _column(
    vocabulary: Vocabulary,
    dialects: Callable[[str], Vocabulary],
    tables: Callable[[], Mapping[str, Table]],
    column: Column,
    table: Table,
) -> Column:
    kind, moments = column.kind, vocabulary.moments
    if isinstance(kind, Code) and kind.sort is Sort.VALUE:
        return replace(column, kind=Meaning(vocabulary, tables))
    if isinstance(kind, Code):
        cell = Cell(dialects(kind.dialect), kind.sort, kind.steady, table.name == "statuses", tables)
        return replace(column, kind=cell)
    if isinstance(kind, Moment):
        told = "".join(f" {word}: {description}" for word, description in moments.items())
        return replace(column, kind=OneOf(*moments), description=column.description + told)
    if isinstance(kind, ListOf) and isinstance(kind.kind, UnitId):
        return replace(column, kind=ListOf(RefToAny(vocabulary.units, "unit", kind.kind.gap), kind.most))
    return column


def _field_loaders(kind: type, table: Table) -> dict[str, Loader]:
    kinds: dict[str, Kind] = {column.name: column.kind for column in table.columns}
    declared = {column.name for column in spec_of(kind).columns} if kind is not Row else set()
    return {
        name: field_loader(field, kinds[field.column.name] if field.column.name in declared else None)
        for name, field in columns_of(kind).items()
    }


def _check(
    table: str, checks: Sequence[_Check], open_book: Callable[[Pack], Rulebook], cells: Cells, pack: Pack
) -> Problems:
    book = pack.derive(open_book)
    assert isinstance(book, LazyRulebook)
    for check in checks:
        yield from check(book.viewed(table, cells), book)


def _checks_in(module: ModuleType) -> Iterable[tuple[type, _Check]]:
    for name, check in inspect.getmembers(module, inspect.isfunction):
        if check.__module__ == module.__name__ and not name.startswith("_"):
            yield next(iter(inspect.get_annotations(check, eval_str=True).values())), check
