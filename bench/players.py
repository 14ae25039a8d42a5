"""The scripted players of `load.py`, each a stock Socket.IO client."""

import asyncio
import random
import secrets
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Self

import orjson
import socketio

from fracas.kernel.records import Json
from fracas.server.errors import ServerFull

BATCH_SECONDS = 0.05
SEATS = {"blocks": 4, "arena": 6, "ships": 2}
OPTIONS: dict[str, Json] = {
    "blocks": {},
    "arena": {"first": "kestrel pim ione", "second": "brannoch vesper morrow", "wins": 20},
    "ships": {"mode": "battle"},
}


@dataclass
class Timings:
    acks: list[float] = field(default_factory=list)
    refusals: int = 0
    illegal: int = 0


class Full(Exception):
    """The server has refused a room."""


class _QuickJson:
    """Leaves more of the machine to the server."""

    loads = staticmethod(orjson.loads)

    @staticmethod
    def dumps(value: object, **style: object) -> str:
        return orjson.dumps(value).decode()


class Player:
    def __init__(self, origin: str, timings: Timings, owner: str = "") -> None:
        self.origin = origin
        self.profile = secrets.token_hex(16)
        self.owner = owner
        self.timings = timings
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False, json=_QuickJson)
        self.socket.on("update", self.hear)
        self.update: Json = {}
        self.seq = 0

    async def __aenter__(self) -> Self:
        auth = {"profile": self.profile, "owner": self.owner}
        await self.socket.connect(self.origin, auth=auth, transports=["websocket"], wait_timeout=30)
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.socket.disconnect()

    def hear(self, update: Json) -> None:
        self.update = update

    async def ask(self, event: str, **data: Json) -> Json:
        reply = await self.socket.call(event, data)
        if not reply["ok"] and reply["error"]["code"] == ServerFull.code:
            raise Full
        assert reply["ok"], reply
        self.update = reply.get("update", self.update)
        return reply

    async def send(self, seat: int, commands: list[Json], **tick: int) -> None:
        """Without waiting for the reply, as the browser does."""
        began = time.perf_counter()
        self.seq += 1

        def answered(reply: Json) -> None:
            self.timings.acks.append(time.perf_counter() - began)
            self.timings.illegal += not reply["ok"]

        await self.socket.emit(
            "command", {"seat": seat, "seq": self.seq, "commands": commands, **tick}, callback=answered
        )


async def play_room(origin: str, game: str, timings: Timings, begun: asyncio.Event) -> None:
    """One match after another, until it is cancelled. A room that is refused asks again a second later."""
    async with AsyncExitStack() as exits:
        players = [await exits.enter_async_context(Player(origin, timings)) for _ in range(SEATS[game])]
        while True:
            seats = ["me", *["open"] * (len(players) - 1)]
            try:
                made = await players[0].ask(
                    "create", game=game, options=OPTIONS[game], seats=seats, start=False
                )
                for player in players[1:]:
                    await player.ask("join", room=made["room"])
                began = time.monotonic()
                await players[0].ask("start")
            except Full:
                timings.refusals += 1
                begun.set()
                await asyncio.sleep(1)
                continue
            begun.set()
            if game == "ships":
                await _take_turns(players)
            else:
                script = _stack if game == "blocks" else _brawl
                await asyncio.gather(
                    *(
                        _keep_time(each, seat, began, made["tick_rate"], script)
                        for seat, each in enumerate(players)
                    )
                )


async def _take_turns(players: list[Player]) -> None:
    due = time.monotonic() + random.random()
    while True:
        await asyncio.sleep(due - time.monotonic())
        due += 1
        if players[0].update["result"]:
            return
        seat, commands = volley(players[0].update)
        await players[seat].send(seat, commands)


def volley(update: Json) -> tuple[int, list[Json]]:
    """The seat to move in Ships, and its turn: each ship fires its first cannon, or rests if that cools."""
    (seat,) = update["waiting"]
    ships = [ship for ship in update["view"]["ships"] if ship["alive"]]
    rival = next(ship["ship"] for ship in ships if ship["side"] != seat)
    shot = [{"verb": "use", "args": [0]}, {"verb": "target", "args": [rival]}]
    ready = [ship["abilities"][0]["state"] == "ready" for ship in ships if ship["side"] == seat]
    return seat, [command for each in ready for command in (shot if each else [{"verb": "rest", "args": []}])]


async def _keep_time(
    player: Player, seat: int, began: float, rate: int, script: Callable[[int], list[Json]]
) -> None:
    due, beat = time.monotonic() + random.random() * BATCH_SECONDS, random.randrange(20)
    sent = beat
    while not player.update.get("result"):
        await asyncio.sleep(due - time.monotonic())
        due, beat = max(due + BATCH_SECONDS, time.monotonic()), beat + 1
        tick = min(int((time.monotonic() - began) * rate), player.update["tick"] + rate)
        commands = [{**command, "tick": tick} for command in script(beat)]
        # A Blocks board runs on its player's ticks, which go out after two beats with nothing to say.
        if commands or (script is _stack and beat - sent >= 2):
            sent = beat
            await player.send(seat, commands, tick=tick)


def _stack(beat: int) -> list[Json]:
    """Each piece is turned, and slid to one side or the other."""
    slide = "left" if beat // 20 % 2 else "right"
    verb = {0: "cw", 19: "drop"}.get(beat % 20, slide if beat % 20 <= beat // 20 % 5 else None)
    return [{"verb": verb}] if verb else []


def _brawl(beat: int) -> list[Json]:
    commands: list[Json] = [{"verb": "move", "args": [random.randrange(360)]}] if beat % 5 == 0 else []
    return commands + ([{"verb": "cast", "args": [random.randrange(5)]}] if beat % 10 == 3 else [])
