"""How long the lab takes, and how much memory.

    PYTHONPATH=.build/compiled .venv/bin/python bench/lab.py [breakdown] [memory] [meta]

`breakdown` plays the same games with and without `why`, in one process, and compares processor time.
`memory` is the peak of `fracas why`, for a batch and for one ten times as large. `meta` needs SciPy.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import fracas
from fracas.lab.crew import Crew
from fracas.lab.study import Setup, Study
from fracas.lab.why import why

# A game, its options, the bot, and how many games.
BATCHES = [
    ("ships", {"mode": "battle"}, "random", 40_000),
    ("ships", {"mode": "battle"}, "smart", 2000),
    ("party", {"battle": "last"}, "random", 4000),
    ("dungeon", {"character": "sellsword"}, "random", 10_000),
    ("line", {"first": "tin_army", "second": "heirlooms"}, "reference", 4000),
]


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def breakdown() -> None:
    for game, options, bot, games in BATCHES:
        setup = Setup(fracas.load_pack(game), options, [bot], games=games)
        plain = _seconds(partial(Study(setup).run, Crew()))
        watched = _seconds(partial(why, setup))
        print(f"why {game}, {games:,} games of {bot}: {watched / plain:.2f} times the plain {plain:.2f} s")


def _command(*words: str) -> tuple[int, float, float, float]:
    """Its games, its seconds by the clock and of processor time, and its peak in megabytes."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "fracas", *words, "--out", out, "--json"]
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as running:
            assert running.stdout is not None
            report = json.load(running.stdout)
            _, _, usage = os.wait4(running.pid, 0)
    seconds = time.perf_counter() - began
    return report["run"]["games"], seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def memory() -> None:
    for games in ("20000", "200000"):
        flags = "--set", "mode=battle", "--bots", "random", "--jobs", "1", "--games", games
        played, _, _, peak = _command("why", "ships", *flags)
        print(f"why ships, {played:,} games: {peak:.0f} MB at the peak")


def meta() -> None:
    games, seconds, processor, _ = _command("meta", "ships", "--budget", "20", "--jobs", "2")
    print(f"meta ships at 20 money: {games:,} games in {seconds:.0f} s, and {processor:.0f} s of CPU")


if __name__ == "__main__":
    PARTS = {"breakdown": breakdown, "memory": memory, "meta": meta}
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
