"""The six types of event that are not fights."""

import pytest

from tests.games.dungeon.scenes import BOMB, FACES, dungeon, scene


@pytest.mark.parametrize("event", FACES)
def test_a_passed_reward_check_pays_by_the_event_die(event):
    run = scene("cache").roll(5, event=event)
    assert run.options("shift") == set()
    assert (run.send("accept").hero.currency, run.stage) == (5 + event, "move")


def test_a_failed_reward_check_brings_nothing():
    run = scene("cache")
    before = run.hero
    assert (run.roll(4, event=6).send("accept").hero, run.stage) == (before, "move")


@pytest.mark.parametrize("event", FACES)
def test_a_failed_risk_check_punishes_by_the_event_die_which_cant_be_shifted(event):
    run = scene("snare").roll(4, event=event)
    assert run.options("shift") == set()
    assert (run.send("accept").hero.hp, run.hero.currency) == (20 - event, 5)


def test_a_passed_risk_check_may_be_taken_as_rolled():
    hero = scene("snare").roll(5, event=3).send("accept").hero
    assert (hero.hp, hero.currency) == (20, 8)


@pytest.mark.parametrize("by", [-1, 1])
def test_a_passed_risk_check_may_be_shifted_once_for_nothing(by):
    run = scene("snare").roll(5, event=3).send(f"shift {by}")
    assert run.options("shift") == set()
    assert run.send("accept").hero.currency == 8 + by


@pytest.mark.parametrize(("event", "shifts"), [(1, {1}), (2, {-1, 1}), (6, {-1})])
def test_a_shift_stays_within_1_to_6(event, shifts):
    assert scene("snare").roll(5, event=event).options("shift") == shifts


@pytest.mark.parametrize("event", FACES)
def test_a_random_event_rolls_only_the_event_die(event):
    assert scene("wheel").roll(event=event).send("accept").hero.xp == event


def test_a_random_event_sells_one_step_up_after_the_die_is_seen():
    run = scene("wheel")
    assert run.options("shift") == set()
    assert run.roll(event=3).options("shift") == {1}
    assert run.send("shift 1").options("shift") == set()
    assert (run.send("accept").hero.xp, run.hero.currency) == (4, 3)


def test_a_random_event_sells_no_step_past_6():
    assert scene("wheel").roll(event=6).options("shift") == set()


def test_a_random_event_with_no_price_sells_no_step():
    assert (
        scene("wheel", dungeon(events=[{"id": "wheel", "price": ""}])).roll(event=3).options("shift") == set()
    )


@pytest.mark.parametrize("room", ["cache", "snare", "wheel"])
def test_an_event_with_dice_cant_be_walked_past(room):
    assert not scene(room).verbs & {"move", "leave"}


def test_a_conversion_takes_its_cost_and_gives_its_effect_once():
    run = scene("nook").send("choose barter")
    assert (run.hero.supply, run.hero.xp, run.stage) == (2, 2, "move")


def test_a_conversion_may_be_declined():
    run = scene("nook").send("leave")
    assert (run.hero.supply, run.hero.xp, run.stage) == (3, 0, "move")


@pytest.mark.parametrize(
    ("offer", "after"), [("nap", (25, 3, 0)), ("pack", (20, 5, 0)), ("drill", (20, 3, 1))]
)
def test_a_rest_gives_one_of_its_options(offer, after):
    run = scene("camp").send(f"choose {offer}")
    assert ((run.hero.hp, run.hero.supply, run.hero.xp), run.stage) == (after, "move")


def test_a_shop_sells_until_the_money_runs_out():
    run = scene("stall", currency=4).send("buy salve").send("buy salve")
    assert (run.hero.hp, run.hero.currency, run.stage, run.options("buy")) == (26, 0, "shop", set())


def test_a_shop_may_be_left_without_trading():
    run = scene("stall").send("leave")
    assert (run.hero.currency, run.stage) == (5, "move")


def test_a_shop_cures():
    hero = scene("stall", statuses=["debuff_dot", "debuff_blind"]).send("buy tonic").hero
    assert (hero.held, hero.currency) == ([], 4)


def test_armour_is_bought_and_sold_back_for_less():
    run = scene("stall").send("buy mail")
    assert (run.hero.armor, run.hero.currency) == (1, 1)
    assert (run.send("sell mail").hero.armor, run.hero.currency) == (0, 3)


def test_a_consumable_is_bought_and_sold_back_for_less():
    run = scene("stall").send("buy bomb")
    assert (run.hero.bag, run.hero.currency) == ([BOMB], 2)
    assert (run.send("sell bomb").hero.bag, run.hero.currency) == ([], 3)
