"""How long `fracas check` takes on large packs, start-up included, and its peak memory.

    .build/app/bin/python bench/packs.py

A pack ten times the size has each row ten times, under new ids, wherever the game allows more rows.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

import fracas
from fracas.kernel.pack import Pack, Row
from fracas.kernel.registry import find_game, game_names
from fracas.packs.loader import inspect
from fracas.packs.writer import write_pack


def check(pack: Pack, xlsx: bool) -> str:
    with tempfile.TemporaryDirectory() as folder:
        write_pack(pack, find_game(pack.game), Path(folder), xlsx)
        began = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "fracas", "check", folder], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    if status:
        sys.exit(f"{pack.game}: the enlarged pack has faults")
    rows = sum(map(len, pack.tables.values()))
    return f"{rows:,} rows of {'xlsx' if xlsx else 'CSV'} in {seconds:.2f} s and {usage.ru_maxrss // 1024} MB"


def copies(rows: Mapping[str, Row], count: int) -> list[Row]:
    """The rows, and then copies of them until there are `count`."""
    own = list(rows.values())
    return own + [
        {**own[at % len(own)], "id": f"{own[at % len(own)]['id']}_{at}"} for at in range(len(own), count)
    ]


def accepted(pack: Pack) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        write_pack(pack, find_game(pack.game), Path(folder), xlsx=False)
        return inspect(Path(folder)).pack is not None


def tenfold(pack: Pack) -> Pack:
    """Names make up for the tables that can't grow, such as the one row of settings."""
    tables, wanted = dict(pack.tables), 10 * sum(map(len, pack.tables.values()))
    for name, rows in pack.tables.items():
        larger = tables | {name: copies(pack.rows(name), 10 * len(rows))}
        if name != "text" and accepted(Pack(pack.game, pack.name, larger, pack.media)):
            tables = larger
    tables["text"] = copies(
        pack.rows("text"), wanted - sum(len(tables[name]) for name in tables if name != "text")
    )
    return Pack(pack.game, pack.name, tables, pack.media)


if __name__ == "__main__":
    for game in game_names():
        large = tenfold(fracas.load_pack(game))
        print(f"{game} ten times over: {check(large, False)}; {check(large, True)}", flush=True)
    ships = fracas.load_pack("ships")
    for size in (25_000, 50_000, 100_000):
        armoury = Pack("ships", "ships", {**ships.tables, "skills": copies(ships.rows("skills"), size)})
        print(f"ships with more skills: {check(armoury, False)}; {check(armoury, True)}", flush=True)
