"""Arena's speed and balance.

    .build/app/bin/python bench/arena.py [speed] [balance] [maps]

`balance` plays each hero against each other from both sides of the first map, all by `smart`. `maps` does the
same on the other maps, with a quarter of the matches.

The missile ticks are of a 3v3 on the first map, in which one hero keeps the field filled with slow, harmless
missiles while another holds up a wall. They are timed through `Match.advance`, with events on.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from itertools import permutations
from pathlib import Path

import fracas
from fracas.games.arena.tables import TICK_RATE
from fracas.kernel.pack import Pack
from fracas.lab.batch import plan, play

GAMES_A_SIDE = 200
# The pack was tuned on other seeds. Move this on whenever a result here has guided a change.
FIRST_SEED = 100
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


def speed(pack: Pack) -> None:
    brawl(pack)
    for size in (500, 1000, 2000, 4000):
        missiles(size)


def balance(pack: Pack) -> None:
    _pairings(pack, next(iter(pack.rows("maps"))), GAMES_A_SIDE)
    tally = play(plan(pack, {}, ["smart", "random"], 2000, 0))
    print(f"arena: smart wins {tally.wins[0] / tally.games:.1%} of {tally.games:,} matches against random")


def maps(pack: Pack) -> None:
    for where in list(pack.rows("maps"))[1:]:
        _pairings(pack, where, GAMES_A_SIDE // 4)


def _pairings(pack: Pack, where: str, games: int) -> None:
    heroes = [row["id"] for row in pack.tables["heroes"] if row["playable"]]
    rates: defaultdict[tuple[str, str], float] = defaultdict(float)
    for seed, (first, second) in enumerate(permutations(heroes, 2), FIRST_SEED):
        tally = play(plan(pack, {"first": first, "second": second, "map": where}, ["smart"], games, seed))
        rates[first, second] += tally.wins[0] / (2 * games)
        rates[second, first] += tally.wins[1] / (2 * games)
    low, high = min(rates.values()), max(rates.values())
    print(f"arena: on {where}, pairings of {2 * games} matches run from {low:.1%} to {high:.1%}")
    print("".join(f"{title:>10}" for title in ("", *heroes, "all")))
    for hero in heroes:
        cells = [f"{rates[hero, other]:.0%}" if other != hero else "" for other in heroes]
        mean = statistics.mean(rates[hero, other] for other in heroes if other != hero)
        print("".join(f"{cell:>10}" for cell in (hero, *cells, f"{mean:.0%}")), flush=True)


if __name__ == "__main__":
    benches = {each.__name__: each for each in (speed, balance, maps)}
    for name in sys.argv[1:] or benches:
        benches[name](fracas.load_pack("arena"))
