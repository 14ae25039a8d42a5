"""Parses a sheet's cells and merges its rows over the inherited ones, remembering where each came from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fracas.kernel.errors import CellError
from fracas.kernel.records import Json, plain
from fracas.kernel.schema import Column, Kind, Table, by_any_name
from fracas.packs.escapes import RESET, unescape
from fracas.packs.kinds import Flag, Id, ListOf, Number, Text, Whole, unknown_row
from fracas.packs.numbers import decimal_mark, has_decimal_comma, is_two_ways, settled
from fracas.packs.reading.folder import Contents, find_tables
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.header import accept_id_alias, rename_columns
from fracas.packs.reading.sheet import Sheet, SheetRow, read_rows
from fracas.packs.report import Findings, Place
from fracas.packs.text import TEXT, TextKey

REMOVE = Column("remove", Flag(), "Yes takes this row out of the pack.", default=False)


@dataclass(slots=True)
class DraftRow:
    values: dict[str, Json]
    # The row that first gave this id, and the later one that changed some of its cells.
    origin: SheetRow
    change: SheetRow | None = None
    # Columns with a fault, which hold their defaults meanwhile.
    failed: frozenset[str] = frozenset()

    def source(self, column: str) -> SheetRow:
        """The row of a file that this cell came from."""
        return self.change if self.change and self.change[column] else self.origin


@dataclass
class Draft:
    """A table before the checks that need other tables."""

    place: Place | None = None
    rows: dict[str, DraftRow] = field(default_factory=dict)
    # Some of its rows are missing because of a fault, so nothing can be said about what it lacks.
    lost: bool = False


def headings(table: Table) -> list[str]:
    """Every column that a file for this table may have."""
    return list(dict.fromkeys(["id", *(column.name for column in table.columns), REMOVE.name]))


def find_game_tables(folder: Path, tables: Sequence[Table], findings: Findings) -> Contents:
    names = {name: table.name for name, table in by_any_name(tables).items()}
    marks = {table.name: table.mark for table in tables if table.mark}
    return find_tables(folder, {table.name: headings(table) for table in tables}, findings, names, marks)


def read_table_rows(table: Table, grid: Grid, findings: Findings) -> Sheet:
    """Raises `Unreadable`."""
    accept_id_alias(grid, table.id_alias)
    rename_columns(grid, table.former.columns)
    prose = [column.name for column in table.columns if isinstance(column.kind, Text)]
    return read_rows(grid, headings(table), findings, prose)


def id_kind(table: Table) -> Id:
    return TextKey() if table.dotted or table.name == TEXT.name else Id()


def merge(table: Table, sheet: Sheet, inherited: Mapping[str, DraftRow], findings: Findings) -> Draft:
    """`inherited` is left as it was."""
    reader = _RowReader(table, sheet, findings)
    draft = Draft(sheet.header_place._replace(row=0), dict(inherited))
    seen: dict[str, int] = {}
    for row in sheet.rows:
        if findings.full:
            break
        id = reader.id(row)
        if id is None:
            draft.lost |= "id" in row.spoiled
            reader.read(row, "", None, complete=False)
        elif seen.setdefault(id, row.number) != row.number:
            findings.error(row.locate("id"), f'the id "{id}" is already used in row {seen[id]}')
            reader.read(row, id, None, complete=False)
        elif not reader.removes(row):
            draft.rows[id] = reader.read(row, id, inherited.get(id))
        elif draft.rows.pop(id, None) is None and inherited:
            findings.error(row.locate("id"), f"nothing to remove: {unknown_row(table.noun, id, inherited)}")
    reader.report_absent_columns(inherited)
    return draft


class _RowReader:
    def __init__(self, table: Table, sheet: Sheet, findings: Findings) -> None:
        self.table = table
        self.sheet = sheet
        self.findings = findings
        self.id_kind = id_kind(table)
        self.can_remove = all(column.name != REMOVE.name for column in table.columns)
        self.mark = sheet_decimal_mark(table.columns, sheet)
        self.shown_mark = decimal_mark(_numbers(table.columns, sheet)) if sheet.delimiter else None
        # Required columns that the file lacks, by the new rows that need them.
        self.absent: dict[str, list[Column]] = {}
        # A column repeats a few values, so each is parsed once. Lists aren't kept: rows would share them.
        self.known: dict[tuple[str, str], Json] = {}

    def id(self, row: SheetRow) -> str | None:
        if row["id"]:
            id: str | None = self._parsed(row, "id", self.id_kind)
            return id
        if "id" not in row.spoiled:
            self.findings.error(row.locate("id"), "this row has no id; give it one, or # to make it a note")
        return None

    def removes(self, row: SheetRow) -> bool:
        if not self.can_remove or row[REMOVE.name] in ("", RESET):
            return False
        return bool(self._parsed(row, REMOVE.name, REMOVE.kind))

    def read(self, row: SheetRow, id: str, base: DraftRow | None, complete: bool = True) -> DraftRow:
        """Unless `complete`, blank cells pass even where they are required."""
        values: dict[str, Json] = {"id": id}
        failed = set()
        for column in self.table.columns:
            name, text = column.name, row[column.name]
            value = plain(column.default)
            if name in row.spoiled:
                failed.add(name)
            elif text and text != RESET:
                errors = self.findings.errors
                parsed = self._parsed(row, name, column.kind)
                if self.findings.errors == errors:
                    value = parsed
                else:
                    failed.add(name)
            elif base and not text:
                value = base.values[name]
                failed |= base.failed & {name}
            elif column.required and complete:
                failed.add(name)
                self._missing(row, id, column)
            values[name] = value
        return DraftRow(values, base.origin if base else row, row if base else None, frozenset(failed))

    def report_absent_columns(self, inherited: Mapping[str, DraftRow]) -> None:
        if self.absent and not inherited:
            for column in next(iter(self.absent.values())):
                problem = f'the column "{column.name}" is missing ({column.description.rstrip(".")})'
                self.findings.error(self.sheet.header_place, problem)
            return
        for row in self.sheet.rows:
            if not self.findings.full and (columns := self.absent.pop(row["id"], None)):
                names = ", ".join(column.name for column in columns)
                guess = unknown_row(self.table.noun, row["id"], inherited)
                problem = f"{guess} (a new one needs the columns {names})"
                if "did you mean" not in guess:
                    problem = f"this {self.table.noun} is new, so it needs the columns {names}; add them"
                self.findings.error(row.locate("id"), problem)

    def _missing(self, row: SheetRow, id: str, column: Column) -> None:
        if column.name in self.sheet.header:
            problem = f"every {self.table.noun} needs a value here ({column.kind.label})"
            self.findings.error(row.locate(column.name), problem)
        else:
            self.absent.setdefault(row["id"], []).append(column)

    def _parsed(self, row: SheetRow, column: str, kind: Kind) -> Json:
        if (known := self.known.get((column, row[column]))) is not None:
            return known
        text = self.table.former.respelt(column, unescape(row[column]))
        try:
            value = self._parse(kind, text)
            if column != "id" and isinstance(value, str | int | float):
                self.known[column, row[column]] = value
            return value
        except CellError as error:
            problem = str(error)
            if text.startswith("=") and self.sheet.delimiter:
                problem = "a CSV file can't hold a formula; type its value, or use a workbook"
            self.findings.error(row.locate(column), problem, text, error.span)
        except RecursionError:
            self.findings.error(row.locate(column), "this cell's brackets are nested too deeply")
        return None

    def _parse(self, kind: Kind, text: str) -> Json:
        if isinstance(kind, Number):
            return kind.parse(self._settled(kind, text))
        if self.mark == "." or isinstance(kind, Text):
            return kind.parse(text)
        if _holds_fractions(kind) and (comma := re.search(r"\d+,\d+", text)):
            problem = (
                f'"{comma[0]}" could be one number or two; write 0.5 for a half, and spaces between items'
            )
            raise CellError(problem, comma.span())
        if "." in text and is_two_ways(text) and not isinstance(kind, Id):
            text = settled(text, self.mark)
        try:
            return kind.parse(text)
        except CellError:
            # A game's own kind, such as a formula, holding a number that the spreadsheet respelled.
            if isinstance(kind, Id | ListOf) or not has_decimal_comma(text):
                raise
            return kind.parse(settled(text, self.mark).replace(",", "."))

    def _settled(self, kind: Number, text: str) -> str:
        """Where no fraction is allowed, `1,500` is 1500, and so is `1.500` between semicolons."""
        usual = "," if self.sheet.delimiter == ";" else "."
        grouping = usual if isinstance(kind, Whole) and usual not in text else None
        if not self.sheet.delimiter:
            # A workbook's own numbers have no commas, so this was typed as text.
            return settled(text, grouping) if "," in text else text
        # A point is not taken for granted here: Google Sheets in German writes a thousand as `1.000`.
        if isinstance(kind, Whole):
            return settled(text, self.shown_mark or grouping)
        return text if self.mark == "." and not self.shown_mark else settled(text, self.mark)


def _holds_fractions(kind: Kind) -> bool:
    return isinstance(kind, ListOf) and isinstance(kind.kind, Number) and not isinstance(kind.kind, Whole)


def _numbers(columns: Sequence[Column], sheet: Sheet) -> set[str]:
    return {row[column.name] for column in columns if isinstance(column.kind, Number) for row in sheet.rows}


def sheet_decimal_mark(columns: Sequence[Column], sheet: Sheet) -> str | None:
    """What the sheet's numbers show; None if they show nothing and either mark is likely."""
    if not sheet.delimiter:
        return "."
    cells = _numbers(columns, sheet)
    if mark := decimal_mark(cells):
        return mark
    return None if sheet.delimiter == ";" or any("," in cell for cell in cells) else "."
