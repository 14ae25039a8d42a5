"""Reads each sheet of an .xlsx file as text. Imported only when a pack has one."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineWorkbook

from fracas.packs import limits
from fracas.packs.characters import trimmed
from fracas.packs.numbers import decimal_mark, is_two_ways, two_ways
from fracas.packs.reading.arithmetic import calculate
from fracas.packs.reading.grid import Grid, Line
from fracas.packs.reading.workbook_xml import Cell, Survey, address, cell_at, survey_workbook
from fracas.packs.report import Place, Unreadable

_DATE = "the spreadsheet turned this entry into a date or time; format the column as Text and type it again"
_UNCALCULATED = (
    "a program saved this formula as 0 without calculating it; open the workbook in a spreadsheet, "
    "recalculate it (Ctrl+Shift+F9 in LibreOffice) and save it again, or type the value"
)


def read_workbook(data: bytes, place: Place) -> list[Grid]:
    """Raises `Unreadable`."""
    if not data:
        raise Unreadable(place, "this file is empty; save the workbook again")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable(place, "this is an old .xls or has a password; save it as .xlsx, with no password")
    try:
        with ZipFile(BytesIO(data)) as archive:
            surveys = survey_workbook(archive, place)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        values = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in surveys}
        if not values:
            raise ValueError("no sheets")
    except (Unreadable, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # Zip, zlib and XML have errors of their own, and Rust's panic is no `Exception`.
        problem = "this is not an .xlsx workbook, or it is damaged"
        raise Unreadable(place, f"{problem}; open it in a spreadsheet and save it again as .xlsx") from None
    return [_grid(values[name], survey, place._replace(sheet=name)) for name, survey in surveys.items()]


def _grid(values: Sequence[list[Any]], survey: Survey, place: Place) -> Grid:
    lines: dict[int, Line] = {}
    spoiled = dict(survey.spoiled)
    _calculate(values, survey.uncalculated, spoiled)
    spoiled.update(_thousands_points(values))
    for number, row in enumerate(values, 1):
        cells = [_text(value, (number, column) in survey.percentages) for column, value in enumerate(row, 1)]
        if None in cells:
            spoiled.update({(number, at): _DATE for at, cell in enumerate(cells, 1) if cell is None})
        if any(cells):
            lines[number] = Line(number, [cell or "" for cell in cells])
    _spread_merged(survey.merges, lines, spoiled, place)
    for (number, column), problem in spoiled.items():
        line = lines.setdefault(number, Line(number, [""]))
        line.spoiled = line.spoiled or {}
        line.spoiled[column - 1] = problem
    for number, column in survey.summaries:
        if number in lines:
            lines[number].summaries += (column - 1,)
    return Grid(place, [lines[number] for number in sorted(lines)])


def _calculate(values: Sequence[list[Any]], formulas: Mapping[Cell, str], spoiled: dict[Cell, str]) -> None:
    """Gives each formula its value, in reading order. Those that can't be worked out are spoiled."""

    def number_at(written: str) -> float:
        row, column = cell = cell_at(written)
        inside = 1 <= row <= len(values) and column <= len(values[row - 1])
        if cell in spoiled or not inside or type(values[row - 1][column - 1]) not in (int, float):
            raise ValueError("no number is known there")
        return float(values[row - 1][column - 1])

    spoiled.update(dict.fromkeys(formulas, _UNCALCULATED))
    for (row, column), formula in formulas.items():
        if (value := calculate(formula, number_at)) is not None:
            values[row - 1][column - 1] = value
            del spoiled[row, column]


def _thousands_points(values: Sequence[list[Any]]) -> Iterator[tuple[Cell, str]]:
    """`1.125` as text, in a column whose other text has decimal commas. Later it would pass for a number."""
    for column, cells in enumerate(zip(*values, strict=False), 1):
        texts = {
            row: cell for row, cell in enumerate(cells, 1) if isinstance(cell, str) and 0 < len(cell) < 20
        }
        doubtful = [row for row, text in texts.items() if "." in text and is_two_ways(text)]
        if doubtful and decimal_mark(texts.values()) == ",":
            yield from (((row, column), two_ways(texts[row].strip(" %"))) for row in doubtful)


def _text(value: object, percentage: bool) -> str | None:
    """What the cell would show with all its decimals, or None for a date or a time."""
    if isinstance(value, str):
        return trimmed(value.replace("\r\n", "\n").replace("\r", "\n"))
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return f"{value * 100:.15g}%" if percentage else f"{value:.15g}"
    return None


def _spread_merged(
    merges: Sequence[tuple[Cell, Cell]], lines: dict[int, Line], spoiled: dict[Cell, str], place: Place
) -> None:
    """A value merged down a column is meant for each row. Across columns, nobody can tell."""
    budget = limits.WORKBOOK_CELLS
    for first, last in merges:
        top, left = first
        value = lines[top].cells[left - 1 : left] if top in lines else []
        if not any(value) and first not in spoiled:
            continue
        rows = range(top, min(last[0], limits.ROWS) + 1)
        columns = range(left, min(last[1], limits.COLUMNS) + 1)
        budget -= len(rows) * len(columns)
        if budget < 0:
            raise Unreadable(place, "this sheet has too many merged cells; unmerge them")
        across = f"this cell is merged with {address(first)}; unmerge them and give each its value"
        for cell in ((row, column) for row in rows if row in lines for column in columns):
            if first in spoiled:
                spoiled[cell] = spoiled[first]
            elif cell[1] == left:
                lines[cell[0]].cells[left - 1] = value[0]
            else:
                spoiled[cell] = across
