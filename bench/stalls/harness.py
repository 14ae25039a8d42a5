"""A real server, and a bystander who plays Ships on it from a process of its own."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection

import aiohttp
import uvloop
from load import Served, server
from players import OPTIONS, Player, Timings, volley

LIMIT_MS = 100
TURNS_A_SECOND = 25
# What a scenario leaves behind, such as garbage, counts against it.
_AFTERMATH_SECONDS = 0.3


class Stage:
    """What a scenario is given. Only what it does inside `watch` is measured."""

    def __init__(self, served: Served, exits: AsyncExitStack) -> None:
        self.served = served
        self.worst_ms = 0.0
        self._exits = exits

    async def player(self, owner: bool = False) -> Player:
        secret = self.served.owner if owner else ""
        return await self._exits.enter_async_context(Player(self.served.origin, Timings(), secret))

    async def http(self, player: Player | None = None) -> aiohttp.ClientSession:
        """With that player's secrets, or a stranger's."""
        headers = {"X-Fracas-Profile": player.profile if player else secrets.token_hex(16)}
        if player and player.owner:
            headers["X-Fracas-Owner"] = player.owner
        session = aiohttp.ClientSession(self.served.origin, headers=headers, raise_for_status=True)
        return await self._exits.enter_async_context(session)

    @asynccontextmanager
    async def watch(self, deed: str) -> AsyncIterator[None]:
        ours, theirs = get_context("spawn").Pipe()
        bystander = get_context("spawn").Process(target=_stand_by, args=(self.served.origin, theirs))
        bystander.start()
        theirs.close()
        try:
            await asyncio.to_thread(ours.recv)
            began = time.perf_counter()
            yield
            seconds = time.perf_counter() - began
            await asyncio.sleep(_AFTERMATH_SECONDS)
            ours.send("stop")
            waits = sorted(1000 * wait for wait in await asyncio.to_thread(ours.recv))
        finally:
            bystander.terminate()
        self.worst_ms = max(self.worst_ms, waits[-1])
        print(
            f"{deed}: {seconds:.2f} s; a bystander waited {waits[len(waits) // 2]:.0f} ms (median) and "
            f"{waits[-1]:.0f} ms (worst){' - TOO LONG' if waits[-1] > LIMIT_MS else ''}",
            flush=True,
        )


Scenario = Callable[[Stage], Awaitable[None]]


async def run(fracas: str, scenario: Scenario) -> bool:
    """Whether the bystander was always answered within the limit."""
    with server(fracas) as served:
        async with asyncio.timeout(600), AsyncExitStack() as exits:
            stage = Stage(served, exits)
            await scenario(stage)
    return stage.worst_ms <= LIMIT_MS


def _stand_by(origin: str, pipe: Connection) -> None:
    uvloop.run(_play(origin, pipe))


async def _play(origin: str, pipe: Connection) -> None:
    """Says when it has begun, and sends its waits when it is told to stop."""
    waits: list[float] = []
    async with Player(origin, Timings()) as player:
        await player.ask("create", game="ships", options=OPTIONS["ships"], seats=["me", "me"])
        pipe.send("begun")
        while not pipe.poll():
            began = time.perf_counter()
            if player.update["result"]:
                await player.ask("rematch")
            else:
                player.seq += 1
                seat, commands = volley(player.update)
                await player.ask("command", seat=seat, seq=player.seq, commands=commands)
            waits.append(time.perf_counter() - began)
            await asyncio.sleep(1 / TURNS_A_SECOND)
        pipe.send(waits)
        pipe.recv()
