"""The templates must reproduce what other programs measured under the same rules.

`reference/` has results from @pkmn/sim 0.10.11 (monsters), gamerpuppy/sts_lightspeed (deck) and
manny405/sapai (line), all under the MIT licence. A row that disagrees points at a rule: find the rule, and
never adjust a number to fit. REFERENCE_SHARE is the share of each row's games to play.
`make reference` sets it to 1.
"""

import csv
import math
import os
from pathlib import Path

import pytest

from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.batch import plan, play
from tests.games.battle.games import template

SHARE = float(os.environ.get("REFERENCE_SHARE", "0.005"))
LIMIT = 4.5
FEWEST_GAMES = 30
# A quick run of `deck` plays a smaller share, since its reference has fifty times the games of the others.
QUICK = {"monsters": 3, "deck": 0.1, "line": 10}


def rows(name):
    with Path(__file__).with_name("reference").joinpath(f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def errors(row, tally):
    """How far each figure is from the reference, in standard errors of the difference.

    An ending that a small run never met can't shrink a spread below the reference's.
    """
    theirs, ours = int(row["games"]), tally.games
    found = {}
    for column, count in zip(("first_wins", "second_wins", "draws"), (*tally.wins, tally.draws), strict=True):
        pooled = (int(row[column]) + count) / (theirs + ours)
        error = math.sqrt(pooled * (1 - pooled) * (1 / theirs + 1 / ours))
        found[column] = (count / ours - int(row[column]) / theirs) / error if error else 0
    measured = [(tally.mean_length, tally.length_sd), *((each.mean, each.sd) for each in tally.hp_left)]
    for name, (mean, sd) in zip(("rounds", "hp_first", "hp_second"), measured, strict=True):
        their_sd, difference = float(row[f"sd_{name}"]), round(mean - float(row[f"mean_{name}"]), 4)
        error = math.sqrt(their_sd**2 / theirs + (max(sd, their_sd) if ours < theirs else sd) ** 2 / ours)
        found[name] = difference / error if error else difference and math.inf
    return found


@pytest.mark.parametrize(
    ("name", "row"),
    [
        pytest.param(name, row, id=f"{name} {row['first']} v {row['second']}")
        for name in QUICK
        for row in rows(f"{name}-matchups")
    ],
)
def test_a_matchup_agrees(name, row):
    games = int(row["games"])
    if SHARE < 1:
        games = min(max(round(games * SHARE * QUICK[name]), FEWEST_GAMES), games)
    sides = {side: row[side] for side in ("first", "second")}
    tally = play(plan(template(name), sides, ["reference"], games, 0))
    assert not tally.warnings
    assert {name: error for name, error in errors(row, tally).items() if abs(error) > LIMIT} == {}


def one_hit(number, row):
    """A test row in which the move hits once, on a foe that has HP to spare."""
    move = template("monsters").rows("skills")[row["move"]]
    up, down = ("attack", "defense") if move["physical"] else ("power", "ward")
    given = [
        "remove(rain); set(target.hp, 5000)",
        # So that no tie in speed is rolled.
        "reset(speed_stage, 6); reset(speed_stage, -6, target)",
        f"reset({up}_stage, {row['attack_stage']}); reset({down}_stage, {row['defense_stage']}, target)",
        f"set(self.hp, {row['attacker_hp']})",
        *["apply(rain, 5)"] * (row["weather"] == "rain"),
        *["apply(burn, 1, self)"] * int(row["burn"]),
    ]
    hits = ["no"] * (move["accuracy"] < 1) + ["1" if int(row["critical"]) else "2", row["roll"]]
    return {
        "id": f"row_{number}",
        "first": [row["attacker"]],
        "second": [row["defender"]],
        "given": "; ".join(given),
        "luck": hits if int(row["damage"]) else [],
        "do": f"play({row['move']}); pass",
        "expect": "1",
    }


def test_every_hit_of_the_monsters_is_exact():
    pack, hits = template("monsters"), rows("monsters-damage")
    once = [{**move, "effect": "strike"} if move["base"] else move for move in pack.tables["skills"]]
    tests = [one_hit(number, row) for number, row in enumerate(hits)]
    settings = [{**pack.tables["settings"][0], "basics": ["switch", "last_gasp"], "last_resort": None}]
    trial = Pack(pack.game, pack.name, {**pack.tables, "skills": once, "tests": tests, "settings": settings})
    dealt = []
    for run in find_game("battle").test_runs(trial, "en"):
        assert run.problem == ""
        dealt.append(
            next((each.amount for each in run.events if each.type == "damage" and each.attacker == 0), 0)
        )
    assert dealt == [int(row["damage"]) for row in hits]
