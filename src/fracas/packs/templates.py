"""Copies a template as its author laid it out: only the tables and columns that it uses, in its order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.schema import Column, Table
from fracas.packs.escapes import RESET, escape, unescape
from fracas.packs.kinds import Text
from fracas.packs.loader import shipped_packs
from fracas.packs.reading.delimited import read_delimited
from fracas.packs.report import Place


def template_folder(game: Game, pack: Pack) -> Path | None:
    """Where the pack is, if it is a template. A ruleset's own pack is the plainest of its templates."""
    folders = dict(zip(shipped_packs(game), (game.pack_folder, *game.templates.values()), strict=True))
    return folders.get(pack) if game.templates else None


def template_files(folder: Path, tables: Sequence[Table], xlsx: bool) -> Iterator[tuple[str, bytes]]:
    by_file = {f"{table.name}.csv": table for table in tables}
    for file in sorted(each for each in folder.rglob("*") if each.is_file()):
        name, data = file.relative_to(folder).as_posix(), file.read_bytes()
        if name not in by_file:
            yield name, data
        elif xlsx:
            yield f"{file.stem}.xlsx", _as_workbook(by_file[name], data)
        else:
            # Without the byte order mark, Excel reads Chinese as the system's own encoding.
            yield name, data.decode("utf-8-sig").encode("utf-8-sig")


def _as_workbook(table: Table, data: bytes) -> bytes:
    """The file's first row is its header, which starts with `id`."""
    from fracas.packs.writing.new_workbook import workbook_bytes

    known = {column.name: column for column in table.columns}
    header, *rows = (line.cells for line in read_delimited(data, Place(table.name), ["id", *known]).lines)
    columns = tuple(known.get(name) or Column(name, Text(), "") for name in header[1:])
    cells = [[*map(_for_workbook, row), *[""] * (len(header) - len(row))] for row in rows]
    return workbook_bytes(replace(table, columns=columns), cells)


def _for_workbook(text: str) -> str:
    return text if text == RESET else escape(unescape(text), in_csv=False)
