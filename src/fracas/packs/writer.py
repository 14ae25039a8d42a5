"""Writes a pack out as a folder to edit."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.kernel.errors import BadFile
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import plain
from fracas.kernel.schema import Column, Table
from fracas.packs.drafts import REMOVE
from fracas.packs.escapes import RESET, escape
from fracas.packs.manifest import MANIFEST, manifest_text
from fracas.packs.stock import stock_rows

# Brackets too, so that the reader never takes two cells for one hand-typed list.
_NEEDS_QUOTES = re.compile(r'[",;\t\n\r()\[\]（）［］【】〔〕\x1a]')


def write_pack(pack: Pack, game: Game, folder: Path, xlsx: bool) -> None:
    """A complete copy that extends nothing, named after its folder. Raises `BadFile`."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadFile(f"{folder} already exists and is not an empty folder; choose another name")
        target = folder.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(
            prefix=".fracas-", dir=target if target.exists() else target.parent
        ) as scratch:
            staged = Path(scratch, "pack")
            staged.mkdir()
            _write_files(pack, game, staged, xlsx)
            _move(staged, target)
    except OSError as error:
        raise BadFile(f"{folder} can't be written: {error.strerror}") from None
    except RuntimeError:
        raise BadFile(f"{folder} is a link that leads nowhere; choose another name") from None


def _write_files(pack: Pack, game: Game, folder: Path, xlsx: bool) -> None:
    (folder / MANIFEST).write_text(manifest_text(game.name), encoding="utf-8", newline="\n")
    for name, image in pack.images.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(image)
    for table in game.tables:
        stock = stock_rows(table)
        rows = [_cells(table, row, stock.get(row["id"]), not xlsx) for row in pack.tables.get(table.name, ())]
        # The copy inherits the stock rows too, so it must say again which ones it does without.
        if removed := [
            [id, *[""] * len(table.columns), "yes"] for id in stock if id not in pack.rows(table.name)
        ]:
            rows = [[*cells, ""] for cells in rows] + removed
            table = replace(table, columns=(*table.columns, REMOVE))
        if xlsx:
            from fracas.packs.worksheet import workbook_bytes

            (folder / f"{table.name}.xlsx").write_bytes(workbook_bytes(table, rows))
        else:
            header = ["id", *(column.name for column in table.columns)]
            # Without the byte order mark, Excel reads Chinese as the system's own encoding.
            (folder / f"{table.name}.csv").write_bytes(
                "".join(map(_line, [header, *rows])).encode("utf-8-sig")
            )


def _cells(table: Table, row: Row, stock: Row | None, in_csv: bool) -> list[str]:
    """A blank cell would inherit from the `stock` row, so a default that differs from that is a reset."""
    cells = [row["id"]]
    for column in table.columns:
        text = escape(_text(column, row), in_csv)
        cells.append(RESET if not text and stock and _text(column, stock) else text)
    return cells


def _text(column: Column, row: Row) -> str:
    value = row[column.name]
    if value is None or (not column.required and value == plain(column.default)):
        return ""
    return column.kind.format(value)


def _line(cells: Sequence[str]) -> str:
    quoted = ('"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell for cell in cells)
    return ",".join(quoted) + "\n"


def _move(staged: Path, folder: Path) -> None:
    if not folder.exists():
        staged.rename(folder)
        return
    # A folder that is already there is kept: it may be somebody's current directory.
    moved = []
    try:
        for file in sorted(staged.iterdir()):
            moved.append(file.rename(folder / file.name))
    except BaseException:
        for file in moved:
            file.unlink()
        raise
