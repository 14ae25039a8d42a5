"""The enemy's attack, its five abilities, rewards, and bosses' phases."""

import pytest

from tests.games.dungeon.scenes import DEBUFFS, dungeon, scene


def against(ability, **hero):
    return scene("brawl", dungeon(enemies=[{"id": "dummy", "abilities": ability}]), **hero)


def two_phases(**hero):
    """5 HP, then 50 HP with an attack of 4."""
    return scene(
        pack=dungeon(events=[{"id": "lair", "enemies": "chief dummy"}]), area=2, **hero
    ).walk_to_the_exit()


@pytest.mark.parametrize(("event", "lost"), [(1, 0), (2, 1), (3, 1), (4, 1), (5, 1), (6, 4)])
def test_the_enemy_misses_on_1_hits_armour_on_2_to_5_and_ignores_it_on_6(event, lost):
    run = scene("brawl", armor=3).roll(3, event=event)
    assert run.throw.threat == lost
    assert run.send("strike").hero.hp == 20 - lost


def test_armour_above_the_attack_heals_nothing_and_does_not_wear():
    hero = scene("brawl", armor=5).attack(3, event=3).hero
    assert (hero.hp, hero.armor) == (20, 5)


def test_a_fight_goes_on_until_one_side_falls():
    run = scene("brawl", hp=8).attack(5, event=2)
    assert (run.stage, run.verbs & {"move", "leave"}) == ("fight", set())
    run.attack(5, event=2)
    assert (run.stage, run.ending["won"], run.ending["cause"]["id"]) == ("over", False, "dummy")


def test_a_fallen_enemy_does_not_answer():
    run = scene("brawl", dungeon(enemies=[{"id": "dummy", "hp": "5 5 5 5"}])).attack(5, event=6)
    assert (run.stage, run.foe, run.hero.hp, run.revealed) == ("move", None, 20, [0, 1, 3])


def test_a_win_brings_the_floors_rewards_and_the_spoils():
    cells = {"hp": "5 5 5 5", "xp": "1 2 3 4", "currency": "10 20 30 40", "spoils": "gain(supply, 1)"}
    hero = scene("brawl", dungeon(enemies=[{"id": "dummy", **cells}]), floor=3).attack(5).hero
    assert (hero.xp, hero.currency, hero.supply) == (3, 35, 4)


@pytest.mark.parametrize("debuff", DEBUFFS)
@pytest.mark.parametrize(("event", "lands"), [(1, False), (2, True), (6, True)])
def test_an_ability_gives_its_debuff_on_a_hit(debuff, event, lands):
    assert against(f"ability_{debuff}").attack(3, event=event).hero.held == [debuff] * lands


@pytest.mark.parametrize("debuff", DEBUFFS)
def test_a_hit_that_armour_stops_still_triggers_the_ability(debuff):
    hero = against(f"ability_{debuff}", armor=4).attack(3, event=3).hero
    assert (hero.hp, hero.held) == (20, [debuff])


def test_a_stunned_enemy_triggers_no_ability():
    run = against("ability_debuff_dot", bag=["consumable_atk_b"]).send("use consumable_atk_b")
    assert run.attack(3, event=6).hero.held == []


@pytest.mark.parametrize(("event", "hp"), [(1, 20), (2, 16)])
def test_ability_ignore_armor_ignores_it_on_any_hit(event, hp):
    run = against("ability_ignore_armor", armor=3).roll(3, event=event)
    assert run.throw.threat == 20 - hp
    assert run.send("strike").hero.hp == hp


def test_ability_weaken_takes_xp_and_with_it_a_die():
    hero = against("ability_weaken", xp=6).attack(3, 3, event=3).hero
    assert (hero.xp, hero.dice, hero.hp) == (5, 1, 16)


def test_ability_weaken_costs_1_hp_more_at_0_xp():
    assert against("ability_weaken").attack(3, event=3).hero.hp == 15


def test_an_enemy_may_have_several_abilities():
    hero = against("ability_ignore_armor ability_debuff_blind", armor=4).attack(3, event=3).hero
    assert (hero.hp, hero.held) == (16, ["debuff_blind"])


def test_the_next_phase_has_its_own_hp_and_takes_no_excess_damage():
    foe = two_phases(xp=6).attack(5, 5).foe
    assert (foe.enemy, foe.hp, foe.phase, foe.phases) == ("dummy", 50, 2, 2)


def test_a_fallen_phase_ends_the_round_with_no_answer():
    run = two_phases().attack(5, event=6)
    assert (run.stage, run.hero.hp) == ("fight", 20)


def test_dice_not_yet_struck_are_lost_when_a_consumable_fells_a_phase():
    run = two_phases(bag=["consumable_atk_a"]).attack(4).roll(5, event=6).send("use consumable_atk_a")
    assert (run.stage, run.foe.hp, run.hero.hp) == ("fight", 50, 20)


def test_the_next_phase_clears_the_bosss_statuses_and_not_the_heros():
    run = two_phases(bag=["consumable_atk_b", "consumable_atk_c"], statuses=["debuff_blind"])
    run.send("use consumable_atk_b").send("use consumable_atk_c").attack(5)
    assert (run.foe.statuses, run.hero.held) == ([], ["debuff_blind"])


def test_a_boss_rewards_only_at_the_end_and_counts_as_one_kill():
    phases = [{"id": "chief", "xp": "1 1 1 1"}, {"id": "dummy", "hp": "5 5 5 5"}]
    pack = dungeon(events=[{"id": "lair", "enemies": "chief dummy"}], enemies=phases)
    run = scene(pack=pack, area=2).walk_to_the_exit().attack(5)
    assert (run.hero.xp, run.totals["kills"]) == (0, 0)
    run.attack(5)
    assert (run.hero.xp, run.totals["kills"], run.totals["bosses"]) == (3, 1, 1)
