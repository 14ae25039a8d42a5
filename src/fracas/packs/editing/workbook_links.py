"""Formulas in one workbook that read another file of the pack. An edit there would leave them stale."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from itertools import zip_longest
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote
from zipfile import ZipFile

from fracas.packs import limits
from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.formulas import Inputs
from fracas.packs.editing.sheet_xml import covers, lay_out
from fracas.packs.editing.source import Source
from fracas.packs.reading.files import SET_ASIDE, WORKBOOKS, parse_grids, read_bytes
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.workbook_xml import Book, Cell, address, survey_workbook
from fracas.packs.report import Place
from fracas.packs.writing.archive import pack_files


def refuse_linked_formulas(before: Source, after: Source) -> None:
    """Raises `CannotEdit` if a formula in another workbook reads a cell in which they differ."""
    edited = before.file
    if before.data == after.data or after.data is None:
        return
    for book, links in _linking_books(edited.parent):
        names = {key for key, name in links if name == edited.name.casefold()}
        if not names:
            continue
        names.add(edited.name.casefold())
        in_book = bool(before.grid.place.sheet)
        target = Inputs(Book(ZipFile(BytesIO(after.data)), before.grid.place)) if in_book else Inputs(None)
        # Formulas on the file's other sheets may have lost their values.
        grids = (
            parse_grids(each.data or b"", edited, ()) if in_book else [each.grid] for each in (before, after)
        )
        changed = {
            old.place.sheet: (old.place, _differences(old, new)) for old, new in zip(*grids, strict=True)
        }
        inputs = Inputs(book)
        for home, part in book.sheets().items():
            for formula in lay_out(book.read(part)).formulas:
                terms = inputs.terms_in(names, formula.text, with_sheets=in_book)
                for sheet, area in target.of("", replace(formula, text=terms)):
                    place, cells = changed[sheet]
                    if cell := next((cell for cell in cells if covers(area, cell)), None):
                        reader = f"the formula in {book.place.file}, {home}!{address(formula.cell)}"
                        advice = "change it in your spreadsheet with both files open, and save both"
                        raise CannotEdit(f"{place}, {address(cell)} is read by {reader}; {advice}")


def _differences(before: Grid, after: Grid) -> list[Cell]:
    old, new = ({line.number: line.cells for line in grid.lines} for grid in (before, after))
    return [
        (row, column)
        for row in sorted({*old, *new})
        if old.get(row) != new.get(row)
        for column, (was, now) in enumerate(zip_longest(old.get(row, ()), new.get(row, ()), fillvalue=""), 1)
        if was != now
    ]


def _linking_books(folder: Path) -> Iterator[tuple[Book, set[tuple[str, str]]]]:
    """The workbooks that the pack reads, and those that they link to, each with its own links."""
    files = [file for file in pack_files(folder) if file.suffix.lower() in WORKBOOKS]
    wanted = [file for file in files if file.parent == folder and not file.name.startswith(SET_ASIDE)]
    for file in wanted:
        found = None
        # One that can't be read is a fault of the pack already.
        with suppress(Exception):
            archive = ZipFile(BytesIO(read_bytes(file, folder, limits.FILE_BYTES)))
            book = Book(archive, Place(file.name))
            book.spend(sum(part.file_size for part in archive.infolist()))
            if links := set(_links(book)):
                survey_workbook(archive, book.place)
                found = book, links
        if found:
            linked = {name for _, name in links}
            wanted += [each for each in files if each.name.casefold() in linked and each not in wanted]
            yield found


def _links(book: Book) -> Iterator[tuple[str, str]]:
    """What formulas call each other file in brackets, and that file's name. A folder may have been moved."""
    parts = {
        link["Id"]: link["Target"] for link in book.elements("xl/_rels/workbook.xml.rels", "Relationship")
    }
    for number, reference in enumerate(book.elements("xl/workbook.xml", "externalReference"), 1):
        part = parts[next(value for key, value in reference.items() if key.endswith(":id"))]
        links = f"xl/externalLinks/_rels/{PureWindowsPath(part).name}.rels"
        for link in book.elements(links, "Relationship") if links.lower() in book.parts else ():
            yield str(number), PureWindowsPath(unquote(link["Target"])).name.casefold()
    # A program that isn't a spreadsheet may write the file's name in the formula itself.
    for part in book.sheets().values():
        for name in re.findall(
            rb"\[([^\[\]<]{1,255}\.(?:xls[xm]|[ct]sv|txt))\]", book.read(part), re.IGNORECASE
        ):
            yield (name.decode().casefold(),) * 2
