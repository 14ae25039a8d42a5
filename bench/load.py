"""How many rooms one server holds. The server is one process, and its Socket.IO clients are in this one.

    python bench/load.py FRACAS [blocks:30 arena:12 ships:500 churn:1000] [--seconds 20] [--capacity N]

Everything is on loopback, and a run stops by itself. Clients send as the browser does:

- blocks: four players. Each places a piece a second, key by key, and sends a tick after 100 ms of quiet.
- arena: six players. Each turns four times a second, and casts twice.
- ships: two players, with a whole turn for each match every second.
- churn: rooms of every game opened, played for a moment and left, ten at a time, with the server's memory.

A match that ends is followed by a new one. A tick is on time if its update leaves within one tick's length
of when it was due, as `/healthz` counts. An acknowledgement is timed by the client, so it includes this
process's own delays.
"""

import argparse
import asyncio
import gc
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

import aiohttp
import uvloop
from players import Player, Timings, play_room

from fracas.kernel.records import Json

WARM_UP_SECONDS = 3
# Lifted, to see where the server breaks.
CAPACITY = 100_000


class Served:
    """A server's process. `origin` is its address, and `owner` its owner's secret."""

    def __init__(self, fracas: str, data: Path, capacity: int, *flags: str) -> None:
        self.data = data
        self._command = [
            fracas,
            "serve",
            "--port",
            "0",
            "--no-open",
            f"--data={data}",
            f"--capacity={capacity}",
            *flags,
        ]
        self._start()

    def _start(self) -> None:
        self.process = subprocess.Popen(self._command, stdout=subprocess.PIPE, text=True)
        line = self.process.stdout.readline() if self.process.stdout else ""
        link = re.search(r"(http://127[.0-9]+:[0-9]+)/\?owner=(\S+)", line)
        assert link, "the server didn't start"
        self.origin, self.owner = link[1], link[2]

    def stop(self) -> None:
        with self.process:
            self.process.terminate()

    def restart(self) -> None:
        """With the same data, on another port."""
        self.stop()
        self._start()


@contextmanager
def server(fracas: str, capacity: int = CAPACITY) -> Iterator[Served]:
    with tempfile.TemporaryDirectory() as data:
        served = Served(fracas, Path(data), capacity)
        try:
            yield served
        finally:
            served.stop()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / 100


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 2**20


async def health(origin: str) -> Json:
    async with aiohttp.request("GET", f"{origin}/healthz") as reply:
        return await reply.json()


async def hold(origin: str, pid: int, game: str, rooms: int, seconds: float) -> None:
    timings, tasks = Timings(), []
    for _ in range(rooms):
        begun = asyncio.Event()
        tasks.append(asyncio.create_task(play_room(origin, game, timings, begun)))
        await asyncio.wait_for(begun.wait(), 30)
    gc.freeze()
    await asyncio.sleep(WARM_UP_SECONDS)
    before, used, own = await health(origin), cpu_seconds(pid), time.process_time()
    timings.acks.clear()
    await asyncio.sleep(seconds)
    acks, used, own = sorted(timings.acks), cpu_seconds(pid) - used, time.process_time() - own
    after = await health(origin)
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
    ticks, late = (after[name] - before[name] for name in ("ticks", "late_ticks"))
    on_time = f"{1 - late / ticks:.2%} of ticks on time, " if ticks else ""
    median, p99 = (1000 * acks[len(acks) * share // 100] for share in (50, 99))
    print(
        f"{game}, {after['rooms']} rooms: {on_time}{len(acks) / seconds:,.0f} commands a second, "
        f"acknowledged in {median:.1f} ms (median) and {p99:.1f} ms (p99); "
        f"server {used / seconds:.0%} of a core, clients {own / seconds:.0%}; "
        f"{timings.refusals} rooms and {timings.illegal} commands refused, {after['errors']} errors",
        flush=True,
    )


async def churn(origin: str, pid: int, rooms: int) -> None:
    async def visit(game: str) -> None:
        async with Player(origin, Timings()) as player:
            await player.ask("create", game=game)
            await asyncio.sleep(0.1)

    games, sizes = cycle(("ships", "party", "dungeon", "blocks", "arena")), []
    for done in range(10, rooms + 1, 10):
        await asyncio.gather(*map(visit, islice(games, 10)))
        if done % (rooms // 5) < 10:
            sizes.append(f"{megabytes(pid):.1f} MB after {done:,}")
    print(f"churn: {', '.join(sizes)}; {(await health(origin))['rooms']} rooms left", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("fracas")
    parser.add_argument("cases", nargs="*", default=["blocks:30", "arena:12", "ships:500", "churn:1000"])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--capacity", type=int, default=CAPACITY)
    given = parser.parse_args()
    for game, rooms in (case.split(":") for case in given.cases):
        with server(given.fracas, given.capacity) as served:
            origin, pid = served.origin, served.process.pid
            run = (
                churn(origin, pid, int(rooms))
                if game == "churn"
                else hold(origin, pid, game, int(rooms), given.seconds)
            )
            uvloop.run(asyncio.wait_for(run, given.seconds + 300))


if __name__ == "__main__":
    main()
