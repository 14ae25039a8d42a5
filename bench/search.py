"""Whether `mcts` plays better than `smart`, outside Ships.

    .build/app/bin/python bench/search.py [--games N] [--seed N] [--bot BOT] [TRIAL ...]

Each game is played twice on the same seed: once with `smart` in every seat, and once with `mcts` in one.
Where both sides choose, that seat alternates. Only the games that just one of the two bots won say which
is better, and p is the chance of so uneven a split of those between equals (a two-sided sign test).
It takes about ten minutes.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import fracas
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out
from fracas.lab.batch import MOST_STEPS


@dataclass(frozen=True)
class Trial:
    """The games go through the `lineups` in turn, each from every one of the `seats`."""

    game: str
    games: int
    lineups: Sequence[Options]
    seats: int = 1


def trials() -> dict[str, Trial]:
    characters = fracas.load_pack("dungeon").rows("characters")
    teams = fracas.load_pack("deck").rows("teams")
    heroes = [id for id, row in fracas.load_pack("deck").rows("units").items() if row["offered"] == "first"]
    foes = [id for id, row in teams.items() if row["offered"] == "second"]
    return {
        "party": Trial("party", 10, [{"battle": "last"}]),
        "dungeon": Trial("dungeon", 20, [{"character": id} for id in characters]),
        "monsters": Trial("monsters", 80, [{}], seats=2),
        "deck": Trial("deck", 60, [{"first": hero, "second": foe} for hero in heroes for foe in foes]),
        "monsters-run": Trial("monsters", 12, [{"mode": "run"}]),
        "deck-run": Trial("deck", 24, [{"mode": "run"}]),
        "line-run": Trial("line", 40, [{"mode": "run"}]),
    }


def wins(pack: Pack, options: Options, seed: int, seat: int, bot: str) -> bool:
    match = fracas.start(pack.game, seed, pack, options, events=False)
    names = [bot if each == seat else "smart" for each in range(len(match.sides))]
    play_out(match.state, [fracas.seat_bot(match, at, name) for at, name in enumerate(names)], MOST_STEPS)
    return match.result is not None and match.result.winner == match.sides[seat]


def sign_test(ours: int, theirs: int) -> float:
    splits = sum(comb(ours + theirs, each) for each in range(min(ours, theirs) + 1))
    return min(2 * splits / (1 << ours + theirs), 1.0)


def compare(name: str, trial: Trial, bot: str, seeds: range) -> None:
    pack, seconds = fracas.load_pack(trial.game), 0.0
    won: Counter[tuple[bool, bool]] = Counter()
    for seed in seeds:
        game = pack, trial.lineups[seed // trial.seats % len(trial.lineups)], seed, seed % trial.seats
        plain, began = wins(*game, "smart"), time.process_time()
        won[wins(*game, bot), plain] += 1
        seconds += time.process_time() - began
    both, ours, theirs = won[True, True], won[True, False], won[False, True]
    print(
        f"{name}: of {len(seeds)} games, {bot} wins {both + ours} and smart {both + theirs}; "
        f"only {bot} {ours}, only smart {theirs}, p = {sign_test(ours, theirs):.2g}; "
        f"{seconds / len(seeds):.1f} s a game",
        flush=True,
    )


if __name__ == "__main__":
    known = trials()
    parser = argparse.ArgumentParser()
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(known))
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--bot", default="mcts")
    given = parser.parse_args()
    for name in given.trials or known:
        seeds = range(given.seed, given.seed + (given.games or known[name].games))
        compare(name, known[name], given.bot, seeds)
