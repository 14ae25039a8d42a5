"""The lab's claims, against a game whose true rates are known."""

import math

import pytest

from fracas.lab.balance import balance
from fracas.lab.crew import Crew
from fracas.lab.diff import diff
from fracas.lab.intervals import chance_of_noise, rate_of
from fracas.lab.study import Setup, Study
from fracas.lab.sweep import sweep
from fracas.lab.tune import tune
from tests.lab.coins import coins

pytestmark = pytest.mark.usefixtures("tosses")


def test_an_interval_is_wilsons():
    """Newcombe's worked example (Statistics in Medicine, 1998): 81 of 263."""
    rate = rate_of([(81, 263)], 0.95)
    assert (round(rate.low, 4), round(rate.high, 4)) == (0.2553, 0.3662)


def test_a_paired_difference_is_judged_by_mcnemars_test():
    assert chance_of_noise(30 - 12, 30 + 12) == pytest.approx(math.erfc(math.sqrt(18**2 / 42 / 2)))


@pytest.mark.parametrize(("truth", "confidence"), [(0.5, 0.95), (0.8, 0.95), (0.65, 0.8)])
def test_intervals_cover_the_true_rate_as_often_as_they_claim_though_play_stops_by_them(truth, confidence):
    pack, runs = coins(a=truth - 0.5, b=0), 400
    studies = (
        Study(Setup(pack, {"pair": "a b"}, (), 0.08, confidence, seed)).run(Crew()) for seed in range(runs)
    )
    rates = [study.rate(study.units["a"]) for study in studies]
    covered = sum(rate.low <= truth <= rate.high for rate in rates) / runs
    assert covered == pytest.approx(confidence, abs=3 * math.sqrt(confidence * (1 - confidence) / runs))
    assert max(rate.margin for rate in rates) <= 0.08


def test_play_goes_on_to_the_precision_and_not_far_beyond():
    found = balance(Setup(coins(a=0.2, b=0.1, c=0.1, d=0)))
    assert all(0.017 < unit.wins.margin <= 0.02 for unit in found.units)
    assert {unit.id: unit.verdict for unit in found.units} == {
        "a": "strong",
        "b": "fair",
        "c": "fair",
        "d": "weak",
    }
    assert max(pair.wins.margin for pair in found.pairings) > 0.02
    assert (
        max(pair.wins.margin for pair in balance(Setup(coins(a=0.2, b=0, c=0), pairings=True)).pairings)
        <= 0.02
    )


def test_packs_that_differ_only_in_luck_are_seldom_called_different():
    before, after = coins("one", a=0.1, b=0, c=0), coins("two", a=0.1, b=0, c=0)
    alarms = sum(diff(Setup(before, seed=seed, games=30), after).different for seed in range(100))
    assert alarms <= 5


def test_a_real_change_is_found_where_it_is():
    found = diff(Setup(coins(a=0, b=0, c=0)), coins(a=0.04, b=0, c=0))
    shifts = {shift.name: shift for shift in found.shifts}
    assert shifts["a"].real and shifts["a"].low < 0.04 < shifts["a"].high
    assert not shifts["b against c"].real
    assert [(cell.id, cell.before, cell.after) for cell in found.cells] == [("a", "0%", "4%")]


def test_a_sweep_follows_the_unit_whose_cell_it_is():
    found = sweep(Setup(coins(a=0, b=0.2, c=0.2), precision=0.03), "coins.a.weight=0%..40%:20%")
    assert [(point.value, list(point.units)) for point in found.points] == [
        (v, ["a"]) for v in ("0%", "20%", "40%")
    ]
    assert [point.units["a"].rate for point in found.points] == pytest.approx([0.3, 0.5, 0.7], abs=0.04)
    assert "nearest to even at 20%" in found.summary[0]


def test_tuning_evens_out_what_it_is_given_and_confirms_it_on_other_seeds():
    setup = Setup(coins(a=0.4, b=0.2, c=0.05))
    found, tuned = tune(setup, ["coins.*.weight=0%..45%"], trials=12)
    weights = [row["weight"] for row in tuned.tables["coins"]]
    assert found.met and max(weights) - min(weights) < 0.06
    assert [aim.before for aim in found.aims] == [unit.wins for unit in balance(setup).units]


def test_a_target_out_of_reach_is_not_called_met():
    found, _ = tune(Setup(coins(a=0.4, b=0), precision=0.05), ["coins.a.weight=30%..40%"], trials=3)
    assert not found.met
    assert found.summary[-1].startswith("Still outside 45-55%")
