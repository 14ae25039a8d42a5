"""A project as the Studio's page is shown it."""

from contextlib import suppress

from fracas.kernel.errors import CellError, Fault, UnknownName, unknown
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from fracas.kernel.schema import Table
from fracas.packs.characters import folded, trimmed
from fracas.packs.checking.media import media_in, media_problem
from fracas.packs.checking.merging import REMOVE, id_kind
from fracas.packs.editing.media_files import medium_of
from fracas.packs.editing.own_names import DECLARING
from fracas.packs.editing.saving import version_of
from fracas.packs.editing.source import Source, as_typed, written_texts
from fracas.packs.escapes import RESET
from fracas.packs.kinds import ItemError, ListOf
from fracas.packs.loader import builtin_pack
from fracas.packs.media_paths import media_path
from fracas.packs.report import Place, Unreadable
from fracas.server.studio import wire
from fracas.server.studio.help import pack_help
from fracas.server.studio.project import Project


def pack_state(project: Project) -> wire.PackState:
    reading, pack = project.reading, project.pack
    manifest = reading.manifest
    tables = {folded(table.name): table.name for table in project.tables()} if manifest else {}
    return wire.PackState(
        key=project.key,
        folder=str(project.folder),
        game=manifest.game if manifest else pack.game if pack else None,
        name=pack.name if pack else manifest.name if manifest else project.folder.name,
        digest=pack.digest if pack else None,
        current=reading.report.pack is not None,
        extends=bool(manifest and manifest.extends),
        revision=reading.revision,
        faults=[_fault(fault, tables) for fault in reading.report.faults],
        own=list(reading.own),
        can_undo=bool(project.done),
        can_redo=bool(project.undone),
        shared=project.shared,
        erased=list(reading.erased),
    )


def table_state(project: Project, name: str) -> wire.TableState:
    try:
        source = project.source(name)
    except Unreadable as problem:
        return wire.TableState(name, "", "", "", [], f"{problem.place}: {problem}", {})
    sheet = source.grid.place.sheet
    rows = _rows(source)
    images = _images(project, source.table, rows)
    return wire.TableState(name, source.file.name, sheet, version_of(source.data), rows, None, images)


def file_in(project: Project, text: str) -> bytes | None:
    """The image or sound at a cell's path, if it is one that the loader takes."""
    manifest = project.reading.manifest
    inherited = project.game().pack_folder if manifest and manifest.extends else None
    with suppress(CellError, Unreadable):
        data = media_in(project.folder, inherited)(media_path(text))
        return None if media_problem(text, data, len(data)) else data
    return None


def _images(project: Project, table: Table, rows: list[wire.GridRow]) -> dict[str, str]:
    columns = [column.name for column in table.columns if medium_of(column.kind)]
    texts = {row.cells.get(name) or (row.inherited or {}).get(name, "") for row in rows for name in columns}
    return {text: version_of(data) for text in texts if (data := file_in(project, text))}


def own_help(project: Project) -> wire.GameHelp:
    """While `pack.toml` can't be read, that of the last good pack."""
    if project.reading.manifest is None and (pack := project.pack):
        game = find_game(pack.game)
        return pack_help(game, game.tables_of(pack), pack)
    return pack_help(project.game(), project.tables(), as_known(project))


def pack_ids(project: Project) -> wire.PackIds:
    if pack := project.reading.report.pack:
        return wire.PackIds({table: list(pack.rows(table)) for table in pack.tables})
    ids: dict[str, list[str]] = {}
    for table in project.tables():
        rows = table_state(project, table.name).rows
        ids[table.name] = [row.id for row in rows if row.id and not row.removed]
    return wire.PackIds(ids)


def try_cell(project: Project, name: str, trial: wire.CellTrial) -> wire.CellVerdict:
    """Checks one cell's text, but no rule across its row."""
    table, text = project.table(name), trimmed(trial.text)
    kinds = {"id": id_kind(table), REMOVE.name: REMOVE.kind} | {
        each.name: each.kind for each in table.columns
    }
    if trial.column not in kinds:
        raise UnknownName(unknown("column", trial.column, kinds))
    if text in ("", RESET):
        return wire.CellVerdict(None, None)
    try:
        value = kinds[trial.column].parse(text)
        # A check that reads further into a stand-in row than its id has nothing to go on.
        with suppress(LookupError, TypeError):
            kinds[trial.column].check(value, as_known(project))
    except CellError as error:
        span = ListOf.spans(text)[error.index] if isinstance(error, ItemError) else error.span
        indent = trial.text.find(text)
        return wire.CellVerdict(str(error), [at + indent for at in span] if span else None)
    except RecursionError:
        return wire.CellVerdict("this cell's brackets are nested too deeply", None)
    return wire.CellVerdict(None, None)


def as_known(project: Project) -> Pack:
    """The pack as it is, or else the last good one with stand-ins for the rows that are new since."""
    if pack := project.reading.report.pack:
        return pack
    game = project.game()
    pack = project.pack if project.pack and project.pack.game == game.name else builtin_pack(game)
    tables = {
        table.name: [
            _stand_in(table, row, pack.rows(table.name).get(row.id))
            for row in table_state(project, table.name).rows
            if row.id and not row.removed
        ]
        for table in project.tables()
    }
    return Pack(game.name, pack.name, tables)


def _stand_in(table: Table, row: wire.GridRow, last_good: Row | None) -> Row:
    """A declaration is as the grid has it, as far as that can be read, since the pack's tables follow it."""
    cells = {"id": row.id} | {column.name: plain(column.default) for column in table.columns}
    if table.name not in DECLARING:
        return cells | dict(last_good or {})
    for column in table.columns:
        with suppress(CellError, RecursionError):
            text = row.cells.get(column.name) or (row.inherited or {}).get(column.name, RESET)
            cells[column.name] = cells[column.name] if text == RESET else column.kind.parse(text)
    return cells


def _fault(fault: Fault, tables: dict[str, str]) -> wire.StudioFault:
    at = fault.at or Place("")
    table = at.table or tables.get(folded(at.sheet)) or tables.get(folded(at.file.rpartition(".")[0]))
    return wire.StudioFault(
        place=fault.place,
        message=fault.message,
        warning=fault.warning,
        table=table,
        number=at.row if at.row and not at.pack else None,
        id=at.id or None,
        column=at.heading or None,
        source=fault.source,
        span=list(fault.span) if fault.span else None,
    )


def _rows(source: Source) -> list[wire.GridRow]:
    """In the order that the pack has them: the inherited rows, and then its own."""
    formulas: set[tuple[int, int]] = set()
    if source.data and not source.grid.delimiter:
        from fracas.packs.editing.xlsx_cells import formula_cells

        formulas = formula_cells(source.data, source.grid)
    inherited = {
        id: wire.GridRow(id, None, {}, written_texts(row), [], False) for id, row in source.inherited.items()
    }
    lines = {line.number: line.cells for line in source.grid.lines}
    own = []
    for row in source.sheet.rows:
        line, id = lines[row.number], source.id_of(row["id"])
        cells = {
            name: as_typed(line[at]) for name, at in row.positions.items() if at < len(line) and line[at]
        }
        calculated = [name for name, at in row.positions.items() if (row.number, at + 1) in formulas]
        base = inherited[id].inherited if id in inherited and inherited[id].number is None else None
        shown = wire.GridRow(id, row.number, cells, base, calculated, source.removes(row))
        if base is None:
            own.append(shown)
        else:
            inherited[id] = shown
    return [*inherited.values(), *own]
