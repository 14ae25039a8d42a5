"""How many Party battles a second `POST /api/battles` answers on one core.

    python bench/battles.py FRACAS

The server and its workers are held to one core, and the client to the others. Each request has its own seed,
and eight are in flight at a time.
"""

import asyncio
import os
import sys
import time
from itertools import count

import aiohttp
import uvloop
from load import Served, server

from fracas.kernel.records import Json

SECONDS = 4
IN_FLIGHT = 8


async def rate(served: Served, request: Json, seconds: float) -> float:
    seeds, began = count(), time.perf_counter()

    async def ask(http: aiohttp.ClientSession) -> None:
        while time.perf_counter() < began + seconds:
            async with http.post("/api/battles", json=request | {"seed": next(seeds)}) as reply:
                await reply.read()

    headers = {"X-Fracas-Owner": served.owner, "Accept-Encoding": "identity"}
    async with aiohttp.ClientSession(served.origin, headers=headers, raise_for_status=True) as http:
        await asyncio.gather(*(ask(http) for _ in range(IN_FLIGHT)))
    return next(seeds) / (time.perf_counter() - began)


def main() -> None:
    first, *others = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [first])
    with server(sys.argv[1]) as served:
        os.sched_setaffinity(0, others or [first])
        for battle in ("first", "last"):
            for bot in ("random", "smart"):
                request = {"game": "party", "options": {"battle": battle}, "bots": [bot]}
                uvloop.run(rate(served, request, 2))
                quiet, told = (
                    uvloop.run(rate(served, request | {"events": each}, SECONDS)) for each in (False, True)
                )
                print(f"The {battle} battle, {bot}: {quiet:.0f} a second, and {told:.0f} with events")


if __name__ == "__main__":
    main()
