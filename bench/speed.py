"""Games a second and instructions a game for Ships, for each `fracas` given.

    python bench/speed.py .build/compiled/bin/fracas .venv/bin/fracas

Instructions are counted by valgrind's callgrind, as the difference between two batch sizes so that
start-up cancels out. They repeat from machine to machine; times don't.
"""

import json
import os
import re
import shutil
import subprocess
import sys

SIM = ["sim", "ships", "--bots", "random,random", "--jobs", "1", "--set", "mode=battle", "--json", "--games"]
SMALLER, LARGER = 2000, 4000
TIMED_RUNS = 5


def games_a_second(fracas: str, games: int) -> float:
    """The best of several runs."""
    runs = (subprocess.check_output([fracas, *SIM, str(games)]) for _ in range(TIMED_RUNS))
    return games / min(float(json.loads(run)["seconds"]) for run in runs)


def instructions(fracas: str, games: int) -> int:
    callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={os.devnull}", "--trace-children=yes"]
    run = subprocess.run(
        [*callgrind, fracas, *SIM, str(games)],
        capture_output=True,
        text=True,
        check=True,
        env={**os.environ, "PYTHONHASHSEED": "0"},
    )
    return max(map(int, re.findall(r"Collected : (\d+)", run.stderr)))


def main() -> None:
    for fracas in sys.argv[1:] or sys.exit(__doc__):
        version = subprocess.check_output([fracas, "--version"], text=True).strip()
        speed = games_a_second(fracas, 2000 if "uncompiled" in version else 40_000)
        count = "install valgrind to count instructions"
        if shutil.which("valgrind"):
            extra = instructions(fracas, LARGER) - instructions(fracas, SMALLER)
            count = f"{extra // (LARGER - SMALLER):,} instructions a game"
        print(f"{version}: {speed:,.0f} games a second, {count}", flush=True)


if __name__ == "__main__":
    main()
