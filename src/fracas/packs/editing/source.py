"""One table of a pack as its file has it, beside what it inherits."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fracas.kernel.errors import CellError
from fracas.kernel.game import Game
from fracas.kernel.schema import Table
from fracas.packs import limits
from fracas.packs.checking.merging import REMOVE, DraftRow, headings, id_kind, read_table_rows
from fracas.packs.editing.saving import contents
from fracas.packs.escapes import RESET, unescape
from fracas.packs.loader import inherited_rows
from fracas.packs.reading.files import parse_grids
from fracas.packs.reading.folder import Contents
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.sheet import Sheet, SheetRow
from fracas.packs.report import Findings, Place, Unreadable

NEW_FILE = "id\n".encode("utf-8-sig")


@dataclass(frozen=True)
class Source:
    """`data` is None if the pack has no file for the table yet; the rest is then of an empty one."""

    table: Table
    file: Path
    data: bytes | None
    grid: Grid
    sheet: Sheet
    inherited: Mapping[str, DraftRow]
    # The pack's tables that are in this file, by their sheets.
    sheets: Mapping[str, Table]

    def id_of(self, text: str) -> str:
        """As other tables would name the row, however it is spelled here."""
        with suppress(CellError):
            return str(id_kind(self.table).parse(self.table.former.respelt("id", text)))
        return text

    def removes(self, row: SheetRow) -> bool:
        if any(column.name == REMOVE.name for column in self.table.columns):
            return False
        with suppress(CellError):
            return bool(REMOVE.kind.parse(row[REMOVE.name]))
        return False

    def reread(self, data: bytes) -> "Source":
        return _parsed(self.table, self.file, self.grid.place.sheet, data, self.inherited, self.sheets)

    def is_read(self, sheet: str, cell: tuple[int, int]) -> bool:
        """Whether a value in this row and column of the file, each from 1, is part of a table."""
        if sheet not in self._extents:
            return False
        (header, columns, key, passed_over), (row, column) = self._extents[sheet], cell
        return row == header or (
            row > header and column in columns and (column == key or row not in passed_over)
        )

    @cached_property
    def _extents(self) -> dict[str, tuple[int, set[int], int, set[int]]]:
        """Each table's header, its columns, that of its ids, and its rows of notes and totals."""
        extents = {}
        for grid in parse_grids(self.data or NEW_FILE, self.file, ()):
            if table := self.sheets.get(grid.place.sheet):
                sheet = read_table_rows(table, grid, Findings())
                # With no rows to say where its columns are, it is read from edge to edge.
                positions = sheet.rows[0].positions if sheet.rows else {}
                key = positions.get("id", 0)
                labelled = {
                    line.number for line in grid.lines if line.summaries or any(line.cells[key : key + 1])
                }
                columns = {at + 1 for at in positions.values() or range(limits.COLUMNS)}
                passed_over = labelled - {row.number for row in sheet.rows}
                extents[grid.place.sheet] = (sheet.header_place.row, columns, key + 1, passed_over)
        return extents


def open_source(
    folder: Path, game: Game, table: Table, extends: bool, found: Contents, tables: Sequence[Table] = ()
) -> Source:
    """`found` is from `find_game_tables`, given the pack's `tables`. Raises `Unreadable`."""
    grid = found.grids.get(table.name)
    if table.name in found.lost:
        raise Unreadable(Place(table.name), "this table's file can't be read; the list of faults says why")
    place = grid.place if grid else Place(f"{table.name}.csv")
    file = folder / place.file
    homes = (
        (found.grids[each.name].place, each) for each in tables or game.tables if each.name in found.grids
    )
    sheets = {home.sheet: each for home, each in homes if home.file == place.file}
    return _parsed(table, file, place.sheet, contents(file), inherited_rows(game, table, extends), sheets)


def as_typed(cell: str) -> str:
    """A file's text as an editor shows it. A literal dash keeps its apostrophe, or it would be a reset."""
    return cell if unescape(cell) == RESET else unescape(cell)


def written_texts(row: DraftRow) -> dict[str, str]:
    """An inherited row's cells that aren't left to their defaults."""
    written = {name: row.source(name)[name] for name in row.values}
    return {name: as_typed(text) for name, text in written.items() if text not in ("", RESET)}


def _parsed(
    table: Table,
    file: Path,
    sheet: str,
    data: bytes | None,
    inherited: Mapping[str, DraftRow],
    sheets: Mapping[str, Table],
) -> Source:
    grids = parse_grids(NEW_FILE if data is None else data, file, headings(table))
    grid = next((grid for grid in grids if grid.place.sheet == sheet), None)
    if grid is None:
        raise Unreadable(Place(file.name, sheet), "this sheet is no longer there")
    return Source(table, file, data, grid, read_table_rows(table, grid, Findings()), inherited, sheets)
