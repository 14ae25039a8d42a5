"""The `random` bot against itself must reproduce the game's first implementation.

`reference/` holds results measured on that C++ program (github.com/jk21lcl/ship-battle). A row that
disagrees points at a rule: find the rule, and never adjust a number to fit.

REFERENCE_SHARE is the share of each row's games to play. `make reference` sets it to 1.
"""

import csv
import math
import os
from pathlib import Path

import pytest

import fracas
from fracas.lab.batch import plan, play

SHARE = float(os.environ.get("REFERENCE_SHARE", "0.005"))
LIMIT = 4.5


def rows(name):
    with Path(__file__).with_name("reference").joinpath(name).open(newline="") as file:
        return list(csv.DictReader(file))


def errors(row, tally):
    """How far each figure is from the reference, in standard errors of the difference."""
    theirs, ours = int(row["games"]), tally.games
    found = {}
    for column, count in (
        ("first_wins", tally.wins[0]),
        ("second_wins", tally.wins[1]),
        ("draws", tally.draws),
    ):
        pooled = (int(row[column]) + count) / (theirs + ours)
        error = math.sqrt(pooled * (1 - pooled) * (1 / theirs + 1 / ours))
        found[column] = (count / ours - int(row[column]) / theirs) / error if error else 0
    error = math.sqrt(float(row["sd_rounds"]) ** 2 / theirs + tally.length_sd**2 / ours)
    difference = tally.mean_length - float(row["mean_rounds"])
    found["mean_rounds"] = difference / error if error else difference and math.inf
    return found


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
