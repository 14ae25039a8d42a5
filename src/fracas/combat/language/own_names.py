"""Checks the names that a pack's tables give a cell: stats, columns, tables and grids."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from fracas.combat.language.expanding import Expander
from fracas.combat.language.syntax import Tree
from fracas.combat.language.terms import Call, Name, Term, sort_of, tables_of
from fracas.combat.language.vocabulary import Param, Sort, Verb
from fracas.combat.language.words import walk
from fracas.combat.own import lookups, stats
from fracas.combat.queries import ITEMS, Total
from fracas.kernel.errors import CellError, unknown
from fracas.kernel.fixed import from_number
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.kinds import Flag, ListOf, Number, OneOf, Ref

_OF_A_HELD_STATUS = ("stacks", "lasts", "potency")
_NAME = Param("name", Sort.NAME)
_EACH = Param("amount", Sort.NUMBER)


class PackChecker(Expander):
    """`tables` gives those of the pack, by name."""

    tables: Callable[[], Mapping[str, Table]]

    def own_fact(self, tree: Tree, subject: Term) -> Term:
        name, rows_of = tree.text, tables_of(subject)
        term = self._of_statuses(name, subject) if "statuses" in rows_of else None
        term = term or (None if rows_of else self._of_units(name, subject))
        term = term or self._column(tree, subject, rows_of or self.vocabulary.units)
        term = term or self._word_as_fact(tree, subject)
        if term is None and rows_of and name == "place":
            return _fact(lookups.Place, subject, Name(Sort.NAME, name, "held"))
        if term:
            return term
        if rows_of:
            raise CellError(unknown(f"column of {rows_of[0]}", name, self._columns(rows_of)), tree.span)
        known = [*self.vocabulary.facts_by_name, *self.names[Sort.STATUS], *self.pack.rows("stats")]
        raise CellError(unknown("fact or status", name, [*known, *self.pack.rows("columns")]), tree.span)

    def _of_statuses(self, name: str, subject: Term) -> Term | None:
        if name in _OF_A_HELD_STATUS:
            return _fact(lookups.OfStatus, subject, Name(Sort.NAME, name, "held"))
        if name in self.names[Sort.TAG] and name not in self._columns(("statuses",)):
            return _fact(lookups.Tagged, subject, Name(Sort.TAG, name), phrase="tagged")
        return None

    def _of_units(self, name: str, units: Term) -> Term | None:
        own, pool = self.pack.rows("stats"), name.removeprefix("max_")
        if name in own:
            return _fact(stats.OwnStat, units, Name(Sort.NAME, name, "stats"))
        if pool in own and own[pool]["kind"] == "pool":
            return _fact(stats.Capacity, units, Name(Sort.NAME, pool, "stats"), Name(Sort.STAT, name))
        if name in self.vocabulary.stats:
            return _fact(stats.GameStat, units, Name(Sort.STAT, name))
        if name == "kind" and self.vocabulary.units:
            verb = Verb("kind", Sort.UNITS, lookups.KindOf, "", (ITEMS,), fact=True)
            return Call(verb, (units,), tables=self.vocabulary.units)
        return None

    def _columns(self, tables: tuple[str, ...]) -> dict[str, Column]:
        known = self.tables()
        return {column.name: column for table in tables if table in known for column in known[table].columns}

    def _column(self, tree: Tree, subject: Term, tables: tuple[str, ...]) -> Term | None:
        column = self._columns(tables).get(tree.text)
        if column is None:
            return None
        name = Name(Sort.NAME, column.name, "column")
        kind = column.kind.kind if isinstance(column.kind, ListOf) else column.kind
        if isinstance(kind, Ref):
            return _fact(lookups.ColumnRows, subject, name, gives=Sort.UNITS, tables=(kind.table,))
        if isinstance(column.kind, OneOf):
            return replace(_fact(lookups.ColumnNumber, subject, name), choices=column.kind.choices)
        if isinstance(column.kind, Number | Flag):
            return _fact(lookups.ColumnNumber, subject, name, phrase="flag" if isinstance(kind, Flag) else "")
        if _is_code(kind, Sort.NUMBER) and column.name in self.pack.rows("columns"):
            return _fact(lookups.ColumnNumber, subject, name)
        if _is_code(kind, Sort.EFFECT) and column.name in self.pack.rows("columns"):
            return _fact(lookups.ColumnEffect, subject, name, gives=Sort.EFFECT)
        raise CellError(f"a cell can't read {column.name}, which is {column.kind.label}", tree.span)

    def _word_as_fact(self, tree: Tree, subject: Term) -> Term | None:
        """A word that speaks of `it` follows a dot, and is added up like any fact."""
        if tree.text not in self.words.rows:
            return None
        self.its.append(tables_of(subject))
        each = self.expanded(tree, (), Sort.NUMBER)
        self.its.pop()
        total = Call(Verb("sum", Sort.NUMBER, Total, "", (ITEMS, _EACH)), (subject, each.body))
        verb = Verb(tree.text, Sort.NUMBER, Total, "", (ITEMS,), fact=True)
        return Call(verb, (subject,), body=total, label=Name(Sort.NAME, tree.text, "word"))

    def own_word(self, tree: Tree, wanted: Sort, among: tuple[str, ...]) -> Term | None:
        if tree.text in self.words.rows or tree.text not in self.tables():
            return super().own_word(tree, wanted, among)
        declared = self.pack.rows("tables").get(tree.text)
        is_grid = declared is not None and declared["kind"] == "grid"
        term = self._grid(tree) if is_grid and wanted in (Sort.NUMBER, Sort.VALUE) else self._rows(tree)
        return self.fitted(term, wanted, tree)

    def _grid(self, tree: Tree) -> Term:
        name, grid = tree.text, self.pack.rows("tables")[tree.text]
        keys = grid["down"] or name, grid["across"] or grid["down"] or name
        if len(tree.parts) != 2:
            raise CellError(
                f"a grid takes two keys; write {name}(a row of {keys[0]}, a row of {keys[1]})", tree.span
            )
        args = tuple(self.items(part, (table,)) for part, table in zip(tree.parts, keys, strict=True))
        build = partial(
            lookups.GridValue, name, from_number(1 if grid["default"] is None else grid["default"])
        )
        params = Param("down", Sort.ITEMS), Param("across", Sort.ITEMS)
        return Call(Verb("grid", Sort.NUMBER, build, "", params, reads=True), args, label=_table(name))

    def _rows(self, tree: Tree) -> Term:
        """A table's name is all its rows. With ids it is those rows, and with a number the row for that."""
        name, ids = tree.text, self.pack.rows(tree.text)
        if not tree.parts:
            verb = Verb("table", Sort.UNITS, partial(lookups.WholeTable, name), "", reads=True)
            return Call(verb, tables=(name,), label=_table(name))
        first = self.check(tree.parts[0], Sort.VALUE, (name,))
        if sort_of(first) is not Sort.NUMBER or len(tree.parts) > 1:
            verb = Verb("rows", Sort.UNITS, lookups.Joined, "", more=(ITEMS,))
            return Call(verb, more=tuple((self.items(part, (name,)),) for part in tree.parts), tables=(name,))
        if not ids or not all(id.isascii() and id.isdigit() and len(id) < 10 for id in ids):
            raise CellError(
                f"to look up a number in {name}, give it rows whose ids are whole numbers", tree.span
            )
        verb = Verb("numbered", Sort.UNITS, partial(lookups.NumberedRow, name), "", (_EACH,), reads=True)
        return Call(verb, (first,), tables=(name,), label=_table(name))

    def no_such_word(self, tree: Tree, wanted: Sort, among: tuple[str, ...], known: list[str]) -> str:
        own = [*self.words.rows, *self.pack.rows("tables"), *self.scope.arguments]
        if tree.text in self.pack.rows("columns"):
            return f"say whose: skill.{tree.text}, self.{tree.text} or target.{tree.text}"
        return super().no_such_word(tree, wanted, among, [*known, *own])

    def unknown_in(self, tree: Tree, local: set[str]) -> CellError | None:
        """For a word's own row. What its parts must be is known only where it is used, but not
        their names.
        """
        vocabulary, tables = self.vocabulary, self.tables()
        verbs = {*(verb.name for verb in vocabulary.verbs), *self.words.rows, *tables}
        names = {
            *verbs,
            *local,
            *vocabulary.spellings,
            *vocabulary.triggers,
            "ally",
            "enemy",
            "kind",
            "place",
        }
        names.update(_OF_A_HELD_STATUS, *self.names.values(), *(each.words for each in vocabulary.names()))
        columns = [column for table in tables.values() for column in table.columns]
        names.update((column.name for column in columns), *(column.kind.choices for column in columns))
        for part in walk(tree):
            known = verbs if part.form == "call" else names
            if part.form not in ("call", "word", "fact") or part.text in known:
                continue
            if part.form != "word" or not any(part.text in self.pack.rows(table) for table in tables):
                span = (part.span[0], part.span[0] + len(part.text))
                return CellError(unknown("word", part.text, sorted(known)), span)
        return None


def _is_code(kind: Kind, sort: Sort) -> bool:
    return getattr(kind, "sort", None) is sort


def _table(name: str) -> Name:
    return Name(Sort.NAME, name, "table")


def _fact(
    build: Callable[..., object],
    subject: Term,
    name: Name,
    label: Name | None = None,
    gives: Sort = Sort.NUMBER,
    tables: tuple[str, ...] = (),
    phrase: str = "",
) -> Call:
    label = label or name
    reads = name.table == "column"
    verb = Verb(label.id, gives, build, "", (ITEMS, _NAME), phrase=phrase, fact=True, reads=reads)
    return Call(verb, (subject, name), tables=tables, label=label)
