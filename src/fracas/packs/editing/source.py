"""One table of a pack as its file has it, beside what it inherits."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fracas.kernel.errors import CellError
from fracas.kernel.game import Game
from fracas.kernel.schema import Table
from fracas.packs.drafts import REMOVE, DraftRow, headings, id_kind, read_table_rows
from fracas.packs.editing.saving import contents
from fracas.packs.escapes import RESET, unescape
from fracas.packs.files import parse_grids
from fracas.packs.folder import Contents
from fracas.packs.grid import Grid
from fracas.packs.loader import inherited_rows
from fracas.packs.report import Findings, Place, Unreadable
from fracas.packs.sheet import Sheet, SheetRow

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

    def id_of(self, text: str) -> str:
        """As other tables would name the row, however it is spelled here."""
        with suppress(CellError):
            return str(id_kind(self.table).parse(text))
        return text

    def removes(self, row: SheetRow) -> bool:
        if any(column.name == REMOVE.name for column in self.table.columns):
            return False
        with suppress(CellError):
            return bool(REMOVE.kind.parse(row[REMOVE.name]))
        return False

    def reread(self, data: bytes) -> "Source":
        return _parsed(self.table, self.file, self.grid.place.sheet, data, self.inherited)


def open_source(folder: Path, game: Game, table: Table, extends: bool, found: Contents) -> Source:
    """`found` is from `find_tables`. Raises `Unreadable`."""
    grid = found.grids.get(table.name)
    if table.name in found.lost:
        raise Unreadable(Place(table.name), "this table's file can't be read; the list of faults says why")
    place = grid.place if grid else Place(f"{table.name}.csv")
    file = folder / place.file
    return _parsed(table, file, place.sheet, contents(file), inherited_rows(game, table, extends))


def as_typed(cell: str) -> str:
    """A file's text as an editor shows it. A literal dash keeps its apostrophe, or it would be a reset."""
    return cell if unescape(cell) == RESET else unescape(cell)


def _parsed(
    table: Table, file: Path, sheet: str, data: bytes | None, inherited: Mapping[str, DraftRow]
) -> Source:
    grids = parse_grids(NEW_FILE if data is None else data, file, headings(table))
    grid = next((grid for grid in grids if grid.place.sheet == sheet), None)
    if grid is None:
        raise Unreadable(Place(file.name, sheet), "this sheet is no longer there")
    return Source(table, file, data, grid, read_table_rows(table, grid, Findings()), inherited)
