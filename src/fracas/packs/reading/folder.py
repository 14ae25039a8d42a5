"""Finds which file or sheet in a folder holds each table."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fracas.kernel.errors import unknown
from fracas.packs import limits
from fracas.packs.characters import folded
from fracas.packs.reading.files import DELIMITED, PLAIN_TEXT, SET_ASIDE, WORKBOOKS, read_grids
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.header import find_header, headings_in, is_sideways
from fracas.packs.report import Findings, Place, Unreadable

# Lock files, hidden files, and what the designer has set aside.
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".et", ".numbers", ".fods", ".xltx", ".ett", ".gsheet")
# What "Save as" also offers. Only a table's name makes one a table.
_OTHER_TEXT = (".prn", ".dif", ".slk", ".xml")


@dataclass
class Contents:
    grids: dict[str, Grid] = field(default_factory=dict)
    # Tables that are, or may be, in a file that couldn't be read.
    lost: set[str] = field(default_factory=set)
    # The headings of each table that somebody's notes could be mistaken for. The first tells them apart.
    marks: Mapping[str, Sequence[str]] = field(default_factory=dict)


def find_tables(
    folder: Path,
    headings: Mapping[str, Sequence[str]],
    findings: Findings,
    known_as: Mapping[str, str],
    marks: Mapping[str, str],
) -> Contents:
    """`headings` has each table's columns by its name, and `known_as` its name by any that a file has."""
    contents = Contents(marks={table: [mark, *headings[table]] for table, mark in marks.items()})
    names = {folded(written): name for written, name in known_as.items()}
    try:
        files = sorted(file for file in folder.iterdir() if not file.name.startswith(SET_ASIDE))
    except OSError as error:
        findings.error(Place(str(folder)), f"this folder can't be read: {error.strerror}")
        return Contents(lost=set(headings))
    unnamed_loss = False
    for file in (file for file in files if file.suffix.lower() != PLAIN_TEXT):
        table, suffix = names.get(folded(file.stem)), file.suffix.lower()
        if suffix in WORKBOOKS or (table and suffix in DELIMITED):
            try:
                grids = read_grids(file, folder, headings[table] if table else ())
            except Unreadable as problem:
                findings.refuse(problem)
                contents.lost.update([table] if table else [])
                unnamed_loss |= table is None
                continue
            for name, grid in _assign(file, grids, names, headings, findings):
                _add(contents, name, grid, findings)
        elif suffix in DELIMITED:
            findings.warn(Place(file.name), _ignored(file.stem, headings))
    for file in files:
        if file.suffix.lower() == PLAIN_TEXT:
            # Notepad adds .txt to a name that ends in .csv.
            table = names.get(folded(file.stem.lower().removesuffix(".csv").removesuffix(".tsv")))
            _read_plain_text(file, table, headings, contents, findings)
    for file in files:
        table, suffix = names.get(folded(file.stem)), file.suffix.lower()
        if suffix in _OTHER_SPREADSHEETS or (table and suffix in _OTHER_TEXT):
            _report_other_format(file, table, contents, findings)
        else:
            _report_overlooked(file, names, contents, findings)
    if unnamed_loss:
        contents.lost.update(headings.keys() - contents.grids.keys())
    return contents


def _read_plain_text(
    file: Path,
    table: str | None,
    headings: Mapping[str, Sequence[str]],
    contents: Contents,
    findings: Findings,
) -> None:
    """With no header it is somebody's notes, which only matters if its table is in no other file."""
    columns = headings[table] if table else ["id"]
    needed = table if table not in contents.grids else None
    try:
        (grid,) = read_grids(file, file.parent, columns)
    except Unreadable as problem:
        if needed:
            findings.refuse(problem)
            contents.lost.add(needed)
        return
    # A table may have another name for its id, so any two of its headings make a header too.
    known = set(map(folded, columns))
    top = (set(map(folded, line.cells)) for line in grid.lines[: limits.HEADER_ROWS])
    tabular = find_header(grid, ["id"]) is not None or any(len(known & cells) > 1 for cells in top)
    if tabular and table:
        _add(contents, table, grid, findings)
    elif tabular:
        findings.warn(grid.place, _ignored(file.stem, headings))
    elif needed:
        advice = f"to be the {needed} table, its first row should name the columns, one of them id"
        findings.warn(grid.place, f"this file is not read; {advice}")


def _assign(
    file: Path,
    grids: list[Grid],
    names: Mapping[str, str],
    headings: Mapping[str, Sequence[str]],
    findings: Findings,
) -> Iterator[tuple[str, Grid]]:
    """A sheet is the table that it is named after, or else the one that its file is named after."""
    found = set()
    others = []
    for grid in grids:
        if table := names.get(folded(grid.place.sheet)):
            found.add(table)
            yield table, grid
        elif not grid.place.sheet.startswith(SET_ASIDE):
            others.append(grid)
    own = names.get(folded(file.stem))
    # A sheet with no `id` heading is somebody's notes.
    tabular = [grid for grid in others if find_header(grid, ["id"]) is not None]
    if own and own not in found:
        for grid in tabular or ([] if found else sorted(others, key=lambda grid: not grid.lines)[:1]):
            yield own, grid
    elif found:
        for grid in tabular:
            findings.warn(grid.place, _ignored(grid.place.sheet, headings))
    else:
        findings.warn(Place(file.name), _ignored(file.stem, headings))


def _add(contents: Contents, table: str, grid: Grid, findings: Findings) -> None:
    if table in contents.marks and _is_notes(grid, contents.marks[table]):
        advice = f"to be the {table} table it needs the columns id and {contents.marks[table][0]}"
        findings.warn(grid.place, f"this is ignored; {advice}, or start its name with _ if it is notes")
        return
    first = contents.grids.setdefault(table, grid)
    if first is not grid:
        advice = "remove one, or start its name with _ to set it aside"
        findings.error(grid.place, f"the {table} table is also in {first.place}; {advice}")
        contents.lost.add(table)


def _is_notes(grid: Grid, headings: Sequence[str]) -> bool:
    at = find_header(grid, ["id"])
    if at is None:
        return not is_sideways(grid, headings)
    written = {folded(cell) for cell in headings_in(grid.lines[at]) if cell and not cell.startswith("#")}
    return folded(headings[0]) not in written and not written <= set(map(folded, headings))


def _report_other_format(file: Path, table: str | None, contents: Contents, findings: Findings) -> None:
    problem = f"{file.suffix} files are not read; save it as .xlsx or .csv"
    if table and table not in contents.grids and table not in contents.marks:
        findings.error(Place(file.name), problem)
        contents.lost.add(table)
    else:
        findings.warn(Place(file.name), problem)


def _report_overlooked(file: Path, names: Mapping[str, str], contents: Contents, findings: Findings) -> None:
    """A mod would play on without such a table, as if nothing had been changed."""

    def is_wanted(each: Path) -> bool:
        table = names.get(folded(each.name.partition(".")[0]))
        return table is not None and table not in contents.grids and not each.name.startswith(SET_ASIDE)

    with suppress(OSError):
        for inner in sorted(file.iterdir()) if file.is_dir() and not file.is_symlink() else ():
            if inner.suffix.lower() in (*DELIMITED, *WORKBOOKS) and is_wanted(inner):
                advice = "move it beside pack.toml, or start the folder's name with _"
                findings.warn(Place(f"{file.name}/{inner.name}"), f"tables in folders are not read; {advice}")


def _ignored(name: str, headings: Mapping[str, Sequence[str]]) -> str:
    return f"{unknown('table', name, headings)} (it is ignored; start its name with _ if that is meant)"
