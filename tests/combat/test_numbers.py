"""What formulas come to. `probe.run` describes the scene that they are worked out in."""

import pytest

from tests.combat.probe import run, value
from tests.games.rolls import choice, die

BILLION = 1_000_000_000


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("2.5", 2.5),
        (".5", 0.5),
        ("12.34 %", 0.1234),
        ("0.1 + 0.2", 0.3),
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("10 - 3 - 2", 5),
        ("24 / 4 / 2", 3),
        ("-2 * 3 - -1", -5),
        ("1 + 1 == 2", 1),
        ("2 and 3", 1),
        ("2 and 0", 0),
        ("0 or -3", 1),
        ("0 or 0", 0),
        ("not 5", 0),
        ("not 1 == 2", 1),
        ("not 0 and 0", 0),
        ("1 or 0 and 0", 1),
        ("if(0.0001, 7, 8)", 7),
        ("if(0, 7, 8)", 8),
        ("min(2, -3)", -3),
        ("max(2, -3)", 2),
    ],
)
def test_arithmetic_and_logic(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    ("marks", "digits"),
    [("<", 100), ("<= ≤", 110), ("> ＞", 1), (">= ≥", 11), ("== ＝＝", 10), ("!= <> ≠", 101)],
)
def test_comparisons_give_1_or_0(marks, digits):
    for mark in marks.split():
        assert value(f"(1 {mark} 2) * 100 + (2 {mark} 2) * 10 + (3 {mark} 2)") == digits


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 / 3", 0.3333),
        ("2 / 3", 0.6667),
        ("2 / -3", -0.6667),
        ("0.0001 / 2", 0.0001),
        ("0.0001 * 0.5", 0.0001),
        ("-0.0001 * 0.5", -0.0001),
        ("0.0001 * 0.4999", 0),
        ("300000.0001 * 0.5", 150000.0001),
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
        ("round(2.4999)", 2),
        ("floor(2.9999)", 2),
        ("floor(-2.0001)", -3),
        ("5 / self.burn", 0),
    ],
)
def test_rounding_is_half_away_from_zero_at_four_decimals(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    "formula", ["{0} + {0}", "{0} * {0}", "{0} / 0.0001", "0 - (-{0} - {0})", "-({0} * -{0})"]
)
def test_results_stop_at_a_billion(formula):
    assert value(f"({formula.format(BILLION)}) - 1") == BILLION - 1


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("self.hp", 50),
        ("self.max_hp", 100),
        ("target.hp", 15),
        ("target.burn", 3),
        ("self.burn", 0),
        ("target.alive", 1),
        ("left.alive", 0),
        ("left.just_sunk", 0),
        ("right.hp", 10),
        ("allies.hp", 60),
        ("enemies.hp", 35),
        ("neighbors.max_hp", 40),
        ("count(allies)", 2),
        ("count(enemies)", 3),
        ("count(neighbors)", 2),
        ("count(living(neighbors))", 1),
        ("weakest(allies).hp", 10),
        ("weakest(living(left)).max_hp", 0),
        ("count(any(living(left)))", 0),
    ],
)
def test_facts_and_selectors(formula, expected):
    assert value(formula) == expected


def test_just_sunk_is_1_in_the_round_of_the_sinking():
    assert run("kill; apply(up, target.just_sunk, self)").first.up == 1


def test_any_picks_evenly_and_weakest_takes_the_first_of_equals():
    assert value("any(enemies).hp", [choice(0, 3)]) == 15
    assert [ship.hp for ship in run("damage(1, weakest(enemies))").seconds] == [0, 15, 9, 10]


@pytest.mark.parametrize("formula", ["roll(-1, 4)", "roll(4, -1)", "roll(-0.5, 3.5)"])
def test_roll_includes_both_ends_rounded_in_either_order(formula):
    assert value(formula, [die(4, -1, 4)]) == 4


@pytest.mark.parametrize(
    "formula", ["if(1, 1, roll(1, 6))", "1 or roll(1, 6)", "not (0 and roll(1, 6))", "roll(1, 1)"]
)
def test_what_cannot_matter_is_not_rolled(formula):
    assert value(formula) == 1


def test_a_variable_is_worked_out_once_and_can_be_set_again():
    duel = run(
        "x = roll(1, 6); repeat(2, x = x + x; apply(up, x, self)); apply(down, x, self)", [die(3, 1, 6)]
    )
    assert (duel.first.up, duel.first.down) == (18, 12)


def test_full_width_punctuation_and_chinese_names():
    duel = run("伤害＝（１＋２）×４÷２−１；chance（１００％，damage（伤害＋self．hp＊１％））；")
    assert duel.seconds[1].hp == 9.5
