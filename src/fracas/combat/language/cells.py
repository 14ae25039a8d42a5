"""The column types for cells written in the language."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from fracas.combat.language.building import Builder, Meanings
from fracas.combat.language.own_names import PackChecker
from fracas.combat.language.syntax import parse
from fracas.combat.language.terms import Term
from fracas.combat.language.vocabulary import Sort, Vocabulary
from fracas.combat.language.words import Words, local_names
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, is_restored
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind, Table

# What all the cells of a pack may come to beyond their own length, so that checking one is never slow.
MOST_EXPANDED_PARTS = 1_000_000

_ATTACKER = re.compile(r"(?<![\w.])attacker\b")


class Cell(Kind):
    """The value is the cell's text. See `Checker` for `steady`. `tables` are those that its pack has."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        sort: Sort,
        steady: bool = False,
        in_status: bool = False,
        tables: Callable[[], Mapping[str, Table]] = dict,
    ) -> None:
        self.label = f"{sort.name.lower()} cell"
        self.vocabulary = vocabulary
        self.sort = sort
        self.steady = steady
        self.in_status = in_status
        self.tables = tables

    @property
    def refers(self) -> tuple[str, ...]:  # type: ignore[override]
        tables = self.tables()
        columns = (column.kind for table in tables.values() for column in table.columns)
        read = (name for kind in columns if not isinstance(kind, Cell) for name in kind.refers)
        named = (among.table for among in self.vocabulary.names() if not among.words)
        own = (name for name in ("skills", "stats", "words", "columns", "tables") if name in tables)
        return tuple(dict.fromkeys(("statuses", *named, *own, *self.vocabulary.units, *read)))

    def check(self, value: Json, pack: Pack) -> None:
        """A save opens with the slips that it was played with."""
        checker = self.checker(pack)
        checker.check(parse(value), self.sort)
        if checker.slips and not is_restored(pack):
            raise checker.slips[0]
        checker.words.parts += max(checker.parts - 2 * len(value), 0)
        if checker.words.parts > MOST_EXPANDED_PARTS:
            raise CellError(
                f"this pack's words expand to over {MOST_EXPANDED_PARTS:,} parts; use smaller ones"
            )

    def doubt(self, value: Json) -> str | None:
        if self.sort is not Sort.TRIGGERS and _ATTACKER.search(value):
            return '"attacker" is nobody outside a trigger; did you mean "self" or "target"?'
        return None

    def term(self, source: str, pack: Pack) -> Term:
        return self.checker(pack).check(parse(source), self.sort)

    def checker(self, pack: Pack) -> PackChecker:
        own = pack.derive(_own_stats)
        names: Mapping[Sort, Collection[str]] = {
            Sort.STATUS: pack.rows("statuses"),
            Sort.TAG: pack.derive(tags_of),
            Sort.STAT: [*self.vocabulary.stats, *own],
            Sort.POOL: [*self.vocabulary.pools, *own.values()],
        }
        checker = PackChecker(self.vocabulary, pack, names, self.steady, self.in_status)
        checker.tables = self.tables
        return checker

    def compile(self, source: str | None, pack: Pack, meanings: Meanings) -> Any:
        """The node for a checked cell that names no row, of the class that goes with its sort."""
        return None if source is None else Builder(None, meanings).build(self.term(source, pack))


class Meaning(Cell):
    """What a word means. It may be of any sort, so only its names are checked until it is used."""

    def __init__(self, vocabulary: Vocabulary, tables: Callable[[], Mapping[str, Table]]) -> None:
        super().__init__(vocabulary, Sort.VALUE, tables=tables)
        self.label = "any cell"

    def check(self, value: Json, pack: Pack) -> None:
        words = pack.derive(Words)
        tree = parse(value)
        names = pack.derive(_words_by_meaning).get(value)
        local = {name for word in names or words.rows for name in local_names(words.written(word))}
        if error := self.checker(pack).unknown_in(tree, local):
            raise error

    def doubt(self, value: Json) -> str | None:
        return None


def _words_by_meaning(pack: Pack) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for id, row in pack.rows("words").items():
        found.setdefault(row["means"], []).append(id)
    return found


def _own_stats(pack: Pack) -> dict[str, str]:
    """The id of each, by the name that a modifier gives it."""
    return {f"max_{id}" if row["kind"] == "pool" else id: id for id, row in pack.rows("stats").items()}


def stats_of(vocabulary: Vocabulary, pack: Pack) -> list[str]:
    """Every stat that a modifier can name, in the order of their numbers."""
    return [*vocabulary.stats, *pack.derive(_own_stats)]


def tags_of(pack: Pack) -> dict[str, int]:
    """Every tag that a status has, numbered in order of appearance."""
    tags = (tag for row in pack.rows("statuses").values() for tag in row["tags"] or ())
    return {tag: number for number, tag in enumerate(dict.fromkeys(tags))}
