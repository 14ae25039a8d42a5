"""The order of a round, and how a match ends."""

import pytest

from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from tests.games.rolls import die, fails, passes
from tests.games.ships.scenes import scene

NO_MISHAP = fails(15)


def test_the_first_side_starts_and_the_sides_alternate():
    duel = scene("small", "small")
    assert [duel.match.waiting, duel.rest().match.waiting, duel.rest().match.waiting] == [[0], [1], [0]]


def test_the_game_is_drawn_after_200_rounds():
    duel = scene("small", "small").rest(199)
    assert duel.match.result is None
    assert (duel.rest().match.result.ranks, duel.match.length) == ((0, 0), 200)


def test_a_kill_in_round_200_still_wins():
    duel = scene("small", "small", first={"hp": 1}).rest(199).fire("cannon1")
    assert duel.match.result.winner == 1


def test_living_unstunned_ships_are_ordered_in_fleet_order():
    duel = scene("small small small small", "big", first=[{"hp": 0}, {}, {"stunned": 1}])
    duel.play("cannon1", "cannon1")
    assert [event.unit for event in duel.happened("action")] == [1, 3]


@pytest.mark.parametrize(("ship", "slots"), [("big", 1), ("bomb", 2), ("concatenation", 4)])
def test_a_ship_picks_one_action_for_each_slot(ship, slots):
    assert len(scene(ship, "big").rest(rolls=[NO_MISHAP] * (ship == "bomb")).happened("rest")) == slots


def test_one_weapon_cannot_fill_two_slots():
    with pytest.raises(IllegalCommand):
        scene("concatenation", "big").play("cannon1", "cannon1")


def test_nothing_resolves_until_every_order_is_in():
    duel = scene("small small", "big")
    assert duel.match.send(0, Command("use", 0)) + duel.match.send(0, Command("target", 2)) == []
    assert duel.second.hp == 20


def test_a_target_may_be_named_twice():
    assert [ship.hp for ship in scene("wizard", "big big").fire("split", 1, 0, 1).seconds] == [19, 18]


def test_a_wreck_may_be_a_target_and_the_shot_still_heals():
    duel = scene("middle", "small big", first={"hp": 7}, second={"hp": 0}).fire("cannon3", 0)
    assert (duel.first.hp, duel.second.hp) == (8, 0)


@pytest.mark.parametrize("bomb", ["time_bomb", "untimed_bomb", "small_bomb", "big_bomb"])
def test_a_rest_defuses_a_bomb_at_75_percent_before_it_ticks(bomb):
    duel = scene("big", "big", first={bomb: 1}).rest(rolls=[passes(75)])
    assert (duel.first.hp, duel.first.held) == (20, [])


def test_each_bomb_is_defused_on_its_own():
    duel = scene("big", "big", first={"small_bomb": 1, "big_bomb": 1}).rest(rolls=[fails(75), passes(75)])
    assert (duel.first.hp, duel.first.held) == (17, [("small_bomb", 1)])


def test_each_rest_of_a_ship_with_two_slots_tries_to_defuse():
    duel = scene("bomb", "big", first={"small_bomb": 1}).rest(rolls=[fails(75), passes(75), NO_MISHAP])
    assert duel.first.held == []


def test_neither_acting_nor_being_stunned_is_a_rest():
    duel = scene("big big", "big", first=[{"small_bomb": 1}, {"small_bomb": 1, "stunned": 1}]).fire("cannon1")
    assert [ship.hp for ship in duel.firsts] == [17, 17]


def test_defusing_comes_before_the_cannons_of_earlier_ships():
    duel = scene("middle big", "big", first=[{}, {"small_bomb": 1}])
    duel.fire("cannon2", rolls=[passes(75), fails(50)])


def test_cannons_resolve_in_the_order_given():
    duel = scene("big big", "big", second={"shield": 1}).play("cannon5", "cannon1")
    assert duel.second.hp == 19


def test_cannons_then_attack_skills_then_upkeep_then_support_skills():
    duel = scene("defense grapeshot heal small", "big").play("shield", "grapeshot", "heal_cannon", "cannon1")
    steps = [
        getattr(event, "ability", "upkeep") for event in duel.events if event.type in ("action", "upkeep")
    ]
    assert steps == ["heal_cannon", "cannon1", "grapeshot", "upkeep", "shield"]


def test_attack_skills_resolve_in_the_order_given():
    duel = scene("grapeshot grapeshot", "big", second={"shield": 1}).play("super_grapeshot", "grapeshot")
    assert duel.second.hp == 18


def test_heal_applied_before_burn_ticks_first():
    assert scene("big", "big", first={"hp": 2, "heal": 1, "burn": 3}).rest().first.hp == 1


def test_burn_applied_before_heal_ticks_first_and_the_dead_stay_dead():
    duel = scene("big", "big", first={"hp": 2, "burn": 3, "heal": 1}).rest()
    assert (duel.first.hp, duel.first.alive) == (0, False)


@pytest.mark.parametrize("status", ["stunned", "immune", "suck", "heal", "dodge", "burn", "hide"])
def test_a_timed_status_loses_one_in_its_carriers_upkeep_only(status):
    duel = scene("big big", "big big", first={status: 3}, second={status: 3}).rest()
    assert (duel.first.held, duel.second.held) == ([(status, 2)], [(status, 3)])


@pytest.mark.parametrize("status", ["shield", "fury", "specter"])
def test_other_statuses_do_not_fade(status):
    assert scene("specter", "big", first={status: 2}).rest(4).first.held == [(status, 2)]


def test_bombs_tick_after_heal_even_if_they_were_applied_first():
    assert scene("big", "big", first={"hp": 2, "small_bomb": 1, "heal": 1}).fire("cannon1").first.hp == 1


def test_regeneration_comes_after_bombs_and_too_late_for_the_dead():
    assert not scene("heal", "big", first={"hp": 3, "small_bomb": 1}).fire("cannon1").first.alive


def test_a_stunned_ship_gets_heal_and_burn_but_no_regeneration():
    duel = scene("heal big", "big", first={"hp": 10, "stunned": 1, "heal": 1, "burn": 1}).rest()
    assert (duel.first.hp, duel.first.stunned) == (11, 0)


def test_a_stunned_bomb_ship_has_no_mishap():
    assert scene("bomb big", "big", first={"stunned": 1}).rest().first.hp == 16


def test_a_wreck_has_no_upkeep():
    assert scene("bomb big", "big", first={"untimed_bomb": 1, "hp": 0}).rest().happened("damage") == []


def test_lock_covers_the_lockers_next_attack_and_no_more():
    duel = scene("assassin", "big", first={"hp": 8}, second={"shield": 9}).fire("lock").rest()
    assert duel.second.lock == 1
    duel.fire("cannon1")
    assert (duel.second.hp, duel.second.shield, duel.second.lock) == (19, 9, 0)


def test_a_support_skill_comes_too_late_for_its_own_rounds_upkeep():
    duel = scene("defense", "big", first={"burn": 5}).fire("shield")
    assert (duel.first.hp, duel.first.shield) == (12, 5)


def test_fury_comes_too_late_for_its_own_rounds_cannons():
    duel = scene("crit small", "big").play(("fury", 1), "cannon1")
    assert (duel.second.hp, duel.firsts[1].fury) == (19, 1)


def test_ignite_comes_too_late_for_its_own_rounds_blow():
    duel = scene("igniting igniting", "big").play("ignite", "blow")
    assert (duel.second.hp, duel.second.burn) == (20, 2)


@pytest.mark.parametrize(("roll", "survives"), [(fails(20), True), (passes(20), False)])
def test_a_stab_that_kills_spares_the_assassin_at_80_percent(roll, survives):
    duel = scene("assassin", "small big", first={"hp": 4}).fire("stab", rolls=[die(5, 5, 15), roll])
    assert (duel.second.alive, duel.first.alive) == (False, survives)


def test_a_stab_that_does_not_kill_sinks_the_assassin():
    duel = scene("assassin", "big", first={"hp": 4}).fire("stab", rolls=[die(15, 5, 15)])
    assert (duel.second.hp, duel.first.alive) == (5, False)


@pytest.mark.parametrize("ability", ["cannon3", "grapeshot"])
def test_a_stab_counts_a_kill_by_another_ship_earlier_or_later_in_the_round(ability):
    duel = scene(
        "assassin grapeshot", "big big", first={"hp": 4}, second={"hp": 3 if ability == "cannon3" else 7}
    )
    assert duel.play("stab", ability, rolls=[die(5, 5, 15), fails(20)]).first.alive


def test_a_stab_at_a_ship_sunk_in_the_previous_round_sinks_the_assassin():
    duel = scene("assassin", "small big", first={"hp": 4}, second={"burn": 5}).rest(2)
    assert not duel.fire("stab", rolls=[die(5, 5, 15)]).first.alive


def test_a_stab_is_judged_after_upkeep_and_support_skills():
    duel = scene("assassin heal", "big", first={"hp": 4}).play("stab", "super_heal", rolls=[die(5, 5, 15)])
    assert (duel.happened("heal")[-2].hp, duel.first.alive) == (8, False)


def test_a_side_with_no_living_ship_loses():
    assert scene("big", "small").fire("cannon5").match.result.winner == 0
    assert scene("small", "big", first={"burn": 5}).rest().match.result.winner == 1


def test_both_sides_sinking_in_one_round_is_a_draw():
    assert scene("big", "small", first={"burn": 20}).fire("cannon5").match.result.ranks == (0, 0)


def test_an_order_resolves_after_its_ship_has_sunk():
    duel = scene("defense big", "big", first={"hp": 1, "burn": 5}).fire("shield", 1)
    assert (duel.first.alive, duel.firsts[1].shield) == (False, 5)


def test_an_order_resolves_after_its_weapon_is_disabled():
    duel = scene("concatenation", "wizard big", first={"hp": 15, "shield": 0})
    duel.play(("cannon1", 0), ("cannon5", 1))
    assert (duel.first.states["cannon5"], duel.seconds[1].hp) == ("disabled", 15)


@pytest.mark.parametrize("ability", ["heal_cannon", "super_heal", "heal"])
def test_a_wreck_is_never_healed(ability):
    wreck = scene("small heal", "big", first={"hp": 0}).fire(ability).rest(2).first
    assert (wreck.hp, wreck.alive) == (0, False)
