"""How often `smart` beats `random` in Ships when both have the same fleet.

    .build/app/bin/python bench/mirror.py

Each first fleet of the reference's fleet battles plays itself, with `smart` on each side in turn.
"""

import csv
from pathlib import Path

import fracas
from fracas.lab.batch import plan, play

FLEETS = Path(__file__).parents[1] / "tests" / "games" / "ships" / "reference" / "ships-fleets.csv"
GAMES_A_SIDE = 200


def main() -> None:
    pack = fracas.load_pack("ships")
    won = played = 0
    with FLEETS.open(newline="") as file:
        for seed, row in enumerate(csv.DictReader(file)):
            mirror = {"first": row["first"], "second": row["first"]}
            for side, bots in enumerate((["smart", "random"], ["random", "smart"])):
                tally = play(plan(pack, mirror, bots, GAMES_A_SIDE, seed))
                won += tally.wins[side]
                played += tally.games
    print(f"smart wins {won / played:.1%} of {played:,} mirror matches against random")


if __name__ == "__main__":
    main()
