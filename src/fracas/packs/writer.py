"""Writes a pack out as a folder to edit."""

import os.path
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.kernel.errors import BadFile, printable
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import plain
from fracas.kernel.schema import Column, Table
from fracas.packs.checking.merging import REMOVE, headings
from fracas.packs.checking.stock_rows import stock_rows
from fracas.packs.escapes import RESET, escape
from fracas.packs.loader import builtin_pack
from fracas.packs.reading.delimited import join_cells
from fracas.packs.reading.manifest import MANIFEST, manifest_text
from fracas.packs.templates import template_files, template_folder
from fracas.packs.text import LANGUAGES, languages_of, with_languages


def write_pack(pack: Pack, game: Game, folder: Path, xlsx: bool) -> None:
    """A complete copy that extends nothing, named after its folder. Raises `BadFile`."""
    files = dict(copy_files(pack, game, xlsx))
    if template_folder(game, pack):
        files[MANIFEST] = manifest_text(
            game.name, name=printable(Path(os.path.abspath(folder)).name)
        ).encode()
    write_folder(folder, files)


def write_mod(game: Game, folder: Path, pack: Pack | None = None) -> None:
    """A pack that extends the game's own, with just what `pack` has otherwise. Raises `BadFile`."""
    write_folder(folder, mod_files(game, pack))


def mod_files(game: Game, pack: Pack | None) -> dict[str, bytes]:
    """A ruleset's pack is a game by itself, with nothing to inherit, so it is written whole."""
    if pack is not None and game.templates:
        return dict(copy_files(pack, game, xlsx=False))
    languages = languages_of(pack) if pack else LANGUAGES
    files = {MANIFEST: manifest_text(game.name, extends=True, languages=languages).encode()}
    if pack is None:
        return files
    own = builtin_pack(game)
    for table in with_languages(game.tables_of(pack), languages_of(pack)):
        base, rows = own.rows(table.name), pack.rows(table.name)
        blank = {column.name: plain(column.default) for column in table.columns}
        base = {
            id: blank | {name: row[name] for name in ("id", *blank) if name in row}
            for id, row in base.items()
        }
        changes = [_changes(table, row, base.get(id)) for id, row in rows.items() if row != base.get(id)]
        changes += [{"id": id, REMOVE.name: "yes"} for id in base if id not in rows]
        if header := [name for name in headings(table) if any(name in change for change in changes)]:
            files[f"{table.name}.csv"] = csv_bytes(
                [header, *([change.get(name, "") for name in header] for change in changes)]
            )
    return files | {name: image for name, image in pack.media.items() if own.media.get(name) != image}


def _changes(table: Table, row: Row, base: Row | None) -> dict[str, str]:
    cells = zip(table.columns, _cells(table, row, base, in_csv=True)[1:], strict=True)
    changed = {
        column.name: text
        for column, text in cells
        if text and not (base and base[column.name] == row[column.name])
    }
    return {"id": row["id"]} | changed


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """Without the byte order mark, Excel reads Chinese as the system's own encoding."""
    return "".join(f"{join_cells(row)}\n" for row in rows).encode("utf-8-sig")


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of the files or none, in a new or empty folder. Raises `BadFile`."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadFile(f"{folder} already exists and is not an empty folder; choose another name")
        target = folder.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(
            prefix=".fracas-", dir=target if target.exists() else target.parent
        ) as scratch:
            staged = Path(scratch, "pack")
            for name, data in files.items():
                (staged / name).parent.mkdir(parents=True, exist_ok=True)
                (staged / name).write_bytes(data)
            _move(staged, target)
    except OSError as error:
        raise BadFile(f"{folder} can't be written: {error.strerror}") from None
    except RuntimeError:
        raise BadFile(f"{folder} is a link that leads nowhere; choose another name") from None


def copy_files(pack: Pack, game: Game, xlsx: bool) -> Iterator[tuple[str, bytes]]:
    yield MANIFEST, manifest_text(game.name, languages=languages_of(pack)).encode()
    if template := template_folder(game, pack):
        yield from (
            file for file in template_files(template, game.tables_of(pack), xlsx) if file[0] != MANIFEST
        )
        return
    yield from pack.media.items()
    for table in with_languages(game.tables_of(pack), languages_of(pack)):
        stock = stock_rows(table)
        rows = [_cells(table, row, stock.get(row["id"]), not xlsx) for row in pack.tables.get(table.name, ())]
        # The copy inherits the stock rows too, so it must say again which ones it does without.
        if removed := [
            [id, *[""] * len(table.columns), "yes"] for id in stock if id not in pack.rows(table.name)
        ]:
            rows = [[*cells, ""] for cells in rows] + removed
            table = replace(table, columns=(*table.columns, REMOVE))
        if xlsx:
            from fracas.packs.writing.new_workbook import workbook_bytes

            yield f"{table.name}.xlsx", workbook_bytes(table, rows)
        else:
            header = ["id", *(column.name for column in table.columns)]
            yield f"{table.name}.csv", csv_bytes([header, *rows])


def _cells(table: Table, row: Row, stock: Row | None, in_csv: bool) -> list[str]:
    """A blank cell would inherit from the `stock` row, so a default that differs from that is a reset."""
    cells = [row["id"]]
    for column in table.columns:
        text = escape(cell_text(column, row), in_csv)
        cells.append(RESET if not text and stock and cell_text(column, stock) else text)
    return cells


def cell_text(column: Column, row: Row) -> str:
    """Blank for the column's default."""
    value = row[column.name]
    if value is None or (not column.required and value == plain(column.default)):
        return ""
    return column.kind.format(value)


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
