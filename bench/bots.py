"""How well the bots play.

    .build/app/bin/python bench/bots.py

In Ships, each first fleet of the reference's fleet battles plays itself, with `smart` on each side in
turn. In Party, each bot plays the story's first and last battles against `smart`. In Dungeon, each
bot makes runs with each character.
"""

import csv
from pathlib import Path

import fracas
from fracas.lab.batch import plan, play

FLEETS = Path(__file__).parents[1] / "tests" / "games" / "ships" / "reference" / "ships-fleets.csv"
GAMES_A_SIDE = 200
BATTLES = 2000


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


if __name__ == "__main__":
    ships()
    party()
    dungeon()
