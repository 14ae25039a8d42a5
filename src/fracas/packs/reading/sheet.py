"""Reads the rows under a grid's header by column name."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from fracas.kernel.errors import Fault, unknown
from fracas.packs import limits
from fracas.packs.characters import folded, halfwidth, quoted
from fracas.packs.escapes import ERROR_VALUE
from fracas.packs.reading.grid import Grid, Line
from fracas.packs.reading.header import find_header, headings_in, is_sideways, legend_length
from fracas.packs.reading.totals import doubtful_totals, is_calculated_total
from fracas.packs.report import Findings, Place, Unreadable, column_letters

_UNSPLIT = (
    "a whole row is in one cell, as when a spreadsheet expects semicolons; split it at its commas "
    "with Text to Columns, or use workbooks (fracas new --xlsx)"
)
_SIDEWAYS = (
    "this table is laid out sideways, with its headings down a column; they belong along the first row, "
    "so copy it and paste it with Paste Special, Transpose"
)


@dataclass(frozen=True, slots=True)
class SheetRow:
    """`row[column]` is the cell's text: empty if it is blank or the file has no such column."""

    number: int
    cells: dict[str, str]
    # Columns whose cells couldn't be read. Each has been reported.
    spoiled: Collection[str]
    origin: Place
    positions: Mapping[str, int]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def place(self, column: str = "") -> str:
        """Such as `weapons.csv, E7 (torpedo, effect)`."""
        return str(self.locate(column))

    def locate(self, column: str = "") -> Place:
        file, sheet, *_, pack, table = self.origin
        at = self.positions.get(column, -1) + 1
        return Place(file, sheet, self.number, at, self["id"], column, pack, table)


@dataclass(frozen=True)
class Sheet:
    """`header` has the expected columns that the file has, in the file's order."""

    header: tuple[str, ...]
    rows: list[SheetRow]
    header_place: Place
    delimiter: str = ""
    warnings: tuple[Fault, ...] = ()


def read_rows(grid: Grid, columns: Sequence[str], findings: Findings, prose: Collection[str] = ()) -> Sheet:
    """`prose` names the columns of free text, where a lone bracket means nothing. Raises `Unreadable`."""
    for warning in grid.warnings:
        findings.warn(grid.place, warning)
    if is_sideways(grid, columns):
        raise Unreadable(grid.place, _SIDEWAYS)
    start = find_header(grid, columns)
    if start is None:
        if grid.lines and folded(grid.lines[0].cells[0][:200]).startswith("id,"):
            raise Unreadable(grid.place, _UNSPLIT)
        problem = "no header row was found" if grid.lines else "this is empty"
        wanted = "the columns, one of them id" if "id" in columns else "the columns"
        raise Unreadable(grid.place, f"{problem}; the first row should name {wanted}: {', '.join(columns)}")
    header = grid.lines[start]
    header.cells = headings_in(header)
    header_place = grid.place._replace(row=header.number)
    positions = _positions(header, columns, header_place, findings)
    prose_at = {positions[name] for name in prose if name in positions}
    lines = _body(grid, start, positions, findings)
    for line in lines:
        if grid.delimiter == "," and _is_unsplit(line, header):
            raise Unreadable(grid.place._replace(row=line.number), _UNSPLIT)
        _undo_false_join(line, len(header.cells), prose_at)
    misshapen = _check_shape(grid, header, lines, findings)
    rows = [_row(grid, line, positions, line.number in misshapen, findings) for line in lines]
    filled = [row for row in rows if row.cells or row.spoiled]
    return Sheet(tuple(positions), filled, header_place, grid.delimiter)


def _positions(header: Line, columns: Sequence[str], place: Place, findings: Findings) -> dict[str, int]:
    names = {folded(name): name for name in columns}
    positions: dict[str, int] = {}
    for index, heading in enumerate(header.cells):
        here = place._replace(column=index + 1)
        name = names.get(folded(heading))
        if header.spoiled and index in header.spoiled:
            findings.error(here, header.spoiled[index])
        elif not heading or _is_note(heading):
            continue
        elif name is None:
            problem = unknown("column", heading, columns)
            findings.warn(here, f"{problem} (it is ignored; start a heading with # for notes)")
        elif name in positions:
            first = column_letters(positions[name] + 1)
            findings.error(here, f'the column "{name}" is also in column {first}; remove one of them')
        else:
            positions[name] = index
    return positions


def _is_note(text: str) -> bool:
    return halfwidth(text[:1]) == "#" and not ERROR_VALUE.fullmatch(text)


def _body(grid: Grid, start: int, positions: Mapping[str, int], findings: Findings) -> list[Line]:
    """The lines under the header that are rows of the table."""
    header, columns = grid.lines[start], set(positions.values())
    key = positions.get("id", min(columns, default=0))
    lines = [line for line in grid.lines[start + 1 :] if not _is_remark(line, header, key, len(columns))]
    del lines[: legend_length(lines, key, columns)]
    lines = [line for line in lines if not is_calculated_total(line, key)]
    for line, problem in doubtful_totals(lines, key, columns):
        findings.error(grid.place._replace(row=line.number, column=key + 1), problem)
    return lines


def _is_remark(line: Line, header: Line, key: int, width: int) -> bool:
    """A `##` marker row, a row commented out with `#`, or the header over again."""
    if line.spoiled and key in line.spoiled:
        return False
    if line.cells[0].startswith("##") or (key < len(line.cells) and _is_note(line.cells[key])):
        return True
    return line.cells == header.cells and width > 1


def _is_unsplit(line: Line, header: Line) -> bool:
    """Excel shows a row in one cell where lists take semicolons, and saves it so, in quotes."""
    return len(line.cells) == 1 and line.cells[0].count(",") >= len(header.cells) - 1 > 0


def _undo_false_join(line: Line, width: int, prose_at: Collection[int]) -> None:
    """A row that fits the header as it stands is not joined up for the sake of a `:(` in free text."""
    if line.unjoined and len(line.unjoined) == width:
        pairs = enumerate(zip(line.cells, line.unjoined, strict=False))
        if next((index for index, (joined, apart) in pairs if joined != apart), None) in prose_at:
            line.cells = line.unjoined


def _check_shape(grid: Grid, header: Line, lines: Sequence[Line], findings: Findings) -> set[int]:
    """Reports cells under no heading. Returns the numbers of the rows whose cells may have slipped."""
    width = len(header.cells)
    advice = f"put quotes around a cell that holds {quoted(grid.delimiter)}, and check its brackets"
    uneven = any(len(line.cells) <= width for line in lines)
    unheaded = {index for index, heading in enumerate(header.cells) if not heading}
    warned = set()
    misshapen = set()
    for line in lines:
        if len(line.cells) <= width and not unheaded:
            continue
        place = grid.place._replace(row=line.number)
        if grid.delimiter and len(line.cells) > width:
            count = f"this row has {len(line.cells)} cells and the header has {width}"
            if any(line.cells[width:]):
                findings.error(place, f"{count}; {advice}")
                misshapen.add(line.number)
                continue
            if uneven:
                findings.warn(place, f"{count}, so its cells may have slipped; {advice}")
        for index, cell in enumerate(line.cells):
            if cell and (index >= width or index in unheaded) and index not in warned and not _is_note(cell):
                warned.add(index)
                problem = f"{quoted(cell)} is in a column with no heading, which is ignored"
                findings.warn(place._replace(column=index + 1), f"{problem}; head it with # if it is notes")
    return misshapen


def _row(grid: Grid, line: Line, positions: Mapping[str, int], slipped: bool, findings: Findings) -> SheetRow:
    width = len(line.cells)
    cells = {name: line.cells[at] for name, at in positions.items() if at < width and line.cells[at]}
    if slipped:
        # The id is kept so that references to this row still hold.
        kept = {"id": cells["id"]} if "id" in cells else {}
        return SheetRow(line.number, kept, positions.keys() - kept.keys(), grid.place, positions)
    problems = {name: problem for name, text in cells.items() if (problem := _problem(text))}
    if line.spoiled:
        problems |= {name: line.spoiled[at] for name, at in positions.items() if at in line.spoiled}
    row = SheetRow(line.number, cells, tuple(problems), grid.place, positions)
    for name, problem in problems.items():
        cells.pop(name, None)
        findings.error(row.locate(name), problem)
    return row


def _problem(text: str) -> str | None:
    if len(text) > limits.CELL_CHARACTERS:
        return f"a cell may hold at most {limits.CELL_CHARACTERS:,} characters"
    if text[0] in "#EF错錯" and ERROR_VALUE.fullmatch(text):
        return f"this cell holds the spreadsheet error {text}; fix its formula or type the value"
    return None
