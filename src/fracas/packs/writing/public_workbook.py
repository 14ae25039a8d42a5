"""A workbook as others may have it: without the sheets that its designer has set aside."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

from xlsxwriter import Workbook
from xlsxwriter.exceptions import XlsxWriterException

from fracas.packs.characters import folded
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.header import find_header
from fracas.packs.reading.totals import is_calculated_total
from fracas.packs.reading.workbook import read_workbook
from fracas.packs.reading.workbook_xml import Book
from fracas.packs.report import Place, Unreadable


def public_workbook(data: bytes, place: Place, set_aside: tuple[str, ...]) -> bytes | None:
    """The same bytes if it hides nothing, and None if every sheet's name starts with one of `set_aside`.

    A sheet leaves traces in shared strings, formulas, charts and pivot caches, and a link keeps a copy of
    what it read from another file. So a workbook with either is written afresh, from the other sheets'
    values. Raises `Unreadable`.
    """
    grids = read_workbook(data, place)
    book = Book(ZipFile(BytesIO(data)), place)
    hides = any(sheet["name"].startswith(set_aside) for sheet in book.elements("xl/workbook.xml", "sheet"))
    if not hides and not book.elements("xl/workbook.xml", "externalReference"):
        return data
    kept = [grid for grid in grids if not grid.place.sheet.startswith(set_aside)]
    if not kept:
        return None
    with suppress(XlsxWriterException, Unreadable):
        written = _written(kept)
        if _values(read_workbook(written, place)) == _values(kept):
            return written
    raise Unreadable(
        place, "this can't be copied without its private sheets; move those to a file of their own"
    )


def _written(grids: Sequence[Grid]) -> bytes:
    output = BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        as_text = book.add_format({"num_format": "@"})
        for grid in grids:
            sheet = book.add_worksheet(grid.place.sheet)
            for (row, column), text in _cells(grid).items():
                if _is_number(text):
                    sheet.write_number(row - 1, column, float(text))
                else:
                    sheet.write_string(row - 1, column, text, as_text)
            sheet.autofit()
    return output.getvalue()


def _is_number(text: str) -> bool:
    with suppress(ValueError):
        return text[-1].isdigit() and f"{float(text):.15g}" == text
    return False


def _cells(grid: Grid) -> dict[tuple[int, int], str]:
    """Without a table's totals, which only their formulas tell from its rows."""
    start = find_header(grid, ["id"])
    headings = [] if start is None else [folded(cell) for cell in grid.lines[start].cells]
    lines = [
        line
        for line in grid.lines
        if not ("id" in headings and is_calculated_total(line, headings.index("id")))
    ]
    return {(line.number, at): text for line in lines for at, text in enumerate(line.cells) if text}


def _values(grids: Sequence[Grid]) -> object:
    return [(grid.place.sheet, _cells(grid)) for grid in grids]
