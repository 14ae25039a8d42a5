"""The `random` bot against itself must reproduce the game's first implementation.

`reference/` holds results measured on that C++ program (github.com/jk21lcl/ship-battle). A row that
disagrees points at a rule: find the rule, and never adjust a number to fit.

REFERENCE_SHARE is the share of each row's games to play. `make reference` sets it to 1.
"""

import csv
import math
import os
from pathlib import Path
from statistics import NormalDist

import pytest

import fracas
from fracas.lab.batch import plan, play

SHARE = float(os.environ.get("REFERENCE_SHARE", "0.005"))
LIMIT = 4.5


def rows(name):
    with Path(__file__).with_name("reference").joinpath(name).open(newline="") as file:
        return list(csv.DictReader(file))


def errors(row, tally):
    """How far each figure is from the reference, in standard errors of the difference.

    A quick run is too small for the normal approximation where an outcome is rare. There a rate is judged
    by its exact tail, as the same number of standard errors, and an ending that the run never met can't
    shrink the spread of the rounds below the reference's.
    """
    theirs, ours = int(row["games"]), tally.games
    quick = ours < theirs
    found = {}
    for column, count in (
        ("first_wins", tally.wins[0]),
        ("second_wins", tally.wins[1]),
        ("draws", tally.draws),
    ):
        their_count = int(row[column])
        pooled = (their_count + count) / (theirs + ours)
        error = math.sqrt(pooled * (1 - pooled) * (1 / theirs + 1 / ours))
        found[column] = (count / ours - their_count / theirs) / error if error else 0
        if quick and ours * min(pooled, 1 - pooled) < 5:
            found[column] = exact_errors(count, ours, their_count, theirs)
    their_sd = float(row["sd_rounds"])
    our_sd = max(tally.length_sd, their_sd) if quick else tally.length_sd
    error = math.sqrt(their_sd**2 / theirs + our_sd**2 / ours)
    difference = tally.mean_length - float(row["mean_rounds"])
    found["mean_rounds"] = difference / error if error else difference and math.inf
    return found


def exact_errors(count, games, their_count, their_games):
    """Fisher's exact test for more of a rare outcome than the reference has."""
    if 2 * their_count > their_games:
        count, their_count = games - count, their_games - their_count
    total = count + their_count
    ways = sum(math.comb(games, k) * math.comb(their_games, total - k) for k in range(count))
    every_way = math.comb(games + their_games, total)
    tail = (every_way - ways) / every_way
    return -NormalDist().inv_cdf(min(max(tail, 1e-300), 0.5))


def test_a_quick_run_still_catches_a_wrong_rare_outcome():
    assert exact_errors(1, 100, 3, 20_000) < LIMIT < exact_errors(4, 100, 3, 20_000)


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(row, id=f"{name}-{line}")
        for name in ("ships-duels.csv", "ships-fleets.csv")
        for line, row in enumerate(rows(name), 2)
    ],
)
def test_a_row_agrees_with_the_reference(row):
    options = {"first": row["first"], "second": row["second"]}
    games = round(int(row["games"]) * SHARE)
    tally = play(plan(fracas.load_pack("ships"), options, ["random"], games, seed=1))
    far = {figure: round(z, 1) for figure, z in errors(row, tally).items() if abs(z) > LIMIT}
    assert not far, f"{row['first']} against {row['second']}: {tally}"
