"""The dice: their faces, checks, crits, feats, and what the debuffs do to them."""

import pytest

import fracas
from tests.games.dungeon.scenes import dungeon, scene


def test_the_character_die_has_a_blank_and_the_event_die_is_ordinary():
    match = fracas.start("dungeon")
    rules = match.game.codex(match.pack, "en").rules
    assert (rules.character_die, rules.event_die) == ([0, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6])


@pytest.mark.parametrize(("face", "passed"), [(0, False), (4, False), (5, True), (6, True)])
def test_a_5_or_a_6_passes_a_check(face, passed):
    assert scene("cache").roll(face).throw.passed is passed


def test_one_die_is_enough_to_pass_and_dice_are_not_added():
    assert scene("cache", xp=12).roll(0, 5, 0).throw.passed
    assert not scene("cache", xp=12).roll(4, 4, 4, event=6).throw.passed


def test_an_attack_adds_the_character_dice_but_not_the_event_die():
    run = scene("brawl", xp=12).roll(0, 2, 5, event=4)
    assert (run.marks, run.throw.total) == (["miss", "hit", "hit"], 7)
    assert run.send("strike").foe.hp == 43


def test_a_crit_is_rerolled_and_added_again_on_each_new_6():
    run = scene("brawl").roll(6).crit(0, 6).crit(0, 3)
    assert (run.throw.total, run.options("crit")) == (15, set())


def test_a_miss_on_a_crits_reroll_adds_nothing():
    assert scene("brawl").roll(6).crit(0, 0).send("strike").foe.hp == 44


def test_a_crit_need_not_be_rerolled():
    assert scene("brawl").attack(6).foe.hp == 44


def test_a_check_has_neither_crits_nor_feats():
    assert not scene("snare", xp=6).roll(6, 0).verbs & {"crit", "feat"}


@pytest.mark.parametrize(("pay", "xp", "hp"), [("xp", 2, 20), ("hp", 3, 18)])
def test_a_feat_rerolls_even_a_missed_die_for_1_xp_or_2_hp(pay, xp, hp):
    run = scene("brawl", xp=3).roll(0).feat(0, pay, 4)
    assert (run.throw.total, run.hero.xp, run.hero.hp) == (4, xp, hp)


def test_a_feats_face_stands_even_if_it_is_worse():
    assert scene("brawl").roll(5).feat(0, "hp", 0).send("strike").foe.hp == 50


def test_a_feat_that_shows_a_6_is_a_crit():
    assert scene("brawl").roll(2).feat(0, "hp", 6).crit(0, 4).throw.total == 10


def test_each_die_has_its_own_feat():
    assert scene("brawl", xp=6).roll(0, 0).feat(0, "hp", 3).feat(1, "hp", 4).throw.total == 7


def test_a_die_has_its_feat_again_in_the_next_round():
    run = scene("brawl").roll(0).feat(0, "hp", 3).send("strike")
    assert run.roll(0).feat(0, "hp", 4).throw.total == 4


def test_a_feat_may_leave_1_hp():
    assert scene("brawl", hp=3).roll(0).feat(0, "hp", 4).hero.hp == 1


def test_a_feat_leaves_the_event_die_alone():
    assert scene("brawl").roll(0, event=6).feat(0, "hp", 4).throw.event == 6


@pytest.mark.parametrize(("debuff", "dice"), [("debuff_reduce", 1), ("debuff_dot", 1), ("debuff_blind", 0)])
def test_two_of_the_debuffs_add_a_die(debuff, dice):
    assert len(scene("brawl", statuses=[debuff]).roll(3, extras=[1] * dice).throw.extras) == dice


def test_debuff_reduce_takes_1_from_every_character_die_but_not_the_event_die():
    run = scene("brawl", xp=6, statuses=["debuff_reduce"]).roll(3, 5, event=2, extras=[1])
    assert (run.throw.total, run.throw.answer) == (6, "hit")


def test_reduced_a_2_misses_and_a_blank_takes_nothing_away():
    run = scene("brawl", xp=12, statuses=["debuff_reduce"]).roll(2, 0, 4, extras=[1])
    assert (run.marks, run.throw.total) == (["miss", "miss", "hit"], 3)


@pytest.mark.parametrize(("face", "passed"), [(5, False), (6, True)])
def test_reduced_a_5_fails_a_check_and_a_6_passes(face, passed):
    assert scene("cache", statuses=["debuff_reduce"]).roll(face, extras=[1]).throw.passed is passed


def test_reduced_a_6_is_no_crit():
    run = scene("brawl", statuses=["debuff_reduce"]).roll(6, extras=[1])
    assert (run.throw.total, run.options("crit")) == (5, set())


def test_a_feats_reroll_is_reduced_too():
    assert scene("brawl", statuses=["debuff_reduce"]).roll(0, extras=[1]).feat(0, "hp", 4).throw.total == 3


def test_a_crits_reroll_is_reduced_too():
    pack = dungeon(settings=[{"id": "rules", "crits_from": 5}])
    assert scene("brawl", pack, statuses=["debuff_reduce"]).roll(6, extras=[1]).crit(0, 4).throw.total == 8


@pytest.mark.parametrize("room", ["brawl", "cache"])
def test_debuff_dot_takes_1_hp_a_roll_whatever_the_dice_and_the_armour(room):
    assert scene(room, xp=6, armor=3, statuses=["debuff_dot"]).roll(3, 3, extras=[1]).hero.hp == 19


def test_debuff_dot_takes_nothing_for_a_reroll():
    run = scene("brawl", xp=1, statuses=["debuff_dot"]).roll(0, extras=[1])
    assert run.feat(0, "xp", 6).crit(0, 2).hero.hp == 19


def test_debuff_dot_kills_before_the_blow_is_struck():
    run = scene("brawl", hp=1, statuses=["debuff_dot"]).roll(5, extras=[1])
    assert (run.stage, run.ending["won"], run.ending["cause"]["id"]) == ("over", False, "debuff_dot")


def test_a_random_event_rolls_no_debuff_dice():
    run = scene("wheel", statuses=["debuff_dot", "debuff_reduce"]).roll(event=3)
    assert (run.hero.hp, run.throw.event, run.throw.extras) == (20, 3, [])


@pytest.mark.parametrize(("face", "hp", "total"), [(0, 20, 4), (1, 19, 3)])
def test_the_faces_of_a_debuffs_die_are_table_data(face, hp, total):
    pack = dungeon(dice=[{"id": die, "faces": "0 1"} for die in ("reduce", "dot")])
    run = scene("brawl", pack, statuses=["debuff_reduce", "debuff_dot"]).roll(4, extras=[face, face])
    assert (run.hero.hp, run.throw.total) == (hp, total)


def test_debuff_blind_keeps_the_next_rooms_hidden_until_one_is_entered():
    run = scene(statuses=["debuff_blind"]).send("leave")
    assert run.revealed == [0]
    assert run.send("move down").revealed == [0, 3]
