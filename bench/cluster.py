"""What a room costs on PostgreSQL, with one process and with more, against a lone process on SQLite.

    PYTHONPATH=. python bench/cluster.py FRACAS [ships:100 blocks:6] [--processes 1 3] [--seconds 15]

Each process gets that many rooms of `load.py`'s players, who reach it directly, as browsers do. Every figure
is for one room and one second. The database flushes each commit to the disk.
"""

import argparse
import asyncio
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psycopg
import uvloop
from load import CAPACITY, WARM_UP_SECONDS, Served, health
from players import Timings, play_room

from scripts.postgres import PostgreSQL

_WORK = "SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint, pg_current_wal_insert_lsn() - '0/0'"


def database_work(postgres: PostgreSQL, watcher: psycopg.Connection[tuple[int, int]]) -> list[float]:
    """Its processes' seconds of CPU, its transactions that wrote, and the bytes of its log."""
    children = subprocess.check_output(["pgrep", "-P", str(postgres.process.pid)], text=True).split()
    seconds = sum(int(Path(f"/proc/{each}/schedstat").read_text().split()[0]) for each in children) / 1e9
    return [seconds, *map(float, watcher.execute(_WORK).fetchall()[0])]


async def measure(
    servers: list[Served], game: str, rooms: int, seconds: float, postgres: PostgreSQL
) -> list[float]:
    timings, tasks = Timings(), []
    for served in servers * rooms:
        tasks.append(asyncio.create_task(play_room(served.origin, game, timings, begun := asyncio.Event())))
        await asyncio.wait_for(begun.wait(), 30)
    await asyncio.sleep(WARM_UP_SECONDS)
    with psycopg.connect(postgres.url(), autocommit=True) as watcher:

        async def totals() -> list[float]:
            reports = [await health(each.origin) for each in servers]
            return [sum(each["cpu_seconds"] for each in reports), *database_work(postgres, watcher)]

        before = await totals()
        await asyncio.sleep(seconds)
        after = await totals()
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome
    return [(end - start) / seconds / len(tasks) for start, end in zip(before, after, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("fracas")
    parser.add_argument("cases", nargs="*", default=["ships:100", "blocks:6"])
    parser.add_argument("--processes", type=int, nargs="+", default=[1, 3])
    parser.add_argument("--seconds", type=float, default=15)
    given = parser.parse_args()
    with PostgreSQL(durable=True) as postgres:
        for game, rooms in (case.split(":") for case in given.cases):
            for count in (0, *given.processes):
                with tempfile.TemporaryDirectory() as data, ExitStack() as running:
                    flags = [f"--database={postgres.new_database()}"] if count else []
                    servers = [Served(given.fracas, Path(data), CAPACITY, *flags) for _ in range(count or 1)]
                    for each in servers:
                        running.callback(each.stop)
                    run = measure(servers, game, int(rooms), given.seconds, postgres)
                    cpu, its_cpu, commits, logged = uvloop.run(asyncio.wait_for(run, given.seconds + 300))
                if not count:
                    print(f"{game}, alone on SQLite: {1000 * (alone := cpu):.2f} ms of CPU", flush=True)
                    continue
                print(
                    f"{game}, {count} on PostgreSQL: {1000 * cpu:.2f} ms of CPU, or {cpu / alone:.2f} times;",
                    f"the database {1000 * its_cpu:.2f} ms, {commits:.2f} commits, {logged / 1000:.1f} KB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
