"""Games a second and instructions a game between simple bots, for each `fracas` given.

    python bench/speed.py .build/app/bin/fracas .venv/bin/fracas

Instructions are counted by valgrind's callgrind, as the difference between two batch sizes so that
start-up cancels out. They repeat from machine to machine; times don't.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from typing import NamedTuple

TIMED_RUNS = 5


class Case(NamedTuple):
    """`games` is the smaller batch for counting instructions, and sets the size of a timed one."""

    game: str
    option: str
    games: int
    bots: str = "random,random"

    def command(self, fracas: str, games: int) -> list[str]:
        flags = ["--bots", self.bots, "--jobs", "1", "--json"]
        return [fracas, "sim", self.game, "--set", self.option, "--games", str(games), *flags]


CASES = (
    Case("ships", "mode=battle", 2000),
    Case("party", "battle=last", 100),
    Case("dungeon", "character=sellsword", 500, "random"),
    # A template's usual sides are those of its reference's speed row.
    *(Case(name, "mode=fight", 300, "reference,reference") for name in ("monsters", "deck", "line")),
)


def games_a_second(fracas: str, case: Case, games: int) -> float:
    """The best of several runs."""
    runs = (subprocess.check_output(case.command(fracas, games)) for _ in range(TIMED_RUNS))
    return games / min(float(json.loads(run)["seconds"]) for run in runs)


def instructions(command: list[str]) -> int:
    callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={os.devnull}", "--trace-children=yes"]
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    run = subprocess.run([*callgrind, *command], capture_output=True, text=True, check=True, env=environment)
    return max(map(int, re.findall(r"Collected : (\d+)", run.stderr)))


def main() -> None:
    for fracas in sys.argv[1:] or sys.exit(__doc__):
        version = subprocess.check_output([fracas, "--version"], text=True).strip()
        for case in CASES:
            # Uncompiled games are about twenty times slower, so a tenth as many give as steady a figure.
            games = case.games // 10 if "uncompiled" in version else case.games
            speed = games_a_second(fracas, case, 10 * games)
            count = "install valgrind to count instructions"
            if shutil.which("valgrind"):
                fewer, more = (instructions(case.command(fracas, games * times)) for times in (1, 2))
                count = f"{(more - fewer) // games:,} instructions a game"
            print(f"{version}, {case.game} {case.option}: {speed:,.0f} games a second, {count}", flush=True)


if __name__ == "__main__":
    main()
