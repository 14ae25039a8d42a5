"""When each weapon and skill can be picked."""

import pytest

from fracas.kernel.errors import IllegalCommand
from tests.games.rolls import NO_LUCK, die, fails
from tests.games.ships.scenes import scene

UNSINKABLE = {"max_hp": 1000, "immune": 99}
COOLDOWNS = {
    "big": {"cannon1": 1, "cannon2": 2, "cannon3": 3, "cannon4": 4, "cannon5": 5},
    "defense": {"shield": 3, "super_shield": 4},
    "wizard": {"split": 2, "stunning": 3, "explosive": 4, "immune": 3},
    "heal": {"heal_cannon": 3, "suck": 2, "heal": 3, "super_heal": 4},
    "crit": {"crit_cannon": 2, "super_crit": 4, "fury": 3},
    "swift": {"dodge": 3},
    "grapeshot": {"grapeshot": 2, "super_grapeshot": 5},
    "torpedo": {"torpedo": 2},
    "igniting": {"burning_cannon": 3, "ignite": 3},
    "random": {"biased": 2, "random_cannon": 3, "random_heal": 2, "random_buff": 2},
    "specter": {"specter_cannon": 1, "specter": 3, "hide": 0, "specter_explode": 3},
    "assassin": {"sacrifice": 0, "lock": 2},
    "bomb": {"time_bomb": 2, "untimed_bomb": 2, "small_bomb": 2, "big_bomb": 2},
}
THRESHOLDS = [
    ("big", "cannon2", 3),
    ("big", "cannon3", 5),
    ("big", "cannon4", 10),
    ("big", "cannon5", 15),
    ("wizard", "stunning", 4),
    ("wizard", "explosive", 8),
    ("crit", "super_crit", 6),
    ("igniting", "burning_cannon", 6),
]


@pytest.mark.parametrize(
    ("ship", "ability", "turns"), [(ship, *each) for ship in COOLDOWNS for each in COOLDOWNS[ship].items()]
)
def test_cooldown_n_is_n_of_the_owners_turns_without_it(ship, ability, turns):
    duel = scene(ship, "big", first={"hp": 8} if ability == "lock" else {}, second=UNSINKABLE)
    copies = duel.first.ready.count(ability)
    duel.fire(ability, rolls=NO_LUCK).rest()
    for _ in range(turns):
        assert duel.first.ready.count(ability) == copies - 1
        duel.rest(2, rolls=NO_LUCK)
    assert duel.first.ready.count(ability) == copies


def test_stab_has_no_cooldown():
    duel = scene("assassin", "small big", first={"hp": 4}).fire("stab", rolls=[die(5, 5, 15), fails(20)])
    assert "stab" in duel.rest().first.ready


def test_a_cooling_weapon_is_refused():
    duel = scene("small", "big").fire("cannon1").rest()
    with pytest.raises(IllegalCommand, match="cooling"):
        duel.fire("cannon1")


@pytest.mark.parametrize(("size", "turns"), [("small", 1), ("medium", 2), ("big", 3)])
def test_initial_cooldown_n_is_first_usable_in_turn_n_plus_1(size, turns):
    duel = scene(f"{size}_explosive", "big")
    for _ in range(turns):
        assert duel.first.ready == []
        duel.rest(2)
    assert duel.first.ready == [f"{size}_explode"]


def test_the_second_sides_initial_cooldown_counts_its_own_turns():
    duel = scene("big", "small_explosive")
    assert [duel.rest().second.ready, duel.rest(2).second.ready] == [[], ["small_explode"]]


@pytest.mark.parametrize(("ship", "ability"), [("igniting", "blow"), ("specter", "super_specter_explode")])
def test_a_limited_skill_never_comes_back(ship, ability):
    assert ability not in scene(ship, "big").fire(ability).rest(21).first.ready


def test_a_stunned_turn_does_not_count_towards_a_cooldown():
    duel = scene("middle big", "wizard", second={"shield": 0}).fire("cannon1").fire("stunning", 0, 0).rest(4)
    assert (duel.first.stunned, duel.first.states["cannon1"]) == (0, "cooling")
    assert "cannon1" in duel.rest(2).first.ready


def test_an_assassins_skill_recovers_only_while_it_is_the_active_one():
    duel = scene("assassin heal", "big", first={"hp": 8}).play("lock", "super_heal").rest(7)
    assert (duel.first.hp, duel.first.waits["lock"]) == (12, 2)


def test_the_active_skill_is_judged_after_the_upkeeps_healing():
    duel = scene("assassin", "big", first={"hp": 5, "heal": 2}).fire("lock").rest(2)
    assert (duel.first.hp, duel.first.waits["lock"]) == (9, 2)


@pytest.mark.parametrize(("ship", "weapon", "hp"), THRESHOLDS)
def test_a_weapon_is_disabled_below_its_threshold(ship, weapon, hp):
    assert weapon in scene(ship, "big", first={"hp": hp}).first.ready
    assert weapon not in scene(ship, "big", first={"hp": hp - 0.0001}).first.ready


@pytest.mark.parametrize("ship", COOLDOWNS)
def test_nothing_else_has_a_threshold(ship):
    states = scene(ship, "big", first={"hp": 0.0001}).first.states
    assert {name for name in states if states[name] == "disabled"} <= {each[1] for each in THRESHOLDS}


def test_a_weapon_stays_disabled_even_if_the_same_action_restores_the_hp():
    duel = scene("big", "wizard", first={"hp": 15, "suck": 1}).fire("cannon3").rest(9)
    assert (duel.first.hp, duel.first.states["cannon5"]) == (16, "disabled")
