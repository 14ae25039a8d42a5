"""Splits CSV into cells, whether a spreadsheet saved it or a person typed it.

The `csv` module can't do this: it doesn't say which cells were quoted, which decides whether the comma
in `[1,5]` ends a cell, and it lets a quote that is never closed swallow the rows below.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from fracas.packs import limits
from fracas.packs.characters import folded, halfwidth, trimmed
from fracas.packs.reading.encoding import SAVE_AS_UTF8, decode
from fracas.packs.reading.grid import Grid, Line
from fracas.packs.report import Place, Unreadable

_DELIMITERS = ",;\t|，"
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = re.compile(r' *+"((?:[^"]++|"")*+)" *')
# Brackets too, so that two cells are never taken for one hand-typed list.
_NEEDS_QUOTES = re.compile(r'[",;\t\n\r()\[\]（）［］【】〔〕\x1a]')
_ACCOUNTING_ZERO = " -   "
_OPENER = re.compile(r"[(\[（［【]")


def read_delimited(data: bytes, place: Place, columns: Sequence[str]) -> Grid:
    """`columns` are the headings to expect, which tell the delimiter. Raises `Unreadable`."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Unreadable(place, "this is a workbook with the name of a CSV file; save it as .xlsx")
    text, warning = decode(data, place)
    return split_text(text, place, columns, warning)


def split_text(text: str, place: Place, columns: Sequence[str], warning: str | None = None) -> Grid:
    if "\0" in text:
        raise Unreadable(place, f"this file is damaged; {SAVE_AS_UTF8}")
    text, start = uniform(text) + "\n", 0
    # Excel hides this line, so it has no row number.
    if declared := _DECLARATION.match(text):
        start, delimiter = declared.end(), declared[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _headings_found(text, candidate, columns))
    warnings = [warning] if warning else []
    if f"{delimiter}{_ACCOUNTING_ZERO}{delimiter}" in text.replace("\n", delimiter):
        problem = "a lone - means a column's default, but Excel's Accounting format writes 0 that way"
        warnings.append(f"{problem}; format the cells as General, or take out the spaces around the -")
    return Grid(place, list(_lines(text, start, delimiter, place)), delimiter, warnings)


def uniform(text: str) -> str:
    """With one kind of line ending."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def join_cells(cells: Sequence[str], delimiter: str = ",") -> str:
    """A row that reads back as these cells."""
    return delimiter.join(
        '"' + cell.replace('"', '""') + '"' if delimiter in cell or _NEEDS_QUOTES.search(cell) else cell
        for cell in cells
    )


def cell_spans(text: str, line: Line, grid: Grid) -> list[tuple[int, int]]:
    """Where each of a line's cells starts and ends in the file's `uniform` text, with its quotes."""
    cells, quoted, ends = _split(text[line.start : line.end] + "\n", 0, grid.delimiter, grid.place)
    joined = len(line.cells) < len(cells)
    groups = _bracket_groups(cells, quoted) if joined else [(at, at) for at in range(len(cells))]
    starts = [0, *(end + 1 for end in ends)]
    return [(line.start + starts[first], line.start + ends[last]) for first, last in groups]


def _headings_found(text: str, delimiter: str, columns: Sequence[str]) -> tuple[int, int]:
    """The most expected headings that one row has if split this way, and then how wide that row is."""
    wanted = set(map(folded, columns))
    rows = (found[0].split(delimiter, limits.COLUMNS) for found in re.finditer(".+", text))
    filled = (cells for cells in islice(rows, limits.ROWS) if any(cells))
    scores = (
        (len(wanted.intersection(folded(cell[:200]) for cell in cells)), len(cells))
        for cells in islice(filled, limits.HEADER_ROWS)
    )
    return max(scores, default=(0, 0))


def _lines(text: str, at: int, delimiter: str, place: Place) -> Iterator[Line]:
    number = 0
    while at < len(text):
        number += 1
        end = text.index("\n", at)
        row = text[at:end]
        quoted: set[int] = set()
        if '"' in row:
            cells, quoted, (*_, end) = _split(text, at, delimiter, place._replace(row=number))
        else:
            cells = row.split(delimiter, limits.COLUMNS)
        start, at = at, end + 1
        if len(cells) > limits.COLUMNS and cells[-1].strip(delimiter):
            raise Unreadable(place._replace(row=number), f"a row may have at most {limits.COLUMNS} columns")
        del cells[limits.COLUMNS :]
        tidy = list(map(trimmed, cells))
        if any(tidy):
            if number > limits.ROWS:
                raise Unreadable(place, f"a table may have at most {limits.ROWS:,} rows")
            joined = _join_brackets(cells, quoted, delimiter) if _OPENER.search(row) else tidy
            apart = tidy if len(joined) < len(tidy) else None
            yield Line(number, joined if apart else tidy, None, apart, start, end)
        elif number > 6 * limits.ROWS:  # More than a spreadsheet has, even counting its empty rows.
            raise Unreadable(place, f"a table may have at most {limits.ROWS:,} rows")


def _split(text: str, at: int, delimiter: str, place: Place) -> tuple[list[str], set[int], list[int]]:
    """One row's cells, which of them were quoted, and where each ends."""
    bare = _bare_cell(delimiter)
    ends = []
    cells: list[str] = []
    quoted = set()
    while True:
        inside = _QUOTED.match(text, at)
        if inside and text[inside.end()] in ("\n", delimiter):
            quoted.add(len(cells))
            cell, at = inside[1].replace('""', '"'), inside.end()
        else:
            plain = bare.match(text, at)
            assert plain
            cell, at = plain[0], plain.end()
            if cell.lstrip(" ").startswith('"') and (inside is None or "\n" in inside[1]):
                opening = place._replace(column=len(cells) + 1)
                raise Unreadable(opening, 'the quote that opens this cell is never closed; add a " after it')
        if len(cells) < limits.COLUMNS or cell:
            cells.append(cell)
        ends.append(at)
        if text[at] == "\n" or len(cells) > limits.COLUMNS:
            return cells, quoted, ends
        at += 1


@cache
def _bare_cell(delimiter: str) -> re.Pattern[str]:
    return re.compile(f"[^\n{re.escape(delimiter)}]*")


def _join_brackets(cells: list[str], quoted: set[int], delimiter: str) -> list[str]:
    return [
        trimmed(delimiter.join(cells[first : last + 1])) for first, last in _bracket_groups(cells, quoted)
    ]


def _bracket_groups(cells: list[str], quoted: set[int]) -> Iterator[tuple[int, int]]:
    """Puts back together the unquoted cells from a bracket that opens to the one that closes it."""
    depths = [sum(map(cell.count, "([")) - sum(map(cell.count, ")]")) for cell in map(halfwidth, cells)]
    start = 0
    while start < len(cells):
        end, depth = start, depths[start]
        while depth > 0 and end + 1 < len(cells) and end not in quoted and end + 1 not in quoted:
            end += 1
            depth += depths[end]
        if depth > 0:
            end = start
        yield start, end
        start = end + 1
