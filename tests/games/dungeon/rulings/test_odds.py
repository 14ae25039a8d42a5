"""The odds on show are those of rolling every way that the dice can fall."""

from collections import Counter
from itertools import product

import pytest

from tests.games.dungeon.scenes import CHARACTER_FACES, FACES, dungeon, scene

REDUCED = {"statuses": ["debuff_reduce"]}


def assert_forecast_holds(run, dice, extras=((),)):
    shown = next(forecast["odds"] for forecast in run.forecasts if forecast["at"] == run.at)
    falls = list(product(product(CHARACTER_FACES, repeat=dice), FACES, extras))
    views = [run.clone().roll(*faces, event=event, extras=more).view for faces, event, more in falls]
    counts = Counter(view["outcome"] for view in views if view["outcome"])
    chances = {each["outcome"]: each["chance"] for each in shown["outcomes"] if each["chance"]}
    assert chances == pytest.approx({name: count / len(falls) for name, count in counts.items()}, abs=1e-4)
    passing = sum(view["throw"]["passed"] for view in views) / len(falls) if dice else None
    assert shown["passing"] == pytest.approx(passing, abs=1e-4)


@pytest.mark.parametrize("room", ["cache", "snare"])
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_checks_odds(room, dice):
    assert_forecast_holds(scene(room, xp=6 * (dice - 1)), dice)


def test_a_checks_odds_when_reduced():
    assert_forecast_holds(scene("snare", xp=6, **REDUCED), 2, extras=[[1]])


def test_a_checks_odds_when_the_debuffs_die_has_blanks():
    pack = dungeon(dice=[{"id": "reduce", "faces": "0 0 1"}])
    assert_forecast_holds(scene("snare", pack, xp=6, **REDUCED), 2, extras=[[0], [0], [1]])


def test_a_checks_odds_when_it_is_sure_to_pass():
    assert_forecast_holds(scene("snare", bag=["consumable_def_c"]).send("use consumable_def_c"), 1)


def test_a_random_events_odds_when_an_outcome_has_several_faces():
    assert_forecast_holds(scene("omen"), 0)
    assert_forecast_holds(scene("wheel"), 0)


def test_a_revealed_room_shows_its_odds_before_it_is_entered():
    run = scene(rooms={1: "snare", 4: "cache"}).send("leave")
    ahead = run.forecasts
    assert [forecast["at"] for forecast in ahead] == [1]
    assert run.send("move right").forecasts == ahead
