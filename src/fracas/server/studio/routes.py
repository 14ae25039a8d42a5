"""The Studio's routes. Those that read or write files are plain functions, which FastAPI runs in threads."""

import asyncio
from mimetypes import guess_type
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response

from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.registry import find_game
from fracas.lab.reports.formats import FORMATS
from fracas.packs.checking.media import data_url
from fracas.packs.editing.changes import RowChange
from fracas.packs.loader import builtin_pack
from fracas.packs.text import LANGUAGES
from fracas.server.api.owner import Owner
from fracas.server.api.web import answer, read_body
from fracas.server.errors import BadRequest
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
from fracas.server.wire.requests import read_request

Body = Annotated[bytes, Depends(read_body)]

_WAIT_SECONDS = 20
_LOOKS_A_SECOND = 25


def studio_api(open_packs: OpenPacks, experiments: Experiments, owner: Owner) -> APIRouter:
    async def owner_only(request: Request) -> None:
        owner.require(request, "use the Studio")
        open_packs.note_visit()

    router = APIRouter(prefix="/api/studio", dependencies=[Depends(owner_only)])

    @router.get("/games/{game}")
    def schema(game: str) -> Response:
        return answer(game_help(find_game(game)))

    @router.get("/packs")
    def packs() -> Response:
        return answer([pack_state(project) for project in open_packs.projects])

    @router.post("/packs")
    def create(body: Body) -> Response:
        wanted = read_request(wire.NewPack, body)
        return answer(
            pack_state(open_packs.copy(builtin_pack(find_game(wanted.game)), wanted.name, wanted.form))
        )

    @router.get("/starters")
    def templates() -> Response:
        return answer(starters())

    @router.post("/games")
    def new_game(body: Body) -> Response:
        wanted = read_request(wire.NewGame, body)
        return answer(pack_state(create_game(open_packs, wanted.starter, wanted.name)))

    @router.post("/opened")
    def open_folder(body: Body) -> Response:
        return answer(pack_state(open_packs.open(read_request(wire.OpenPack, body).folder)))

    @router.post("/imports")
    def import_zip(body: Body, name: str = "") -> Response:
        return answer(pack_state(open_packs.unzip(body, name)))

    @router.get("/packs/{key}")
    async def pack(request: Request, key: str, after: int | None = None) -> Response:
        project = open_packs.find(key)
        if after is None:
            await asyncio.to_thread(project.refresh)
        for _ in range(_WAIT_SECONDS * _LOOKS_A_SECOND):
            # A revision from before a restart may be higher than any since.
            if project.reading.revision != after or open_packs.closed or await request.is_disconnected():
                break
            await asyncio.sleep(1 / _LOOKS_A_SECOND)
        return answer(pack_state(project))

    @router.delete("/packs/{key}")
    def put_away(key: str) -> Response:
        experiments.stop(open_packs.find(key))
        open_packs.put_away(open_packs.find(key))
        return answer({})

    @router.put("/packs/{key}/sharing")
    def share(key: str, body: Body) -> Response:
        project = open_packs.find(key)
        open_packs.share(project, read_request(wire.Sharing, body).shared)
        return answer(pack_state(project))

    @router.get("/packs/{key}/zip")
    def export_zip(key: str) -> Response:
        project = open_packs.find(key)
        filename = quote(project.folder.name, errors="replace")
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{filename}.zip"}
        return Response(project.export(), media_type="application/zip", headers=download)

    @router.get("/packs/{key}/ids")
    def ids(key: str) -> Response:
        return answer(pack_ids(open_packs.find(key)))

    @router.get("/packs/{key}/help")
    def own_schema(key: str) -> Response:
        return answer(own_help(open_packs.find(key)))

    @router.get("/packs/{key}/tests")
    def tests(key: str, language: str = "en") -> Response:
        return answer(open_packs.rehearsals.test(open_packs.find(key).current_pack(), _known(language)))

    @router.get("/packs/{key}/sandbox")
    def palette(key: str, language: str = "en") -> Response:
        return answer(open_packs.rehearsals.palette(open_packs.find(key).current_pack(), _known(language)))

    @router.post("/packs/{key}/sandbox")
    def rehearse(key: str, body: Body) -> Response:
        pack, wanted = open_packs.find(key).current_pack(), read_request(wire.SandboxRequest, body)
        scene = open_packs.rehearsals.rehearse(pack, wanted.cells, wanted.language)
        return answer(wire.Rehearsed(pack.digest, scene))

    @router.get("/packs/{key}/chains/{table}/{id}")
    def chain(key: str, table: str, id: str) -> Response:
        return answer(chain_of(open_packs.find(key).current_pack(), table, id))

    @router.post("/packs/{key}/playtest")
    def play(key: str, body: Body) -> Response:
        wanted = read_request(wire.PlaytestRequest, body)
        return answer(playtest(open_packs.catalog, open_packs.find(key), wanted.table, wanted.id))

    @router.get("/packs/{key}/tables/{table}")
    def rows(key: str, table: str) -> Response:
        return answer(table_state(open_packs.find(key), table))

    @router.patch("/packs/{key}/tables/{table}")
    def edit(key: str, table: str, body: Body) -> Response:
        project, wanted = open_packs.find(key), read_request(wire.TableEdit, body)
        changes = [
            RowChange(row.id, row.cells, None if wanted.anyway else row.number, row.remove)
            for row in wanted.rows
        ]
        version = None if wanted.anyway else wanted.version
        if len(changes) == 1 and changes[0].cells.get("id") and changes[0].remove is None:
            project.rename(table, changes[0], version, lambda: as_known(project))
        elif any(change.remove for change in changes):
            project.remove(table, changes, version, lambda: as_known(project))
        else:
            project.edit(table, changes, version)
        return _edited(project, table)

    @router.put("/packs/{key}/tables/{table}/image")
    def add_file(
        key: str, table: str, body: Body, id: str = "", column: str = "", name: str = ""
    ) -> Response:
        project = open_packs.find(key)
        project.add_file(table, id, column, name, body)
        return _edited(project, table)

    @router.get("/packs/{key}/image")
    def picture(key: str, path: str = "") -> Response:
        data = file_in(open_packs.find(key), path)
        return answer(wire.Picture(data_url(path, data) if data else None))

    @router.post("/packs/{key}/tables/{table}/trial")
    def trial(key: str, table: str, body: Body) -> Response:
        return answer(try_cell(open_packs.find(key), table, read_request(wire.CellTrial, body)))

    @router.post("/packs/{key}/undo")
    def undo(key: str) -> Response:
        project = open_packs.find(key)
        return _edited(project, project.undo())

    @router.post("/packs/{key}/redo")
    def redo(key: str) -> Response:
        project = open_packs.find(key)
        return _edited(project, project.redo())

    @router.post("/packs/{key}/erased")
    def put_back(key: str) -> Response:
        project = open_packs.find(key)
        project.put_back()
        return answer(pack_state(project))

    @router.delete("/packs/{key}/erased")
    def give_up(key: str) -> Response:
        project = open_packs.find(key)
        project.give_up_erased()
        return answer(pack_state(project))

    @router.get("/packs/{key}/lab")
    def lab(key: str) -> Response:
        experiment = experiments.last(open_packs.find(key))
        return answer(experiment and experiment.state())

    @router.post("/packs/{key}/lab")
    def start_lab(key: str, body: Body) -> Response:
        return answer(experiments.start(open_packs.find(key), read_request(wire.LabRequest, body)).state())

    @router.delete("/packs/{key}/lab")
    def stop_lab(key: str) -> Response:
        experiments.stop(open_packs.find(key))
        return lab(key)

    @router.get("/packs/{key}/lab/report.{suffix}")
    def report(key: str, suffix: str) -> Response:
        if suffix not in FORMATS:
            raise UnknownName(unknown("format", suffix, FORMATS))
        written = FORMATS[suffix](experiments.finished(open_packs.find(key))[1])
        return Response(written, media_type=guess_type(f"report.{suffix}")[0])

    @router.get("/packs/{key}/lab/replay")
    def replay(key: str, seed: str = "") -> Response:
        if not (seed.isascii() and seed.isdigit() and len(seed) < 20):
            raise BadRequest("a seed is a whole number, as the report lists them")
        return Response(
            experiments.finished(open_packs.find(key))[0].replay(int(seed)), media_type="application/json"
        )

    return router


def _known(language: str) -> str:
    if language not in LANGUAGES:
        raise BadRequest(unknown("language", language, LANGUAGES))
    return language


def _edited(project: Project, table: str) -> Response:
    rows = table_state(project, table)
    return answer(wire.Edited(pack_state(project), rows))
