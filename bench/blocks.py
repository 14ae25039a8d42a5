"""Pieces a second in Blocks.

    .build/app/bin/python bench/blocks.py

Hard drops go through `Match.send` with events on, each followed by `advance`. Nothing is steered, so a
game lasts about eleven pieces, and the time includes starting each new one. `smart` plays alone, tick by
tick.
"""

import time
from collections.abc import Callable

import fracas
from fracas.kernel.playout import play_out

ALONE = {"players": 1}
RUNS = 5
DROPS = 100_000
LINES = 20_000


def hard_drops() -> int:
    drop, pieces = fracas.Command("drop"), 0
    while pieces < DROPS:
        match = fracas.start("blocks", pieces, options=ALONE)
        while match.result is None:
            match.send(0, drop)
            match.advance()
            pieces += 1
    return pieces


def placements() -> int:
    match = fracas.start("blocks", 0, options=ALONE, events=False)
    bots = [fracas.seat_bot(match, 0, "smart")]
    while (board := match.view()["boards"][0])["lines"] < LINES:
        if match.result is not None:
            raise SystemExit(f"smart topped out after {board['lines']:,} lines")
        play_out(match.state, bots, 20_000)
    return int(board["pieces"])


def a_second(play: Callable[[], int]) -> float:
    """The best of several runs."""
    best = 0.0
    for _ in range(RUNS):
        began = time.perf_counter()
        best = max(best, play() / (time.perf_counter() - began))
    return best


if __name__ == "__main__":
    print(f"blocks: {a_second(hard_drops):,.0f} hard-dropped pieces a second")
    print(f"blocks: smart places {a_second(placements):,.0f} pieces a second, and lasts {LINES:,} lines")
