"""Changes cells in a workbook by splicing its XML.

A library would write the whole workbook afresh: openpyxl, for one, drops formulas' saved values and
whatever else it doesn't model.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZipFile

from fracas.packs.editing.ranges import grow_ranges
from fracas.packs.editing.sheet_xml import Layout, Splice, area_at, covers, lay_out, opening
from fracas.packs.editing.source import Source
from fracas.packs.editing.stale_formulas import forget_stale_values, refuse_formula_cells
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.workbook_xml import Book, Cell, address

_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]{0,10})(?:\.[0-9]{0,3}[1-9])?)(%?)")


def formula_cells(data: bytes, grid: Grid) -> set[Cell]:
    with ZipFile(BytesIO(data)) as archive:
        book = Book(archive, grid.place)
        return {formula.cell for formula in lay_out(book.read(book.sheets()[grid.place.sheet])).formulas}


def edit_xlsx(source: Source, key: Cell, texts: Mapping[Cell, str], numeric: Collection[int]) -> bytes:
    """`texts` are by row and column, from 1, and `key` is the `id` heading.

    In the `numeric` columns a number is stored as one.
    """
    grid = source.grid
    book = Book(ZipFile(BytesIO(source.data or b"")), grid.place)
    book.read_styles()
    sheet = book.sheets()[grid.place.sheet]
    layout = lay_out(book.read(sheet))
    refuse_formula_cells(book, layout, texts)
    own = _Writer(layout, book.percent_styles, numeric).splices(grid, dict(texts))
    data = _rewritten(book, [*((sheet, each) for each in own), *grow_ranges(book, layout, grid, key, texts)])
    # Only now, since a formula that reads an Excel Table also reads the cells that it has grown over.
    book = Book(ZipFile(BytesIO(data)), grid.place)
    stale = list(forget_stale_values(book, grid.place.sheet, texts, source.reread(data).is_read))
    return _rewritten(book, stale) if stale else data


def _rewritten(book: Book, splices: Iterable[tuple[str, Splice]]) -> bytes:
    by_entry: dict[str, list[Splice]] = {}
    for part, splice in splices:
        by_entry.setdefault(book.parts[part.lower()], []).append(splice)
    output = BytesIO()
    with ZipFile(output, "w") as copy:
        for entry in book.archive.infolist():
            copy.writestr(entry, _spliced(book.archive.read(entry), by_entry.get(entry.filename, [])))
    return output.getvalue()


def _spliced(xml: bytes, splices: list[Splice]) -> bytes:
    parts, done = [], 0
    for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
        parts += [xml[done:start], text.encode("ascii", "xmlcharrefreplace")]
        done = end
    return b"".join([*parts, xml[done:]])


class _Writer:
    def __init__(self, layout: Layout, percent_styles: Collection[str], numeric: Collection[int]) -> None:
        self.layout = layout
        self.percent_styles = percent_styles
        self.numeric = numeric
        self.prefix = layout.sections["sheetData"].tag.removesuffix("sheetData")

    def splices(self, grid: Grid, texts: dict[Cell, str]) -> list[Splice]:
        splices = [*self._unmerge(grid, texts), *self._dimension(texts)]
        by_row: dict[int, dict[int, str]] = {}
        for (row, column), text in sorted(texts.items()):
            by_row.setdefault(row, {})[column] = text
        for row, cells in by_row.items():
            splices += self._row(row, cells)
        return splices

    def _unmerge(self, grid: Grid, texts: dict[Cell, str]) -> Iterator[Splice]:
        """A value merged down a column is each row's. To change one row's, the others get copies."""
        split = [merge for merge in self.layout.merges if any(covers(merge[0], cell) for cell in texts)]
        for ((top, left), (bottom, _)), _ in split:
            for line in grid.lines:
                if top < line.number <= bottom and left <= len(line.cells):
                    texts.setdefault((line.number, left), line.cells[left - 1])
        if not split:
            return
        section, left_over = self.layout.sections["mergeCells"], len(self.layout.merges) - len(split)
        if left_over:
            yield section.start, section.inside, opening(section, {"count": str(left_over)})
            yield from ((element.start, element.end, "") for _, element in split)
        else:
            yield section.start, section.end, ""

    def _dimension(self, texts: Mapping[Cell, str]) -> Iterator[Splice]:
        if element := self.layout.sections.get("dimension"):
            rows, columns = zip(*area_at(element.attributes["ref"]), *texts, strict=True)
            whole = f"{address((min(rows), min(columns)))}:{address((max(rows), max(columns)))}"
            yield element.start, element.end, opening(element, {"ref": whole}, "/>")

    def _row(self, number: int, texts: Mapping[int, str]) -> Iterator[Splice]:
        row, cells = self.layout.rows.get(number), self.layout.cells.get(number, {})
        written = {column: self._cell((number, column), text) for column, text in texts.items()}
        if row is None:
            later = (each.start for at, each in self.layout.rows.items() if at > number)
            before = next(later, self.layout.sections["sheetData"].closing)
            yield (
                before,
                before,
                f'<{self.prefix}row r="{number}">{"".join(written.values())}</{self.prefix}row>',
            )
            return
        # `spans` is an optional hint at the row's columns, which a new cell may lie outside.
        attributes = {name: value for name, value in row.attributes.items() if name != "spans"}
        if row.empty:
            yield row.start, row.end, f"{opening(row, attributes)}{''.join(written.values())}</{row.tag}>"
            return
        if not written.keys() <= cells.keys():
            yield row.start, row.inside, opening(row, attributes)
        for column, xml in written.items():
            if column in cells:
                yield cells[column].start, cells[column].end, xml
            else:
                after = max((each.end for at, each in cells.items() if at < column), default=row.inside)
                yield after, after, xml

    def _cell(self, cell: Cell, text: str) -> str:
        p, style = self.prefix, self._style(cell)
        start = f'<{p}c r="{address(cell)}"' + (f" s={quoteattr(style)}" if style else "")
        if not text:
            return f"{start}/>"
        number = _NUMBER.fullmatch(text) if cell[1] in self.numeric else None
        if number and bool(number[2]) == (style in self.percent_styles):
            return f"{start}><{p}v>{float(number[1]) / (100 if number[2] else 1):.15g}</{p}v></{p}c>"
        # A spreadsheet reads `_x0041_` as an escaped letter.
        literal = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(text))
        return f'{start} t="inlineStr"><{p}is><{p}t xml:space="preserve">{literal}</{p}t></{p}is></{p}c>'

    def _style(self, cell: Cell) -> str:
        """A new cell looks as it would if it were typed in: like its row, or else its column."""
        row, column = cell
        if existing := self.layout.cells.get(row, {}).get(column):
            return existing.attributes.get("s", "")
        if row in self.layout.rows and self.layout.rows[row].attributes.get("customFormat") in ("1", "true"):
            return self.layout.rows[row].attributes.get("s", "")
        ranges = (each.attributes for each in self.layout.columns)
        return next(
            (each.get("style", "") for each in ranges if int(each["min"]) <= column <= int(each["max"])), ""
        )
