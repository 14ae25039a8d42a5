"""The routes that a player's page uses, on a server and in an exported game."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Annotated

from fracas.kernel.command import Command
from fracas.kernel.errors import UnknownName
from fracas.server.api.calls import JSON, NO_STORE, Call, Reply
from fracas.server.api.codices import Codices
from fracas.server.api.replay_transfers import ReplayTransfers
from fracas.server.api.routing import Access, Routes
from fracas.server.api.sockets import Sockets
from fracas.server.background import when_ready
from fracas.server.errors import NotYourSeat
from fracas.server.rooms.careers import StoredCareer
from fracas.server.rooms.catalog import NO_PACK, Catalog
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.room import Room
from fracas.server.wire import requests, responses

Explanation = Annotated[Reply, responses.Explanation]
Screening = Annotated[Reply, responses.Screening]


def career_routes(lobby: Lobby) -> Routes:
    route = Routes(access=Access.PLAYER)

    async def own_career(call: Call, game: str, pack: str | None) -> StoredCareer:
        return await when_ready(lambda: lobby.career(game, pack, call.profile, call.owner))

    @route("GET /games/{game}/career")
    async def career(call: Call, game: str, query: requests.PackQuery) -> responses.CareerState:
        """Gives the profile's career."""
        return (await own_career(call, game, query.pack)).state()

    @route("POST /games/{game}/career")
    async def amend_career(
        call: Call, game: str, query: requests.PackQuery, body: requests.WireCommand
    ) -> responses.CareerState:
        """Applies a command to the profile's career."""
        career = await own_career(call, game, query.pack)
        career.amend(Command(body.verb, *body.args))
        await lobby.synced()
        return career.state()

    @route("DELETE /games/{game}/career")
    async def restart_career(call: Call, game: str, query: requests.PackQuery) -> responses.CareerState:
        """Begins a new career, and deletes any match under way."""
        career = await own_career(call, game, query.pack)
        if under_way := career.restart():
            lobby.forget(career.key.profile, under_way)
        await lobby.synced()
        return career.state()

    return route


def match_routes(lobby: Lobby, catalog: Catalog, sockets: Sockets) -> Routes:
    route = Routes(access=Access.PLAYER)
    codices = Codices(catalog)
    replays = ReplayTransfers()
    # One page of a log at a time: more threads would only take the GIL from the loop.
    reading_log = asyncio.Lock()

    async def own_room(call: Call, code: str, token: str | None) -> Room:
        room, profile = await when_ready(lambda: lobby.read(code)), call.profile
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

    @route("GET /packs/{digest}/codex")
    async def codex(
        call: Call, digest: str, query: requests.LanguageQuery
    ) -> Annotated[Reply, responses.Codex]:
        """Gives a pack's names, descriptions and icons."""
        is_open = catalog.is_shared(digest) or call.owner
        if not (
            is_open or sockets.is_in_room_with(call.profile, digest) or lobby.has_played(call.profile, digest)
        ):
            raise UnknownName(NO_PACK)
        return Reply(await codices.gzipped(digest, query.language), gzipped=True)

    @route("GET /matches")
    async def matches(call: Call, query: requests.MatchQuery) -> list[responses.MatchSummary]:
        """Lists all the profile's unfinished matches, and a page of its finished ones."""
        return await lobby.matches_of(call.profile, query)

    @route("DELETE /matches/{code}")
    async def forget_match(call: Call, code: str) -> responses.Done:
        """Takes a match off the profile's list, and deletes it if nobody else lists it."""
        lobby.forget(call.profile, lobby.listed(call.profile, code))
        await lobby.synced()
        return responses.Done()

    @route("GET /matches/{code}")
    async def inspect_match(call: Call, code: str) -> responses.SaveInfo:
        """Gives a save's view and play time, and says whether it is damaged."""
        return await when_ready(lambda: lobby.inspect(lobby.listed(call.profile, code)))

    @route("POST /matches/{code}/recover")
    async def recover_match(call: Call, code: str) -> responses.SaveInfo:
        """Goes back to the last good save."""
        code = lobby.listed(call.profile, code)
        await when_ready(lambda: lobby.recover(code))
        await lobby.synced()
        return await when_ready(lambda: lobby.inspect(code))

    @route("GET /matches/{code}/log")
    async def log_page(code: str, query: requests.LogQuery) -> Annotated[Reply, responses.LogPage]:
        """Gives a page of a match's past events to someone who is in its room."""
        async with reading_log:
            room = joined_room(code, query.token, query.seat)
            until = room.record.number if query.until is None else query.until
            stretch, opening = room.steps_after(query.after), None if query.after else room.opening()
            page = await asyncio.to_thread(stretch.page, query.seat, query.after, until, opening)
        return Reply(page.encode(), headers=NO_STORE)

    @route("GET /matches/{code}/explanation")
    async def explanation(call: Call, code: str, query: requests.ExplanationQuery) -> Explanation:
        """Says how a number in a log or a replay was reached."""
        if query.token is not None:
            room = joined_room(code, query.token, query.seat)
        elif query.seat is not None:
            raise NotYourSeat(f"seat {query.seat} is not yours")
        else:
            room = await own_room(call, code, None)
            room.check_over()
        return replace(await replays.explanation(room, query), headers=NO_STORE)

    @route("GET /matches/{code}/replay")
    async def replay_file(call: Call, code: str, query: requests.TokenQuery) -> Annotated[Reply, JSON]:
        """Gives a finished match as a replay file."""
        return await replays.file(await own_room(call, code, query.token))

    @route("GET /matches/{code}/screening")
    async def screen_match(call: Call, code: str, query: requests.TokenQuery) -> Screening:
        """Gives a finished match in a form that is ready to watch."""
        return await replays.screening(await own_room(call, code, query.token))

    @route("POST /screenings", Access.ANYONE, streams=JSON)
    async def screen_file(call: Call) -> Screening:
        """Turns a replay file into a form that is ready to watch."""
        return await replays.uploaded(call, partial(catalog.welcome, shared=not call.owner))

    @route("POST /screenings/explanation", Access.ANYONE, streams=JSON)
    async def explain_file(call: Call, query: requests.ExplanationQuery) -> Explanation:
        """Says how a number was reached in the replay file that is sent."""
        return await replays.uploaded_explanation(call, query)

    return route
