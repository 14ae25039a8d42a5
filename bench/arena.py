"""Arena's speed and balance.

    .build/app/bin/python bench/arena.py

The missile ticks are of a 3v3 on the first map, in which one hero keeps the field filled with slow, harmless
missiles while another holds up a wall. They are timed through `Match.advance`, with events on.
"""

import statistics
import tempfile
import time
from collections import Counter
from itertools import permutations
from pathlib import Path

import fracas
from fracas.games.arena.tables import TICK_RATE
from fracas.kernel.pack import Pack
from fracas.lab.batch import plan, play

GAMES_A_PAIRING = 200
TICKS = 150


def brawl(pack: Pack) -> None:
    tally = play(plan(pack, {"players": 6}, ["smart"], 200, 0))
    print(f"arena: a 3v3 of smart bots runs {tally.lengths / TICK_RATE / tally.seconds:,.0f} times real time")


def missiles(count: int) -> None:
    tables = {
        "pack.toml": 'extends = "arena"',
        "skills.csv": f'id,effect\nrivet,"spawn(rivet, {count}, 360)"',
        "effects.csv": "id,speed,max_hits,on_hit,lifetime\nrivet,0.3,-1,damage(0),60\nbarrier,,,,60",
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, text in tables.items():
            Path(folder, name).write_text(text)
        match = fracas.start("arena", 0, folder, {"first": ["pim"] * 3, "second": ["pim"] * 3})
    while match.view()["phase"] != "fight":
        match.advance()
    match.send(1, fracas.Command("cast", 0))
    match.send(4, fracas.Command("cast", 2))
    times = []
    for _ in range(TICKS):
        began = time.perf_counter()
        match.advance()
        times.append(time.perf_counter() - began)
    live = len(match.view()["effects"]) - 1
    print(f"arena: a tick with {live:,} live missiles takes {1000 * statistics.median(times):.3f} ms")


def balance(pack: Pack) -> None:
    heroes = [row["id"] for row in pack.tables["heroes"] if row["playable"]]
    won: Counter[tuple[str, str]] = Counter()
    for seed, (first, second) in enumerate(permutations(heroes, 2)):
        tally = play(plan(pack, {"first": first, "second": second}, ["smart"], GAMES_A_PAIRING, seed))
        won[first, second] += tally.wins[0]
        won[second, first] += tally.wins[1]
    for hero in heroes:
        rates = [won[hero, other] / (2 * GAMES_A_PAIRING) for other in heroes if other != hero]
        by_rival = f"from {min(rates):.0%} to {max(rates):.0%} by rival"
        print(f"arena: {hero} wins {statistics.mean(rates):.1%}, {by_rival}")
    tally = play(plan(pack, {}, ["smart", "random"], 2000, 0))
    print(f"arena: smart wins {tally.wins[0] / tally.games:.1%} of {tally.games:,} matches against random")


if __name__ == "__main__":
    built_in = fracas.load_pack("arena")
    brawl(built_in)
    for size in (500, 1000, 2000, 4000):
        missiles(size)
    balance(built_in)
