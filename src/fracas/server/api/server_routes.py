"""The routes that only a server has: its games, its lobby, profiles, and work for its owner or a backend."""

import asyncio
from typing import Annotated

from fracas.kernel.errors import UnknownName
from fracas.kernel.registry import find_game
from fracas.server.api.battles import Battles
from fracas.server.api.calls import JSON, Call, Reply, answer, attachment
from fracas.server.api.json_schemas import game_schema
from fracas.server.api.neighbours import Neighbours
from fracas.server.api.routing import Access, Routes
from fracas.server.api.scenarios import run_scenarios, sample_file
from fracas.server.api.shelf import listed_games
from fracas.server.errors import BadRequest
from fracas.server.rooms.catalog import Catalog
from fracas.server.rooms.lobby import Lobby
from fracas.server.wire import requests, responses


def game_routes(catalog: Catalog, neighbours: Neighbours, address: str | None) -> Routes:
    route = Routes()
    battles = Battles(catalog)

    @route("POST /battles", Access.KEY)
    async def battle(call: Call, body: requests.BattleRequest) -> Annotated[Reply, responses.BattleOutcome]:
        """Plays a battle, and stores nothing."""
        return Reply(await battles.play(body, call.owner))

    @route("GET /games")
    async def games(call: Call) -> list[responses.GameInfo]:
        """Lists the games, with their bots and the packs that the caller may play."""
        return await asyncio.to_thread(listed_games, catalog, call.owner)

    @route("GET /rooms")
    async def public_rooms() -> responses.RoomList:
        """Lists the public rooms that have someone in them."""
        return responses.RoomList(neighbours.public_rooms(), address)

    @route("GET /games/{game}/schema.json")
    def wire_schema(game: str) -> Annotated[Reply, JSON]:
        """Gives the JSON Schema of a game's commands, events and views."""
        return answer(game_schema(find_game(game)))

    @route("GET /games/{game}/scenarios")
    def sample_scenarios(game: str) -> Annotated[Reply, "text/csv"]:
        """Gives the game's sample scenario file."""
        return Reply(sample_file(game).read_bytes(), "text/csv", attachment("scenarios.csv"))

    @route("GET /games/{game}/screen.js")
    def own_screen(game: str) -> Annotated[Reply, "text/javascript"]:
        """Gives a plugin's own screen."""
        screen = find_game(game).screen
        if screen is None or not screen.is_file():
            raise UnknownName(f"{game} has no screen file; check its Game.screen, and that it was installed")
        return Reply(screen.read_bytes(), "text/javascript", {"Cache-Control": "no-cache"})

    @route("POST /scenarios", Access.OWNER)
    async def scenarios(body: requests.ScenarioRequest) -> list[responses.ScenarioResult]:
        """Runs a scenario file."""
        return await run_scenarios(body, catalog.current(body.game, body.pack))

    return route


def profile_routes(lobby: Lobby) -> Routes:
    route = Routes(access=Access.PLAYER)

    @route("GET /profile")
    async def profile(call: Call) -> responses.ProfileInfo:
        """Says what the profile holds."""
        return lobby.profiles.describe(_required_profile(call))

    @route("POST /profile/code")
    async def profile_code(call: Call) -> requests.ProfileCode:
        """Gives the code that moves the profile to another browser."""
        code = lobby.profiles.code_of(_required_profile(call))
        await lobby.synced()
        return requests.ProfileCode(code=code)

    @route("POST /profile/lookup", Access.ANYONE)
    async def profile_with_code(body: requests.ProfileCode) -> responses.ProfileInfo:
        """Gives the profile that has a code."""
        return lobby.profiles.describe(lobby.profiles.with_code(body.code))

    @route("POST /profile/owner", Access.OWNER)
    async def owner_profiles(call: Call, query: requests.OwnerQuery) -> list[str]:
        """Lists the owner's profiles, starting with the one to use. It also needs X-Fracas-Profile."""
        return lobby.profiles.follow_owner(_required_profile(call), query.chosen)

    return route


def _required_profile(call: Call) -> str:
    if call.profile:
        return call.profile
    raise BadRequest("send a profile as X-Fracas-Profile: 16 to 64 letters, digits, hyphens or underscores")
