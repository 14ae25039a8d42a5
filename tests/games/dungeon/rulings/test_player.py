"""The hero's resources, levels and debuffs, and penalties that can't be paid."""

import pytest

from tests.games.dungeon.scenes import befall, dungeon, fresh, scene


def test_a_run_starts_with_the_characters_values_and_no_xp():
    hero = fresh(dungeon(characters=[{"id": "hero", "armor": 2, "bag": "consumable_def_a"}])).hero
    assert (hero.hp, hero.max_hp, hero.armor, hero.supply, hero.currency) == (20, 30, 2, 3, 5)
    assert (hero.xp, hero.level, hero.bag, hero.held) == (0, 1, ["consumable_def_a"], [])


@pytest.mark.parametrize(
    ("xp", "level"), [(5, 1), (6, 2), (11, 2), (12, 3), (18, 4), (24, 5), (29, 5), (30, 6)]
)
def test_every_6_xp_is_a_level_and_a_die(xp, level):
    hero = befall(f"gain(xp, {xp})").hero
    assert (hero.level, hero.dice) == (level, level)


def test_spending_xp_costs_a_die_from_the_next_roll_on():
    run = scene("brawl", xp=6).roll(0, 3).feat(0, "xp", 4)
    assert (run.hero.level, run.throw.total) == (1, 7)
    assert len(run.send("strike").roll(3).throw.dice) == 1


def test_xp_past_the_last_level_heals_one_for_one():
    hero = befall("gain(xp, 5)", xp=28).hero
    assert (hero.xp, hero.hp) == (30, 23)


def test_the_rate_at_which_spare_xp_heals_is_a_setting():
    tables = {"settings": [{"id": "rules", "overflow": 2}]}
    assert befall("gain(xp, 3)", tables, xp=30).hero.hp == 26


@pytest.mark.parametrize(
    ("effect", "resource", "value"),
    [
        ("heal(99, self)", "hp", 30),
        ("gain(xp, 99)", "hp", 30),
        ("gain(armor, 99)", "armor", 5),
        ("gain(supply, 99)", "supply", 6),
        ("gain(currency, 9000)", "currency", 9005),
    ],
)
def test_every_resource_but_currency_has_a_most(effect, resource, value):
    assert getattr(befall(effect).hero, resource) == value


def test_at_0_hp_the_run_is_lost():
    run = befall("lose(25, self)")
    assert (run.stage, run.hero.hp, run.ending["won"], run.match.waiting) == ("over", 0, False, [])


def test_nothing_heals_the_dead():
    run = befall("lose(20, self); heal(5, self); gain(xp, 5); gain(max_hp, 5)", xp=30)
    assert (run.stage, run.hero.hp) == ("over", 0)


@pytest.mark.parametrize("resource", ["xp", "supply", "currency", "armor"])
@pytest.mark.parametrize(("has", "left", "hp"), [(2, 0, 20), (1, 1, 19), (0, 0, 19)])
def test_a_penalty_that_cant_be_paid_in_full_costs_1_hp_instead(resource, has, left, hp):
    hero = befall(f"pay({resource}, 2)", **{resource: has}).hero
    assert (getattr(hero, resource), hero.hp) == (left, hp)


def test_an_unpaid_penalty_can_kill():
    assert befall("pay(supply, 1)", supply=0, hp=1).ending["won"] is False


@pytest.mark.parametrize("debuff", ["debuff_reduce", "debuff_dot", "debuff_blind"])
def test_a_debuff_does_not_stack(debuff):
    hero = befall(f"apply({debuff}, 1, self)", statuses=[debuff]).hero
    assert hero.statuses == [{"status": debuff, "stacks": 1}]


def test_debuffs_outlast_a_fight_and_an_area():
    debuffs = ["debuff_reduce", "debuff_dot", "debuff_blind"]
    run = scene(area=2, statuses=debuffs).walk_to_the_exit().attack(6, extras=[1, 1])
    assert run.descend().hero.held == debuffs


def test_an_event_can_lift_debuffs():
    assert befall("cleanse(debuff, self)", statuses=["debuff_dot", "debuff_blind"]).hero.held == []
