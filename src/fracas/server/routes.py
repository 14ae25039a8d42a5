"""The HTTP side of the server."""

import secrets
from collections.abc import Callable
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse

from fracas.kernel.command import Command
from fracas.kernel.errors import FracasError, UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from fracas.kernel.replay import Replay, read_replay
from fracas.packs.loader import restore_pack
from fracas.packs.text import LANGUAGES
from fracas.server import wire
from fracas.server.catalog import Catalog
from fracas.server.errors import BadRequest, NoRoom, NotOwner, NotYourSeat, StorageError
from fracas.server.icons import icons_of
from fracas.server.lobby import Lobby
from fracas.server.requests import read_profile, read_request
from fracas.server.room import Room, ranking
from fracas.server.scenarios import run_scenarios, sample_file

MOST_UPLOAD_BYTES = 64_000_000

_STATUS: dict[type[Exception], int] = {
    UnknownName: HTTPStatus.NOT_FOUND,
    NoRoom: HTTPStatus.NOT_FOUND,
    NotOwner: HTTPStatus.FORBIDDEN,
    NotYourSeat: HTTPStatus.FORBIDDEN,
    StorageError: HTTPStatus.SERVICE_UNAVAILABLE,
}


def refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, FracasError)
    problem = wire.Problem(error.code, str(error))
    return JSONResponse({"error": plain(problem)}, _STATUS.get(type(error), HTTPStatus.BAD_REQUEST))


def api(lobby: Lobby, catalog: Catalog, owner_secret: str, rooms: Callable[[], wire.RoomList]) -> APIRouter:
    router = APIRouter(prefix="/api")

    def own_room(request: Request, code: str, token: str | None) -> Room:
        room, profile = lobby.find(code), _profile(request)
        if not any(
            each.token == token or (profile and each.profile == profile) for each in room.record.members
        ):
            raise NotYourSeat("only those who were in this match can open it")
        return room

    @router.get("/games")
    async def games() -> Response:
        return _json(catalog.games())

    @router.get("/rooms")
    async def public_rooms() -> Response:
        return _json(rooms())

    @router.get("/games/{game}/scenarios")
    async def sample_scenarios(game: str) -> Response:
        return FileResponse(sample_file(game), media_type="text/csv", filename="scenarios.csv")

    @router.get("/games/{game}/career")
    async def career(request: Request, game: str, pack: str | None = None) -> Response:
        return _json(lobby.career(game, pack, _profile(request)).state())

    @router.post("/games/{game}/career")
    async def amend_career(request: Request, game: str, pack: str | None = None) -> Response:
        command = read_request(wire.WireCommand, await _body(request))
        career = lobby.career(game, pack, _profile(request))
        career.amend(Command(command.verb, *command.args))
        return _json(career.state())

    @router.delete("/games/{game}/career")
    async def restart_career(request: Request, game: str, pack: str | None = None) -> Response:
        career = lobby.career(game, pack, _profile(request))
        career.restart()
        return _json(career.state())

    @router.get("/packs/{digest}/codex")
    async def codex(digest: str, language: str = "en") -> Response:
        if language not in LANGUAGES:
            raise BadRequest(unknown("language", language, LANGUAGES))
        pack = catalog.by_digest(digest)
        return _json(wire.Codex(find_game(pack.game).codex(pack, language), icons_of(pack)))

    @router.get("/matches")
    async def matches(request: Request) -> Response:
        return _json(lobby.matches_of(_profile(request)))

    @router.delete("/matches/{code}")
    async def forget_match(request: Request, code: str) -> Response:
        lobby.forget(_profile(request), lobby.listed(_profile(request), code))
        return _json({})

    @router.get("/matches/{code}")
    async def inspect_match(request: Request, code: str) -> Response:
        return _json(lobby.inspect(lobby.listed(_profile(request), code)))

    @router.post("/matches/{code}/recover")
    async def recover_match(request: Request, code: str) -> Response:
        code = lobby.listed(_profile(request), code)
        lobby.recover(code)
        return _json(lobby.inspect(code))

    @router.get("/matches/{code}/replay")
    async def replay_file(request: Request, code: str, token: str | None = None) -> Response:
        room = own_room(request, code, token)
        download = {"Content-Disposition": f'attachment; filename="{room.record.code}.fracas.json"'}
        return Response(room.replay().dumps(), media_type="application/json", headers=download)

    @router.get("/matches/{code}/screening")
    async def screen_match(request: Request, code: str, token: str | None = None) -> Response:
        room = own_room(request, code, token)
        return _json(_screening(room.replay(), room.match.pack, room.pack))

    @router.post("/screenings")
    async def screen_file(request: Request) -> Response:
        replay = read_replay(await _body(request))
        pack = restore_pack(replay.pack)
        catalog.welcome(pack)
        return _json(_screening(replay, pack, pack.digest))

    @router.post("/scenarios")
    async def scenarios(request: Request) -> Response:
        if not secrets.compare_digest(
            request.headers.get("x-fracas-owner", "").encode(), owner_secret.encode()
        ):
            raise NotOwner("only the server's owner can run tests; open the link that the server printed")
        wanted = read_request(wire.ScenarioRequest, await _body(request))
        return _json(await run_scenarios(wanted, catalog.offered(wanted.game, wanted.pack)))

    return router


def _screening(replay: Replay, pack: Pack, digest: str) -> wire.Screening:
    return wire.Screening(
        game=pack.game,
        pack=digest,
        options=replay.options,
        seats=[wire.SeatInfo(player.name, player.bot, False) for player in replay.players],
        view=replay.view,
        steps=[wire.ScreeningStep(step.events, step.changes, step.ticks) for step in replay.steps],
        result=ranking(replay.result),
        tick_rate=find_game(pack.game).tick_rate,
    )


def _profile(request: Request) -> str:
    return read_profile(request.headers.get("x-fracas-profile"))


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_UPLOAD_BYTES:
            raise BadRequest(f"an upload is at most {MOST_UPLOAD_BYTES // 1_000_000} MB")
    return bytes(body)


def _json(value: object) -> Response:
    return JSONResponse(plain(value))
