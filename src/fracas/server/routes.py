"""The HTTP side of the server."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from fracas.kernel.command import Command
from fracas.kernel.errors import UnknownName, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.kernel.replay import Replay, read_replay
from fracas.packs.loader import restore_pack
from fracas.packs.text import LANGUAGES
from fracas.server import wire
from fracas.server.catalog import Catalog
from fracas.server.errors import BadRequest, NotYourSeat
from fracas.server.icons import icons_of
from fracas.server.lobby import Lobby
from fracas.server.requests import read_profile, read_request
from fracas.server.room import Room, ranking
from fracas.server.scenarios import run_scenarios, sample_file
from fracas.server.web import MOST_UPLOAD_BYTES, answer, read_body, refuse, require_owner

__all__ = ["MOST_UPLOAD_BYTES", "api", "refuse"]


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
        return answer(catalog.games())

    @router.get("/rooms")
    async def public_rooms() -> Response:
        return answer(rooms())

    @router.get("/games/{game}/scenarios")
    async def sample_scenarios(game: str) -> Response:
        return FileResponse(sample_file(game), media_type="text/csv", filename="scenarios.csv")

    @router.get("/games/{game}/screen.js")
    async def own_screen(game: str) -> Response:
        screen = find_game(game).screen
        if screen is None or not screen.is_file():
            raise UnknownName(f"{game} has no screen file; check its Game.screen, and that it was installed")
        return FileResponse(screen, media_type="text/javascript", headers={"Cache-Control": "no-cache"})

    @router.get("/games/{game}/career")
    async def career(request: Request, game: str, pack: str | None = None) -> Response:
        return answer(lobby.career(game, pack, _profile(request)).state())

    @router.post("/games/{game}/career")
    async def amend_career(request: Request, game: str, pack: str | None = None) -> Response:
        command = read_request(wire.WireCommand, await read_body(request))
        career = lobby.career(game, pack, _profile(request))
        career.amend(Command(command.verb, *command.args))
        await lobby.synced()
        return answer(career.state())

    @router.delete("/games/{game}/career")
    async def restart_career(request: Request, game: str, pack: str | None = None) -> Response:
        career = lobby.career(game, pack, _profile(request))
        career.restart()
        await lobby.synced()
        return answer(career.state())

    @router.get("/packs/{digest}/codex")
    async def codex(digest: str, language: str = "en") -> Response:
        if language not in LANGUAGES:
            raise BadRequest(unknown("language", language, LANGUAGES))
        pack = catalog.by_digest(digest)
        return answer(wire.Codex(find_game(pack.game).codex(pack, language), icons_of(pack)))

    @router.get("/matches")
    async def matches(request: Request) -> Response:
        return answer(lobby.matches_of(_profile(request)))

    @router.delete("/matches/{code}")
    async def forget_match(request: Request, code: str) -> Response:
        lobby.forget(_profile(request), lobby.listed(_profile(request), code))
        await lobby.synced()
        return answer({})

    @router.get("/matches/{code}")
    async def inspect_match(request: Request, code: str) -> Response:
        return answer(lobby.inspect(lobby.listed(_profile(request), code)))

    @router.post("/matches/{code}/recover")
    async def recover_match(request: Request, code: str) -> Response:
        code = lobby.listed(_profile(request), code)
        lobby.recover(code)
        await lobby.synced()
        return answer(lobby.inspect(code))

    @router.get("/matches/{code}/replay")
    async def replay_file(request: Request, code: str, token: str | None = None) -> Response:
        room = own_room(request, code, token)
        download = {"Content-Disposition": f'attachment; filename="{room.record.code}.fracas.json"'}
        return Response(room.replay().dumps(), media_type="application/json", headers=download)

    @router.get("/matches/{code}/screening")
    async def screen_match(request: Request, code: str, token: str | None = None) -> Response:
        room = own_room(request, code, token)
        return answer(_screening(room.replay(), room.match.pack, room.pack))

    @router.post("/screenings")
    async def screen_file(request: Request) -> Response:
        replay = read_replay(await read_body(request))
        pack = restore_pack(replay.pack)
        catalog.welcome(pack)
        return answer(_screening(replay, pack, pack.digest))

    @router.post("/scenarios")
    async def scenarios(request: Request) -> Response:
        require_owner(request, owner_secret, "run tests")
        wanted = read_request(wire.ScenarioRequest, await read_body(request))
        return answer(await run_scenarios(wanted, catalog.offered(wanted.game, wanted.pack)))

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
