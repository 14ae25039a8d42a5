"""The HTTP side of the server."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from fracas.kernel.command import Command
from fracas.kernel.errors import UnknownName
from fracas.kernel.registry import find_game
from fracas.server.api.codices import Codices
from fracas.server.api.owner import Owner
from fracas.server.api.replay_transfers import ReplayTransfers
from fracas.server.api.scenarios import run_scenarios, sample_file
from fracas.server.api.shelf import listed_games
from fracas.server.api.sockets import Sockets
from fracas.server.api.web import MOST_REQUEST_BYTES, answer, read_body
from fracas.server.background import when_ready
from fracas.server.errors import BadRequest, NotYourSeat
from fracas.server.rooms.careers import StoredCareer
from fracas.server.rooms.catalog import NO_PACK, Catalog
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.room import Room
from fracas.server.wire import requests, responses
from fracas.server.wire.requests import read_profile, read_request


def api(lobby: Lobby, catalog: Catalog, owner: Owner, sockets: Sockets, address: str | None) -> APIRouter:
    router = APIRouter(prefix="/api")
    codices = Codices(catalog)
    replays = ReplayTransfers()
    # One page of a log at a time: more threads would only take the GIL from the loop.
    reading_log = asyncio.Lock()

    async def own_career(request: Request, game: str, pack: str | None) -> StoredCareer:
        return await when_ready(lambda: lobby.career(game, pack, _profile(request), owner.sent(request)))

    async def own_room(request: Request, code: str, token: str | None) -> Room:
        room, profile = await when_ready(lambda: lobby.find(code)), _profile(request)
        if not any(
            each.token == token or (profile and each.profile == profile) for each in room.record.members
        ):
            raise NotYourSeat("only those who were in this match can open it")
        return room

    def joined_room(code: str, token: str, seat: int | None) -> Room:
        room = sockets.open_rooms.room_with(code, token)
        if seat is not None and seat not in room.record.seats_of(token):
            raise NotYourSeat(f"seat {seat} is not yours")
        return room

    @router.get("/games")
    async def games(request: Request) -> Response:
        return answer(await asyncio.to_thread(listed_games, catalog, owner.sent(request)))

    @router.get("/rooms")
    async def public_rooms() -> Response:
        return answer(responses.RoomList(sockets.open_rooms.public_rooms(), address))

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
        return answer((await own_career(request, game, pack)).state())

    @router.post("/games/{game}/career")
    async def amend_career(request: Request, game: str, pack: str | None = None) -> Response:
        command = read_request(requests.WireCommand, await read_body(request, MOST_REQUEST_BYTES))
        career = await own_career(request, game, pack)
        career.amend(Command(command.verb, *command.args))
        await lobby.synced()
        return answer(career.state())

    @router.delete("/games/{game}/career")
    async def restart_career(request: Request, game: str, pack: str | None = None) -> Response:
        career = await own_career(request, game, pack)
        if under_way := career.restart():
            lobby.forget(career.key.profile, under_way)
        await lobby.synced()
        return answer(career.state())

    @router.get("/packs/{digest}/codex")
    async def codex(request: Request, digest: str, language: str = "en") -> Response:
        if not (catalog.is_shared(digest) or owner.sent(request)):
            profile = _profile(request)
            if not (sockets.is_in_room_with(profile, digest) or lobby.has_played(profile, digest)):
                raise UnknownName(NO_PACK)
        return await codices.response(request, digest, language)

    @router.get("/matches")
    async def matches(request: Request) -> Response:
        query = read_request(requests.MatchQuery, dict(request.query_params))
        return answer(await lobby.matches_of(_profile(request), query))

    @router.delete("/matches/{code}")
    async def forget_match(request: Request, code: str) -> Response:
        lobby.forget(_profile(request), lobby.listed(_profile(request), code))
        await lobby.synced()
        return answer({})

    @router.get("/matches/{code}")
    async def inspect_match(request: Request, code: str) -> Response:
        return answer(await when_ready(lambda: lobby.inspect(lobby.listed(_profile(request), code))))

    @router.post("/matches/{code}/recover")
    async def recover_match(request: Request, code: str) -> Response:
        code = lobby.listed(_profile(request), code)
        await when_ready(lambda: lobby.recover(code))
        await lobby.synced()
        return answer(await when_ready(lambda: lobby.inspect(code)))

    @router.get("/matches/{code}/log")
    async def log_page(request: Request, code: str) -> Response:
        query = read_request(requests.LogQuery, dict(request.query_params))
        async with reading_log:
            room = joined_room(code, query.token, query.seat)
            until = room.record.number if query.until is None else query.until
            stretch, opening = room.steps_after(query.after), None if query.after else room.opening()
            page = await asyncio.to_thread(stretch.page, query.seat, query.after, until, opening)
        return Response(page, media_type="application/json", headers={"Cache-Control": "no-store"})

    @router.get("/matches/{code}/explanation")
    async def explanation(request: Request, code: str) -> Response:
        query = read_request(requests.ExplanationQuery, dict(request.query_params))
        if query.token is not None:
            return await replays.explanation(request, joined_room(code, query.token, query.seat), query)
        if query.seat is not None:
            raise NotYourSeat(f"seat {query.seat} is not yours")
        room = await own_room(request, code, None)
        room.check_over()
        return await replays.explanation(request, room, query)

    @router.get("/matches/{code}/replay")
    async def replay_file(request: Request, code: str, token: str | None = None) -> Response:
        return await replays.file(request, await own_room(request, code, token))

    @router.get("/matches/{code}/screening")
    async def screen_match(request: Request, code: str, token: str | None = None) -> Response:
        return await replays.screening(request, await own_room(request, code, token))

    @router.post("/screenings")
    async def screen_file(request: Request) -> Response:
        return await replays.uploaded(request, partial(catalog.welcome, shared=not owner.sent(request)))

    @router.post("/screenings/explanation")
    async def explain_file(request: Request) -> Response:
        query = read_request(requests.ExplanationQuery, dict(request.query_params))
        return await replays.uploaded_explanation(request, query)

    @router.get("/profile")
    async def profile(request: Request) -> Response:
        return answer(lobby.profiles.describe(_required_profile(request)))

    @router.post("/profile/code")
    async def profile_code(request: Request) -> Response:
        code = lobby.profiles.code_of(_required_profile(request))
        await lobby.synced()
        return answer(requests.ProfileCode(code=code))

    @router.post("/profile/lookup")
    async def profile_with_code(request: Request) -> Response:
        code = read_request(requests.ProfileCode, await read_body(request, MOST_REQUEST_BYTES)).code
        return answer(lobby.profiles.describe(lobby.profiles.with_code(code)))

    @router.post("/profile/owner")
    async def owner_profiles(request: Request, chosen: str = "") -> Response:
        owner.require(request, "have their profile follow them")
        return answer(lobby.profiles.follow_owner(_required_profile(request), chosen == "true"))

    @router.post("/scenarios")
    async def scenarios(request: Request) -> Response:
        owner.require(request, "run tests")
        wanted = read_request(requests.ScenarioRequest, await read_body(request))
        return answer(await run_scenarios(wanted, catalog.current(wanted.game, wanted.pack)))

    return router


def _required_profile(request: Request) -> str:
    if profile := _profile(request):
        return profile
    raise BadRequest("send a profile as X-Fracas-Profile: 16 to 64 letters, digits, hyphens or underscores")


def _profile(request: Request) -> str:
    return read_profile(request.headers.get("x-fracas-profile"))
