"""Microseconds of processor time to clone a Ships match in battle mode, halfway through.

Each of several matches is timed as the best of several runs:

    .build/app/bin/python bench/clone.py
"""

import time
import timeit

import fracas
from fracas.kernel.playout import play_out

# A game between `random` bots takes about 110 decisions.
DECISIONS = 55
SEEDS = 10
RUNS = 20
CLONES = 1000


def microseconds(seed: int) -> float:
    match = fracas.start("ships", seed, options={"mode": "battle"})
    play_out(match.state, [fracas.seat_bot(match, seat, "random") for seat in (0, 1)], DECISIONS)
    assert match.result is None
    runs = timeit.repeat(match.clone, "gc.enable()", time.process_time, RUNS, CLONES)
    return min(runs) / CLONES * 1e6


if __name__ == "__main__":
    times = [microseconds(seed) for seed in range(SEEDS)]
    print(f"Cloning a mid-game Ships match: {min(times):.1f} to {max(times):.1f} microseconds")
