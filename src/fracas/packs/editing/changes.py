"""Turns changes to a table's rows into the new contents of its file."""

import os.path
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fracas.kernel.errors import printable, unknown
from fracas.packs import limits
from fracas.packs.characters import folded, trimmed
from fracas.packs.checking.merging import REMOVE, headings, sheet_decimal_mark
from fracas.packs.editing.csv_cells import edit_csv
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.source import NEW_FILE, Source
from fracas.packs.escapes import RESET, escape, unescape
from fracas.packs.kinds import Number
from fracas.packs.reading.delimited import uniform
from fracas.packs.report import Unreadable

_UNSTORABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]+%?")
# `1,125` would depend on the file's other numbers not to be read as thousands. `1,1250` doesn't.
_THREE_DECIMALS = re.compile(r"^-?[1-9][0-9]{0,2}\.[0-9]{3}(?![0-9])")


@dataclass(frozen=True)
class RowChange:
    """The row is the one with this `number` in the file, or else this `id`, or else a new one.

    `remove` of True takes it out of the pack, and False puts back an inherited one.
    """

    id: str
    cells: Mapping[str, str] = field(default_factory=dict)
    number: int | None = None
    remove: bool | None = None


@dataclass(frozen=True)
class Edit:
    """The changes to each table's `rows`, its new `headings` by the old, and new `names` of tables.

    One that `is_risky` should be tried on a copy of the pack first.
    """

    rows: Mapping[str, Sequence[RowChange]]
    headings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    is_risky: bool = False


def reheaded(source: Source, headings: Mapping[str, str]) -> bytes | None:
    """What the file should hold, with new headings over the same cells. Raises `CannotEdit`."""
    plan = _Plan(source)
    written = {old: new for old, new in headings.items() if old in plan.columns}
    if source.data is None or not written:
        return source.data
    for old, new in written.items():
        others = (cell for at, cell in enumerate(plan.lines[plan.header], 1) if at != plan.columns[old])
        if not new.startswith("#") and folded(new) in map(folded, others):
            raise CannotEdit(f'{source.grid.place} has a column "{new}" already; choose another id')
    return _written(source, plan, {(plan.header, plan.columns[old]): new for old, new in written.items()})


def renamed_file(source: Source, name: str) -> Path:
    """Where a table's file goes when the table gets this name. Raises `CannotEdit`."""
    file = source.file.with_stem(name)
    if folded(source.grid.place.sheet) == folded(source.table.name):
        raise CannotEdit(f'{source.grid.place}: rename this sheet to "{name}" in your spreadsheet first')
    if os.path.lexists(file):
        raise CannotEdit(f"there is a file {file.name} already; move it away, or choose another id")
    return file


def changed(source: Source, changes: Sequence[RowChange]) -> bytes | None:
    """What the file should hold. Raises `CannotEdit`."""
    plan = _Plan(source)
    for change in changes:
        plan.add(change)
    if not (texts := plan.texts()):
        return source.data
    data = _written(source, plan, texts)
    _confirm(source, data, [cells for _, cells in sorted(plan.rows.items()) if cells])
    return data


def _written(source: Source, plan: "_Plan", texts: Mapping[tuple[int, int], str]) -> bytes:
    if source.grid.delimiter:
        data = NEW_FILE if source.data is None else source.data
        return edit_csv(data, source.grid, plan.header, texts, plan.emptied())
    from fracas.packs.editing.xlsx_cells import edit_xlsx

    numeric = {column for name, column in plan.columns.items() if name in plan.numeric}
    try:
        return edit_xlsx(source, (plan.header, plan.columns["id"]), texts, numeric)
    except Unreadable as problem:
        raise CannotEdit(f"{problem.place}: {problem}") from None


def _confirm(source: Source, data: bytes, wanted: list[dict[str, str]]) -> None:
    """Reads the new file back, so that an odd one is left alone rather than spoiled."""
    if len(data) > limits.FILE_BYTES:
        raise CannotEdit(
            f"{source.file.name} would pass the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
        )
    try:
        found = [row.cells for row in source.reread(data).sheet.rows if row.cells]
    except Unreadable as problem:
        raise CannotEdit(f"{problem.place}: {problem}") from None
    if found != wanted:
        advice = "fix the faults in its rows first, or make this change in your spreadsheet"
        raise CannotEdit(f"{source.grid.place} would not read back as it was edited; {advice}")


class _Plan:
    """The rows as they will be, by number. Columns count from 1."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.header = source.sheet.header_place.row
        self.rows = {row.number: dict(row.cells) for row in source.sheet.rows}
        self.numbers = {source.id_of(row["id"]): row.number for row in reversed(source.sheet.rows)}
        self.spoiled = {(row.number, name) for row in source.sheet.rows for name in row.spoiled}
        self.lines = {line.number: line.cells for line in source.grid.lines}
        self.last = source.grid.lines[-1].number
        self.changed: dict[tuple[int, int], str] = {}
        self.numeric = {column.name for column in source.table.columns if isinstance(column.kind, Number)}
        mark = sheet_decimal_mark(source.table.columns, source.sheet)
        self.comma = mark == "," or (mark is None and source.grid.delimiter == ";")
        names = {folded(name): name for name in source.sheet.header}
        top = self.lines[self.header]
        self.columns = {
            names[key]: at for at, key in reversed(list(enumerate(map(folded, top), 1))) if key in names
        }
        self.width = len(top)

    def add(self, change: RowChange) -> None:
        id = self.source.id_of(trimmed(change.id))
        number = change.number if change.number in self.rows else self.numbers.get(id)
        inherited = id in self.source.inherited
        if change.remove and not inherited:
            if number is not None:
                self._clear(number)
            return
        if number is None:
            if not id:
                raise CannotEdit("a new row needs an id")
            self.last += 1
            number = self.numbers[id] = self.last
            self.rows[number] = {}
            self._set(number, "id", id)
            # So that each cell that the row needs is there to be filled in, and is marked until it is.
            for column in self.source.table.columns:
                if column.required and not inherited:
                    self._add_column(column.name)
        for name, text in change.cells.items():
            self._set(number, name, text)
        if "id" in change.cells and self.numbers.get(id) == number:
            del self.numbers[id]
            self.numbers.setdefault(self.source.id_of(self.rows[number].get("id", "")), number)
        if change.remove is not None:
            self._set(number, REMOVE.name, "yes" if change.remove else "")
        # A row that says no more than its id adds nothing to what is inherited.
        if inherited and self.rows[number] == {"id": id} and not self._has_notes(number):
            self._clear(number)

    def texts(self) -> dict[tuple[int, int], str]:
        """The cells to write. Rows that were added and cleared again leave nothing."""
        last, emptied = self.source.grid.lines[-1].number, self.emptied()
        return {
            cell: text for cell, text in self.changed.items() if cell[0] <= last or cell[0] not in emptied
        }

    def emptied(self) -> set[int]:
        return {number for number, _ in self.changed if self.rows.get(number) == {}}

    def _has_notes(self, number: int) -> bool:
        cells = self.lines.get(number, [])
        return any(cell and at not in self.columns.values() for at, cell in enumerate(cells, 1))

    def _clear(self, number: int) -> None:
        self.numbers.pop(self.source.id_of(self.rows[number].get("id", "")), None)
        for name in list(self.columns):
            self._set(number, name, "")

    def _set(self, number: int, name: str, typed: str) -> None:
        known = headings(self.source.table)
        if name not in known:
            raise CannotEdit(unknown("column", name, known))
        text, cells = self._stored(name, typed), self.rows[number]
        if text == cells.get(name, "") and (number, name) not in self.spoiled:
            return
        self._add_column(name)
        self.changed[number, self.columns[name]] = cells[name] = text
        if not text:
            del cells[name]

    def _add_column(self, name: str) -> None:
        if name not in self.columns:
            self.width += 1
            self.columns[name] = self.width
            self.changed[self.header, self.width] = name

    def _stored(self, name: str, typed: str) -> str:
        text = trimmed(uniform(typed))
        if len(text) >= limits.CELL_CHARACTERS:
            raise CannotEdit(f"{name}: a cell may hold at most {limits.CELL_CHARACTERS:,} characters")
        if found := _UNSTORABLE.search(text):
            raise CannotEdit(
                f"{name}: a spreadsheet can't hold the character U+{ord(found[0]):04X}; take it out"
            )
        if name == "id" and text.startswith(("#", "＃")):
            raise CannotEdit(printable(f'the id "{text[:40]}" would make the row a note; leave out the #'))
        if self.comma and name in self.numeric and _DECIMAL.fullmatch(text):
            return _THREE_DECIMALS.sub(r"\g<0>0", text).replace(".", ",")
        return text if unescape(text) == RESET else escape(text, in_csv=bool(self.source.grid.delimiter))
