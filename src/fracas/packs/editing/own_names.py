"""Follows a new id into the cells and the headings that a pack's own declarations give it.

A stat, a word, a column or a table may be spelled like something else. So each cell is tried in the pack as
it will be, and gets the fewest changes with which it passes.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Kind, Table
from fracas.packs.characters import halfwidth
from fracas.packs.checking.references import References, Span, passes, replaced, spelled_as
from fracas.packs.editing.errors import CannotEdit

DECLARING = ("stats", "words", "columns", "tables")
# The columns that hold the names of tables.
_TABLE_NAMES = {("columns", "tables"), ("columns", "type"), ("tables", "down"), ("tables", "across")}
# Beyond this many words of one spelling in a cell, either all of them change or none does.
_MOST_TRIED = 6


class NewName:
    """For the row `old` of a `table`. `pack` has every row."""

    def __init__(self, game: Game, pack: Pack, table: str, old: str, new: str) -> None:
        self.table, self.old, self.new = table, old, new
        self._pack = pack
        self._references = References(pack, table, old)
        self._before = {each.name: each for each in game.tables_of(pack)}
        self._renamed = self._declared_anew()
        self._after = {each.name: each for each in game.tables_of(self._renamed)}
        if table in DECLARING and "words" in self._after:
            words = [
                {
                    **row,
                    **{name: self.follow("words", row, name, row[name] or "") for name in ("takes", "means")},
                }
                for row in self._renamed.tables["words"]
            ]
            self._renamed = Pack(pack.game, pack.name, {**self._renamed.tables, "words": words})

    def _declared_anew(self) -> Pack:
        def renamed(table: str, column: str, cell: Json) -> Json:
            if isinstance(cell, list):
                return [renamed(table, column, each) for each in cell]
            names_it = (table, column) == (self.table, "id") or self._names_the_table(table, column)
            return self.new if names_it and cell == self.old else cell

        tables = {
            self.table_named(name): [
                {key: renamed(name, key, cell) for key, cell in row.items()} for row in rows
            ]
            if name in (self.table, *DECLARING)
            else rows
            for name, rows in self._pack.tables.items()
        }
        return Pack(self._pack.game, self._pack.name, tables)

    def _names_the_table(self, table: str, column: str) -> bool:
        return self.table == "tables" and (table, column) in _TABLE_NAMES

    def table_named(self, name: str) -> str:
        """What a table will be called."""
        is_own = (self.table, self.old) == ("tables", name)
        return self.new if is_own and self.new not in self._before else name

    def headed(self) -> list[str]:
        """The tables in which the id heads a column."""
        after = {
            name: self._after[now] for name in self._before if (now := self.table_named(name)) in self._after
        }
        return [name for name, lost in lost_columns(self._before.values(), after).items() if self.old in lost]

    def is_key_of(self, table: str) -> bool:
        """Whether it names a row of this grid."""
        grid = self._pack.rows("tables").get(table)
        return grid is not None and grid["kind"] == "grid" and grid["down"] == self.table

    def may_be_in(self, table: Table) -> bool:
        kinds = (column.kind for column in table.columns)
        is_special = table.name in (self.table, *DECLARING) or self.is_key_of(table.name)
        return is_special or any(map(self._references.may_be_in, kinds))

    def follow(self, table: str, row: Mapping[str, Json], column: str, text: str) -> str:
        """A cell's text with the new id. `row` has the texts of its other cells. Raises `CannotEdit`."""
        names = {self.old: self.new} | (
            {f"max_{self.old}": f"max_{self.new}"} if self.table == "stats" else {}
        )
        words = dict(sorted((span, new) for old, new in names.items() for span in spelled_as(old, text)))
        if not words or self._names_the_table(table, column):
            return _with(text, words)
        local = _local_names(row["takes"] or "", row["means"] or "") if table == "words" else set()
        free = {at: new for at, new in words.items() if not _is_local(text, at, local)}
        if (table, column) == ("words", "takes"):
            return _with(text, free)
        spans = self._spans(table, row["id"], column, text, [*free], len(free) < len(words), words)
        if spans and self.table in ("words", "tables") and self.new in local | _local_names("", text):
            raise CannotEdit(f'{table}.{row["id"]}.{column} has a variable "{self.new}"; choose another id')
        return _with(text, {span: words[span] for span in spans})

    def _spans(
        self,
        table: str,
        id: str,
        column: str,
        text: str,
        free: list[Span],
        hidden: bool,
        words: Mapping[Span, str],
    ) -> Sequence[Span]:
        if self.table not in DECLARING:
            kind = _kind(self._before, table, id, column)
            return [span for span in self._references.spans(kind, text) if span in free] if kind else []
        id = self.new if (table, id) == (self.table, self.old) else id
        column = self.new if column == self.old and table in self.headed() else column
        kind = _kind(self._after, self.table_named(table), id, column)
        if kind is None or self.table not in kind.refers:
            return []
        # Only the names in a word's meaning are checked, so that passes as soon as each is known somewhere.
        sizes = (
            [0] * (not hidden) if table == "words" else range(len(free) if len(free) <= _MOST_TRIED else 1)
        )
        tried = (spans for size in sizes for spans in combinations(free, size))
        return next(
            (
                each
                for each in tried
                if passes(kind, _with(text, {at: words[at] for at in each}), self._renamed)
            ),
            free,
        )


def lost_columns(before: Collection[Table], after: Mapping[str, Table]) -> dict[str, set[str]]:
    """Of each table that is still there."""
    return {
        table.name: {each.name for each in table.columns} - {each.name for each in after[table.name].columns}
        for table in before
        if table.name in after
    }


def _kind(tables: Mapping[str, Table], table: str, id: str, column: str) -> Kind | None:
    """The default of a pack's own column is of that column's type."""
    among = [tables[table]] if table in tables else []
    if (table, column) == ("columns", "default"):
        among, column = [each for each in tables.values() if each.name not in DECLARING], id
    return next((each.kind for found in among for each in found.columns if each.name == column), None)


def _local_names(takes: str, text: str) -> set[str]:
    """A word's parameters, and the variables that a cell sets."""
    parameters = re.findall(r"(?:^|[,;])\s*(\w+)", re.sub(r"\([^()]*\)", "", halfwidth(takes)))
    return {*parameters, *re.findall(r"(\w+)\s*=(?!=)", halfwidth(text))}


def _is_local(text: str, span: Span, local: Collection[str]) -> bool:
    return text[span[0] : span[1]] in local and not halfwidth(text[: span[0]]).rstrip().endswith(".")


def _with(text: str, words: Mapping[Span, str]) -> str:
    for span, word in sorted(words.items(), reverse=True):
        text = replaced(text, [span], word)
    return text
