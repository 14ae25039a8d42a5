"""The Studio's routes. Those that read or write files are plain functions, so they run in threads."""

import asyncio
from typing import Annotated

from fracas.kernel.registry import find_game
from fracas.packs.checking.media import data_url
from fracas.packs.editing.changes import RowChange
from fracas.packs.loader import builtin_pack
from fracas.server.api.calls import Reply, attachment
from fracas.server.api.routing import Access, Routes
from fracas.server.studio import wire
from fracas.server.studio.chains import chain_of
from fracas.server.studio.experiments import Experiments
from fracas.server.studio.help import game_help
from fracas.server.studio.new_games import create_game, starters
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.playtests import playtest
from fracas.server.studio.project import Project
from fracas.server.studio.views import (
    as_known,
    file_in,
    own_help,
    pack_ids,
    pack_state,
    table_state,
    try_cell,
)
from fracas.server.wire.responses import Done

PREFIX = "/api/studio"

_ZIP = "application/zip"
_WAIT_SECONDS = 20
_LOOKS_A_SECOND = 25


def pack_routes(open_packs: OpenPacks, experiments: Experiments) -> Routes:
    route = Routes(PREFIX, Access.OWNER)

    @route("GET /games/{game}")
    def game_tables(game: str) -> wire.GameHelp:
        """Describes a game's tables, columns and words."""
        return game_help(find_game(game))

    @route("GET /packs")
    def open_pack_list() -> list[wire.PackState]:
        """Lists the packs that are open."""
        open_packs.note_visit()
        return [pack_state(project) for project in open_packs.projects]

    @route("POST /packs")
    def new_pack(body: wire.NewPack) -> wire.PackState:
        """Makes a mod or a copy of a game's own pack."""
        return pack_state(open_packs.copy(builtin_pack(find_game(body.game)), body.name, body.form))

    @route("GET /starters")
    def templates() -> list[wire.Starter]:
        """Lists what a new game can start from."""
        return starters()

    @route("POST /games")
    def new_game(body: wire.NewGame) -> wire.PackState:
        """Makes a game with its own card on the home page."""
        return pack_state(create_game(open_packs, body.starter, body.name))

    @route("POST /opened")
    def open_folder(body: wire.OpenPack) -> wire.PackState:
        """Opens a folder on the server's machine."""
        return pack_state(open_packs.open(body.folder))

    @route("POST /imports")
    def import_zip(file: bytes, query: wire.ImportQuery) -> wire.PackState:
        """Opens a copy of the zipped pack that is sent."""
        return pack_state(open_packs.unzip(file, query.name))

    @route("GET /packs/{key}")
    async def pack_news(key: str, query: wire.NewsQuery) -> wire.PackState:
        """Gives a pack's state and faults."""
        project = open_packs.find(key)
        if query.after is None:
            await asyncio.to_thread(project.refresh)
        for _ in range(_WAIT_SECONDS * _LOOKS_A_SECOND):
            # A revision from before a restart may be higher than any since.
            if project.reading.revision != query.after or open_packs.closed:
                break
            await asyncio.sleep(1 / _LOOKS_A_SECOND)
        return pack_state(project)

    @route("DELETE /packs/{key}")
    def put_away(key: str) -> Done:
        """Closes a pack. Its files stay."""
        experiments.stop(open_packs.find(key))
        open_packs.put_away(open_packs.find(key))
        return Done()

    @route("PUT /packs/{key}/sharing")
    def share(key: str, body: wire.Sharing) -> wire.PackState:
        """Sets whether guests may play a pack."""
        project = open_packs.find(key)
        open_packs.share(project, body.shared)
        return pack_state(project)

    @route("GET /packs/{key}/zip")
    def export_zip(key: str) -> Annotated[Reply, _ZIP]:
        """Gives a pack's folder as a zip file."""
        project = open_packs.find(key)
        return Reply(project.export(), _ZIP, attachment(f"{project.folder.name}.zip"))

    @route("GET /packs/{key}/site")
    def publish(key: str) -> Annotated[Reply, _ZIP]:
        """Gives a pack as a zipped static web site."""
        project = open_packs.find(key)
        return Reply(project.publish(), _ZIP, attachment(f"{project.folder.name}-web.zip"))

    @route("GET /packs/{key}/help")
    def own_tables(key: str) -> wire.GameHelp:
        """Describes the tables, columns and words, with those that the pack declares."""
        return own_help(open_packs.find(key))

    return route


def table_routes(open_packs: OpenPacks) -> Routes:
    route = Routes(PREFIX + "/packs/{key}", Access.OWNER)

    @route("GET /ids")
    def ids(key: str) -> wire.PackIds:
        """Lists the ids in each table."""
        return pack_ids(open_packs.find(key))

    @route("GET /tables/{table}")
    def rows(key: str, table: str) -> wire.TableState:
        """Gives a table's rows as text."""
        return table_state(open_packs.find(key), table)

    @route("PATCH /tables/{table}")
    def edit(key: str, table: str, body: wire.TableEdit) -> wire.Edited:
        """Changes, adds or removes rows."""
        project = open_packs.find(key)
        changes = [
            RowChange(row.id, row.cells, None if body.anyway else row.number, row.remove) for row in body.rows
        ]
        version = None if body.anyway else body.version
        if len(changes) == 1 and changes[0].cells.get("id") and changes[0].remove is None:
            project.rename(table, changes[0], version, lambda: as_known(project))
        elif any(change.remove for change in changes):
            project.remove(table, changes, version, lambda: as_known(project))
        else:
            project.edit(table, changes, version)
        return _edited(project, table)

    @route("PUT /tables/{table}/image")
    def add_file(key: str, table: str, file: bytes, query: wire.FileQuery) -> wire.Edited:
        """Stores the image or sound that is sent, and names it in a cell."""
        project = open_packs.find(key)
        project.add_file(table, query.id, query.column, query.name, file)
        return _edited(project, table)

    @route("GET /image")
    def picture(key: str, query: wire.PathQuery) -> wire.Picture:
        """Gives one of the pack's images or sounds."""
        data = file_in(open_packs.find(key), query.path)
        return wire.Picture(data_url(query.path, data) if data else None)

    @route("POST /tables/{table}/trial")
    def trial(key: str, table: str, body: wire.CellTrial) -> wire.CellVerdict:
        """Checks a cell's text, and writes nothing."""
        return try_cell(open_packs.find(key), table, body)

    @route("POST /undo")
    def undo(key: str) -> wire.Edited:
        """Undoes the last edit."""
        project = open_packs.find(key)
        return _edited(project, project.undo())

    @route("POST /redo")
    def redo(key: str) -> wire.Edited:
        """Makes the last edit that was undone again."""
        project = open_packs.find(key)
        return _edited(project, project.redo())

    @route("POST /erased")
    def put_back(key: str) -> wire.PackState:
        """Makes the edits again that another program has saved over."""
        project = open_packs.find(key)
        project.put_back()
        return pack_state(project)

    @route("DELETE /erased")
    def give_up(key: str) -> wire.PackState:
        """Gives up the edits that another program has saved over."""
        project = open_packs.find(key)
        project.give_up_erased()
        return pack_state(project)

    return route


def trial_routes(open_packs: OpenPacks) -> Routes:
    route = Routes(PREFIX + "/packs/{key}", Access.OWNER)

    @route("GET /tests")
    def tests(key: str, query: wire.ScreenQuery) -> wire.TestResults:
        """Runs the pack's tests."""
        return open_packs.rehearsals.test(open_packs.find(key).current_pack(), query.language)

    @route("GET /sandbox")
    def palette(key: str, query: wire.ScreenQuery) -> wire.SandboxPalette:
        """Lists what the sandbox offers."""
        return open_packs.rehearsals.palette(open_packs.find(key).current_pack(), query.language)

    @route("POST /sandbox")
    def rehearse(key: str, body: wire.SandboxRequest) -> wire.Rehearsed:
        """Runs a scene in the sandbox."""
        pack = open_packs.find(key).current_pack()
        return wire.Rehearsed(pack.digest, open_packs.rehearsals.rehearse(pack, body.cells, body.language))

    @route("GET /chains/{table}/{id}")
    def chain(key: str, table: str, id: str) -> wire.Chain:
        """Gives the steps of a row's animation."""
        return chain_of(open_packs.find(key).current_pack(), table, id)

    @route("POST /playtest")
    def play_row(key: str, body: wire.PlaytestRequest) -> wire.PlaytestMatch | None:
        """Sets up a match that has a row in it."""
        return playtest(open_packs.catalog, open_packs.find(key), body.table, body.id)

    return route


def _edited(project: Project, table: str) -> wire.Edited:
    rows = table_state(project, table)
    return wire.Edited(pack_state(project), rows)
