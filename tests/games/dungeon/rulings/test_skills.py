"""The four classic skills, and when skills are ready again."""

import pytest

from tests.games.dungeon.scenes import BOMB, POISON, STUN, dungeon, scene, strength

BOTH = ["double_strike", "foresight"]


def trickster(room="brawl", **given):
    skills = {"id": "hero", "combat_skill": "elemental_burst", "explore_skill": "evade"}
    return scene(room, dungeon(characters=[skills]), **given)


def test_double_strike_makes_its_own_roll_and_doubles_it():
    run = scene("brawl", xp=6).roll(3, 4, event=3, by="skill double_strike").send("strike")
    assert (run.foe.hp, run.hero.hp, run.hero.ready) == (36, 16, ["foresight"])


def test_double_strike_doubles_crits_and_feats_but_not_consumables():
    run = scene("brawl", bag=[BOMB]).roll(0, by="skill double_strike").feat(0, "hp", 6).crit(0, 2)
    assert run.send(f"use {BOMB}").send("strike").foe.hp == 34 - strength("consumables", BOMB)


def test_double_strike_lasts_one_round():
    assert scene("brawl").roll(3, by="skill double_strike").send("strike").attack(3).foe.hp == 41


def test_elemental_burst_is_any_attack_consumable_in_place_of_the_attack():
    run = trickster()
    picks = {command.args[1] for command in run.match.choices(0) if command.args[:1] == ("elemental_burst",)}
    assert picks == {BOMB, STUN, POISON}
    run.roll(event=3, by=f"skill elemental_burst {BOMB}").send("strike")
    assert (run.foe.hp, run.hero.hp) == (50 - strength("consumables", BOMB), 16)


def test_elemental_burst_spends_nothing_from_the_bag():
    run = trickster(bag=[STUN]).roll(event=6, by=f"skill elemental_burst {STUN}").send("strike")
    assert (run.hero.bag, run.hero.hp, run.hero.ready) == ([STUN], 20, ["evade"])


def test_a_skill_that_rolls_only_the_event_die_rolls_no_debuff_dice():
    run = trickster(statuses=["debuff_dot"]).roll(event=1, by=f"skill elemental_burst {BOMB}")
    assert run.send("strike").hero.hp == 20


@pytest.mark.parametrize("statuses", [[], ["debuff_blind"]])
def test_foresight_reveals_three_rooms_of_the_players_choice_even_under_blindness(statuses):
    run = scene(statuses=statuses).send("skill foresight").send("peek 7").send("peek 2").send("peek 4")
    assert (run.revealed, run.options("peek"), run.hero.ready) == ([0, 2, 4, 7], set(), ["double_strike"])


def test_foresights_peeks_last_until_the_next_move():
    run = scene().send("skill foresight").send("peek 7").send("leave")
    assert run.peeks == 2
    assert (run.send("move right").peeks, run.options("peek")) == (0, set())
    assert 7 in run.revealed


@pytest.mark.parametrize("room", ["brawl", "snare", "wheel"])
def test_evade_skips_a_room_with_neither_harm_nor_reward(room):
    run = trickster(room).send("skill evade")
    assert (run.stage, run.room(0)["state"], run.revealed) == ("move", "evaded", [0, 1, 3])
    assert (run.hero.hp, run.hero.xp, run.hero.currency, run.totals["kills"]) == (20, 0, 5, 0)


def test_evade_comes_before_any_roll():
    trickster("snare").roll(0).refuses("skill evade", "too_late")
    trickster().roll(0).refuses("skill evade", "too_late")
    trickster().attack(0).refuses("skill evade", "too_late")


def test_a_boss_cant_be_evaded():
    trickster("nook", area=2).walk_to_the_exit().refuses("skill evade", "boss")


def test_a_skill_stays_spent_after_the_fight():
    run = scene("brawl", dungeon(enemies=[{"id": "dummy", "hp": "6 6 6 6"}]))
    run.roll(3, by="skill double_strike").send("strike").send("move right")
    assert run.hero.ready == ["foresight"]


def test_skills_refresh_when_a_rests_option_is_taken():
    run = scene("camp", spent=BOTH)
    assert run.hero.ready == []
    assert run.send("choose drill").hero.ready == BOTH


def test_skills_refresh_between_areas():
    run = scene(spent=BOTH).walk_to_the_exit()
    assert run.hero.ready == []
    assert run.descend().hero.ready == BOTH


def test_an_ordinary_conversion_refreshes_nothing():
    assert scene(spent=BOTH).send("choose barter").hero.ready == []


@pytest.mark.parametrize(("kind", "skill"), [("combat", "double_strike"), ("explore", "foresight")])
def test_a_conversion_that_grants_a_skill_refreshes_one(kind, skill):
    pack = dungeon(offers=[{"id": "barter", "effect": f"refresh({kind})"}])
    assert scene(pack=pack, spent=BOTH).send("choose barter").hero.ready == [skill]
