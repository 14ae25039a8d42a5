"""The bag and the six consumables."""

import pytest

from tests.games.dungeon.scenes import (
    BOMB,
    CHARM,
    CURE,
    POISON,
    POTION,
    STUN,
    befall,
    dungeon,
    scene,
    strength,
)

TICK = strength("statuses", "envenomed", "triggers")


def test_the_bag_takes_two_different_consumables():
    run = befall(f"find({STUN})", bag=[BOMB])
    assert (run.hero.bag, run.found) == ([BOMB, STUN], None)


def test_a_third_consumable_waits_for_a_swap_or_a_pass():
    run = befall(f"find({CURE})", bag=[BOMB, STUN])
    assert (run.found, run.options("swap")) == (CURE, {BOMB, STUN})
    assert "move" not in run.verbs
    assert set(run.send(f"swap {BOMB}").hero.bag) == {STUN, CURE}
    assert "move" in run.verbs


def test_passing_leaves_the_bag_as_it_was():
    run = befall(f"find({CURE})", bag=[BOMB, STUN]).send("pass")
    assert (run.hero.bag, run.found, run.stage) == ([BOMB, STUN], None, "move")


@pytest.mark.parametrize("bag", [[BOMB], [BOMB, STUN]])
def test_a_duplicate_is_offered_but_no_swap_leaves_two_of_a_kind(bag):
    run = befall(f"find({BOMB})", bag=bag)
    assert (run.found, run.hero.bag, run.options("swap")) == (BOMB, bag, {BOMB})
    assert "pass" in run.verbs


def test_two_finds_at_once_are_offered_in_turn():
    run = befall(f"find({CURE}); find({CHARM})", bag=[BOMB, STUN])
    assert set(run.send(f"swap {BOMB}").send(f"swap {STUN}").hero.bag) == {CURE, CHARM}


def test_a_consumable_can_be_dropped():
    assert scene(bag=[BOMB, STUN]).send(f"drop {BOMB}").hero.bag == [STUN]


def test_atk_a_adds_fixed_damage_to_the_round():
    run = scene("brawl", bag=[BOMB]).roll(3).send(f"use {BOMB}").send("strike")
    assert (run.foe.hp, run.hero.bag) == (47 - strength("consumables", BOMB), [])


def test_a_consumable_used_before_the_roll_does_not_take_the_attacks_place():
    run = scene("brawl", bag=[BOMB]).send(f"use {BOMB}")
    assert (run.stage, run.hero.hp) == ("fight", 20)
    assert run.attack(3).foe.hp == 47 - strength("consumables", BOMB)


def test_a_consumable_that_fells_the_enemy_ends_the_round_unanswered():
    run = scene("brawl", dungeon(enemies=[{"id": "dummy", "hp": "1 1 1 1"}]), bag=[BOMB])
    run.roll(0, event=6).send(f"use {BOMB}")
    assert (run.stage, run.hero.hp, run.hero.xp) == ("move", 20, 2)


def test_atk_b_makes_the_enemy_skip_one_attack():
    run = scene("brawl", bag=[STUN]).roll(3, event=6).send(f"use {STUN}")
    assert run.send("strike").hero.hp == 20
    assert run.attack(3, event=3).hero.hp == 16


def test_a_stun_before_the_roll_skips_that_rounds_attack():
    assert scene("brawl", bag=[STUN]).send(f"use {STUN}").attack(3, event=6).hero.hp == 20


def test_atk_c_drains_the_enemy_every_round():
    run = scene("brawl", bag=[POISON]).send(f"use {POISON}")
    assert [run.attack(0).foe.hp for _ in range(3)] == [50 - TICK, 50 - 2 * TICK, 50 - 3 * TICK]


def test_poison_ticks_before_the_enemy_attacks():
    run = scene("brawl", dungeon(enemies=[{"id": "dummy", "hp": "1 1 1 1"}]), bag=[POISON])
    run.send(f"use {POISON}").attack(0, event=6)
    assert (run.stage, run.hero.hp, run.hero.xp) == ("move", 20, 2)


def test_poison_ticks_on_a_stunned_enemy():
    run = scene("brawl", bag=[POISON, STUN]).send(f"use {POISON}").send(f"use {STUN}")
    assert run.attack(0).foe.hp == 50 - TICK


@pytest.mark.parametrize("room", ["brawl", "cache", "stall", "camp"])
def test_def_a_heals_at_any_time(room):
    run = scene(room, hp=5, bag=[POTION]).send(f"use {POTION}")
    assert (run.hero.hp, run.hero.bag) == (5 + strength("consumables", POTION), [])


def test_def_a_can_be_drunk_once_the_enemys_blow_is_known():
    run = scene("brawl", hp=4, bag=[POTION]).roll(0, event=3).send(f"use {POTION}")
    assert run.send("strike").hero.hp == strength("consumables", POTION)


def test_def_b_lifts_every_debuff():
    run = scene(bag=[CURE], statuses=["debuff_reduce", "debuff_dot", "debuff_blind"])
    assert run.send(f"use {CURE}").hero.held == []


def test_curing_blindness_before_moving_reveals_the_next_rooms():
    run = scene(bag=[CURE], statuses=["debuff_blind"]).send("leave")
    assert run.send(f"use {CURE}").revealed == [0, 1, 3]


def test_def_c_passes_one_check_whatever_the_dice():
    run = scene("snare", rooms={1: "snare"}, bag=[CHARM]).send(f"use {CHARM}")
    assert run.roll(0, event=4).send("accept").hero.currency == 9
    assert run.send("move right").roll(0).throw.passed is False
