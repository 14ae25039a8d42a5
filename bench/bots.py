"""How well the bots play.

    .build/app/bin/python bench/bots.py [ships] [party] [dungeon] [mcts]

In Ships, each first fleet of the reference's fleet battles plays itself, with `smart` on each side in
turn. In Party, each bot plays the story's first and last battles against `smart`. In Dungeon, each
bot makes runs with each character. `mcts` plays `smart` in the same mirror matches, and in the default
battle; it takes several minutes.
"""

import csv
import sys
import time
from collections import Counter
from pathlib import Path

import fracas
from fracas.lab.batch import plan, play

FLEETS = Path(__file__).parents[1] / "tests" / "games" / "ships" / "reference" / "ships-fleets.csv"
GAMES_A_SIDE = 200
BATTLES = 2000
SEARCHED_BATTLES = 30


def ships() -> None:
    pack = fracas.load_pack("ships")
    won = played = 0
    with FLEETS.open(newline="") as file:
        for seed, row in enumerate(csv.DictReader(file)):
            mirror = {"first": row["first"], "second": row["first"]}
            for side, bots in enumerate((["smart", "random"], ["random", "smart"])):
                tally = play(plan(pack, mirror, bots, GAMES_A_SIDE, seed))
                won += tally.wins[side]
                played += tally.games
    print(f"ships: smart wins {won / played:.1%} of {played:,} mirror matches against random")


def party() -> None:
    pack = fracas.load_pack("party")
    for battle in ("first", "last"):
        for bot in ("smart", "random"):
            tally = play(plan(pack, {"battle": battle}, [bot, "smart"], BATTLES, 0))
            print(f"party: {bot} wins {tally.wins[0] / BATTLES:.1%} of {BATTLES:,} {battle} battles")


def dungeon() -> None:
    pack = fracas.load_pack("dungeon")
    for row in pack.tables["characters"]:
        for bot in ("smart", "random"):
            tally = play(plan(pack, {"character": row["id"]}, [bot], BATTLES, 0))
            print(f"dungeon: {bot} wins {tally.wins[0] / BATTLES:.1%} of {BATTLES:,} runs as {row['id']}")


def mcts() -> None:
    with FLEETS.open(newline="") as file:
        mirrors = [{"first": row["first"], "second": row["first"]} for row in csv.DictReader(file)]
    _search("default battles", [{}] * SEARCHED_BATTLES)
    _search("mirror matches", mirrors)


def _search(title: str, lineups: list[dict[str, str]]) -> None:
    """Each lineup is played from both sides. A turn is a side's whole round, timed on the processor."""
    outcomes: Counter[float] = Counter()
    turns: list[float] = []
    for seed, options in enumerate(lineups):
        for side in (0, 1):
            match = fracas.start("ships", seed, options=options, events=False)
            bots = [fracas.seat_bot(match, seat, "mcts" if seat == side else "smart") for seat in (0, 1)]
            while match.result is None:
                seat, length, began = match.waiting[0], match.length, time.process_time()
                while match.length == length:
                    match.send(seat, bots[seat].choose())
                if seat == side:
                    turns.append(time.process_time() - began)
            outcomes[match.result.value(side)] += 1
    print(
        f"ships: mcts wins {outcomes[1] / outcomes.total():.1%} of {outcomes.total()} {title} against smart, "
        f"draws {outcomes[0]} and loses {outcomes[-1]}; "
        f"a turn takes {sum(turns) / len(turns):.2f} s, and at most {max(turns):.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    benches = {each.__name__: each for each in (ships, party, dungeon, mcts)}
    for name in sys.argv[1:] or benches:
        benches[name]()
