"""The ways in: a pack from a folder, a game or a save, or tables and sheets on their own."""

import os.path
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from fracas.kernel.errors import BadFile, UnknownName, printable, unknown
from fracas.kernel.game import Game
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game, game_names, templates
from fracas.kernel.schema import Table
from fracas.packs.checking.checks import check_drafts
from fracas.packs.checking.embedded import restore_pack
from fracas.packs.checking.layout import fitted, read_all
from fracas.packs.checking.media import media_in
from fracas.packs.checking.merging import Draft, DraftRow, find_game_tables, merge, read_table_rows
from fracas.packs.checking.stock_rows import stock_draft, stock_rows
from fracas.packs.escapes import unescape
from fracas.packs.reading.files import read_grids
from fracas.packs.reading.header import find_header
from fracas.packs.reading.manifest import MANIFEST, read_manifest
from fracas.packs.reading.sheet import Sheet, SheetRow, read_rows
from fracas.packs.report import Findings, Place, Report, Unreadable

__all__ = [
    "Report",
    "Sheet",
    "SheetRow",
    "builtin_pack",
    "inspect",
    "inspect_game",
    "load_pack",
    "read_sheet",
    "read_tables",
    "restore_pack",
    "shipped_packs",
]


def load_pack(source: str | Path, game: Game | None = None) -> Pack:
    """As `inspect`, but issues each warning as a `PackWarning`, and raises `PackError` with the faults."""
    return inspect(source, game).warn(stacklevel=2).require()


def builtin_pack(game: Game) -> Pack:
    """The game's own pack, whatever folders the current directory has."""
    return _inspect_builtin(game).require()


def shipped_packs(game: Game) -> list[Pack]:
    """The game's own pack, and then its templates."""
    return [builtin_pack(game), *(_inspect_template(game, name).require() for name in game.templates)]


def inspect_game(source: str | Path, pack: str | Path | None = None) -> Report:
    """The pack to play, given a game's name, a folder or a template's name, and any `pack` in its place.

    Unlike in `inspect`, a game's name wins over a folder of that name. Raises `UnknownName`.
    """
    if source in game_names():
        game = find_game(str(source))
        return Report(builtin_pack(game), ()) if pack is None else inspect(pack, game)
    if not isinstance(source, Path) and not os.path.exists(name := str(source)) and name not in templates():
        is_path = os.path.basename(name) != name
        raise UnknownName(f"{printable(name)}: no such folder" if is_path else _unknown_game(name))
    report = inspect(source)
    return report if pack is None else inspect(pack, find_game(report.require().game))


def inspect(source: str | Path, game: Game | None = None) -> Report:
    """Every fault and warning in a folder, or in the game's pack or the template that a `str` names.

    Given `game`, a pack made for another is a fault.
    """
    findings = Findings()
    try:
        if isinstance(source, Path) or os.path.lexists(Path(source, MANIFEST)):
            return _inspect_folder(Path(source), game, findings)
        if source in game_names() or (game and source == game.name):
            return _inspect_builtin(_game_named(source, game, Place(source)))
        if source in templates():
            return _inspect_template(_game_named(templates()[source].name, game, Place(source)), source)
        if os.path.exists(source):
            return _inspect_folder(Path(source), game, findings)
        raise Unreadable(Place(source), f"there is no such folder, and {_unknown_game(source)}")
    except Unreadable as problem:
        findings.refuse(problem)
        return findings.report()


def read_tables(folder: Path, tables: Sequence[Table]) -> Report:
    """A folder with just these tables and no `pack.toml`. The pack belongs to no game."""
    findings = Findings()
    drafts = _read_drafts(folder, {}, tables, findings)
    return findings.report(check_drafts("", folder.name, tables, drafts, media_in(folder), findings))


def read_sheet(file: Path, columns: Sequence[str]) -> Sheet:
    """One file's cells as text, under whichever of `columns` it has.

    Raises `BadFile` if it can't be read as a table, and `PackError` for cells that can't be read.
    """
    findings = Findings()
    try:
        grids = read_grids(file, None, columns)
        tabular = [grid for grid in grids if find_header(grid, columns) is not None] or grids[:1]
        if len(tabular) != 1:
            sheets = ", ".join(grid.place.sheet for grid in tabular) or "none"
            raise Unreadable(Place(file.name), f"exactly one sheet should hold the table; found {sheets}")
        sheet = read_rows(tabular[0], columns, findings)
    except Unreadable as problem:
        raise BadFile(f"{problem.place}: {problem}") from None
    report = findings.report(Pack("", file.name, {}))
    report.require()
    for row in sheet.rows:
        row.cells.update({column: unescape(text) for column, text in row.cells.items()})
    return replace(sheet, warnings=report.faults)


def inherited_rows(game: Game, table: Table, extends: bool) -> Mapping[str, DraftRow]:
    """What a pack has in a table before its own file has a say. Raises `Unreadable`."""
    base = _inherited(game) if extends else {}
    return (fitted(base[table.name], table) if table.name in base else stock_draft(table)).rows


@cache
def _inspect_builtin(game: Game) -> Report:
    if game.pack_folder is None:
        rows = {table.name: list(stock_rows(table).values()) for table in game.tables}
        return Report(Pack(game.name, game.name, rows), (), game.tables)
    findings = Findings()
    try:
        return _inspect_folder(game.pack_folder, game, findings, builtin=True)
    except Unreadable as problem:
        findings.refuse(problem)
        return findings.report()


@cache
def _inspect_template(game: Game, name: str) -> Report:
    report = inspect(game.templates[name], game)
    if report.pack is not None:
        report.pack.source = name
    return report


def _unknown_game(name: str) -> str:
    return unknown("game", name, [*game_names(), *templates()])


def _inspect_folder(folder: Path, wanted: Game | None, findings: Findings, builtin: bool = False) -> Report:
    if not os.path.isdir(folder):
        problem = "this is a file; give the pack's folder" if os.path.exists(folder) else "no such folder"
        raise Unreadable(Place(str(folder)), problem)
    if not os.path.lexists(folder / MANIFEST):
        problem = f'this folder has no {MANIFEST}; add one that says extends = "GAME" or game = "GAME"'
        raise Unreadable(Place(str(folder)), problem)
    manifest = read_manifest(folder, wanted.name if builtin and wanted else folder.resolve().name, findings)
    game = _game_named(manifest.game, wanted, Place(MANIFEST))
    if builtin and manifest.extends:
        raise Unreadable(Place(MANIFEST), f'a game\'s own pack extends nothing; write game = "{game.name}"')
    base = _inherited(game) if manifest.extends else {}
    tables = _inspect_builtin(game).tables if manifest.extends else game.tables
    tables, drafts = read_all(
        game, tables, partial(_read_drafts, folder, base), findings, manifest.front.languages
    )
    media = media_in(folder, game.pack_folder if manifest.extends else None)
    report = findings.report(check_drafts(game.name, manifest.name, tables, drafts, media, findings), tables)
    if report.pack is not None and not builtin:
        # As a bare name, it could be taken for a game or a flag.
        is_ambiguous = str(folder) in game_names() or str(folder).startswith("-")
        report.pack.source = os.path.join(os.curdir, folder) if is_ambiguous else str(folder)
    return report


def _game_named(name: str, wanted: Game | None, place: Place) -> Game:
    if wanted and name == wanted.name:
        return wanted
    if name not in game_names():
        raise Unreadable(place, unknown("game", name, game_names()))
    if wanted:
        raise Unreadable(place, f'this pack is for the game "{name}", not "{wanted.name}"')
    return find_game(name)


@cache
def _inherited(game: Game) -> Mapping[str, Draft]:
    """The game's own rows, with places that say which pack they are in."""
    if _inspect_builtin(game).pack is None:
        raise Unreadable(Place(MANIFEST), f'the pack that this extends has faults; check "{game.name}" first')
    if game.pack_folder is None:
        return {}
    return _read_drafts(game.pack_folder, {}, _inspect_builtin(game).tables, Findings(), owner=game.name)


def _read_drafts(
    folder: Path, base: Mapping[str, Draft], tables: Sequence[Table], findings: Findings, owner: str = ""
) -> dict[str, Draft]:
    contents = find_game_tables(folder, tables, findings)
    drafts = {}
    for table in tables:
        draft = fitted(base[table.name], table) if table.name in base else stock_draft(table)
        if grid := contents.grids.pop(table.name, None):
            grid.place = grid.place._replace(pack=owner, table=table.name)
            try:
                draft = merge(table, read_table_rows(table, grid, findings), draft.rows, findings)
            except Unreadable as problem:
                findings.refuse(problem)
                draft.lost = True
        draft.lost |= table.name in contents.lost
        drafts[table.name] = draft
    return drafts
