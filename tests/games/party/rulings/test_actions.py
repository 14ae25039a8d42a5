"""Attacks and skills: their targets, costs and cooldowns, and joint skills."""

import pytest

from fracas.kernel.errors import IllegalCommand
from tests.games.party.scenes import arena, scene
from tests.games.rolls import die, fails, passes

FULL = " ".join(["extra"] * 8)


def joint(**cells):
    return arena("strike(100%)", casters="hero friend", mp=10, **cells)


def test_the_damage_formula_is_a_cell():
    assert scene("hero", "extra").use("hit", 0).second.hp == 90
    pack = arena(settings={"damage": "power * self.speed + roll(1, 6)"})
    assert scene("hero", "extra", pack=pack).use("hit", 0, rolls=[die(4, 1, 6)]).second.hp == 66


def test_a_defence_above_the_attack_heals_nobody():
    assert scene("hero", "extra@5", second={"hp": 50}).use("hit", 0).second.hp == 50


def test_hp_stays_whole():
    duel = scene("hero", "extra", pack=arena("damage(10.4); damage(10.6); heal(2.7)"))
    assert duel.use("test", 0).second.hp == 82


def test_defending_softens_blows_until_the_next_turn():
    pack = arena(settings={"basics": "attack defend wait"})
    open_hit = 100 - scene("hero", "extra@3", pack=pack).wait().use("attack", 0).first.hp
    duel = scene("hero", "extra@3", pack=pack).use("defend").use("attack", 0)
    softened = 100 - duel.first.hp
    assert softened < open_hit
    assert duel.wait().use("attack", 0).first.hp == max(100 - softened - open_hit, 0)


@pytest.mark.parametrize(
    ("targets", "slot", "hit"),
    [
        ("one", 6, [6]),
        ("row", 3, [0, 1, 2, 3]),
        ("row", 4, [4, 5, 6, 7]),
        ("column", 1, [1, 5]),
        ("column", 7, [3, 7]),
        ("all", None, range(8)),
    ],
)
def test_a_hostile_skill_covers_its_area_once(targets, slot, hit):
    duel = scene("hero extra", FULL, pack=arena(targets=targets)).use("test", slot)
    assert (duel.hps(0), duel.hps(1)) == ([100, 100], [100 - (at in hit) for at in range(8)])


@pytest.mark.parametrize(
    ("targets", "slot", "hps"),
    [("self", None, [99, 100]), ("ally", 0, [99, 100]), ("ally", 5, [100, 99]), ("allies", None, [99, 99])],
)
@pytest.mark.parametrize("side", [0, 1])
def test_a_friendly_skill_covers_the_casters_side(side, targets, slot, hps):
    sides = ["hero _ _ _ _ extra", "extra"][:: -1 if side else 1]
    duel = scene(*sides, pack=arena(targets=targets)).use("test", slot, ally=True)
    assert (duel.hps(side), duel.hps(1 - side)) == (hps, [100])


@pytest.mark.parametrize(("targets", "hps"), [("row", [99, 99, 100, 100]), ("column", [99, 100, 100, 99])])
def test_rows_and_columns_go_by_slot_across_gaps(targets, hps):
    duel = scene("hero", "_ extra _ extra extra extra", pack=arena(targets=targets))
    assert duel.use("test", 1).hps(1) == hps


def test_the_fallen_are_neither_aimed_at_nor_healed():
    duel = scene("hero extra", "extra", [{"hp": 50}, {"hp": 0}], pack=arena("heal(99)", targets="allies"))
    assert duel.use("test").hps(0) == [100, 0]
    duel = scene("hero extra", "extra", [{}, {"hp": 0}], pack=arena("heal(99)", targets="ally"))
    with pytest.raises(IllegalCommand):
        duel.use("test", 1, ally=True)


def test_a_chance_is_rolled_for_each_unit_covered():
    duel = scene("hero", "extra extra", pack=arena("chance(30%, damage(5))", targets="all"))
    assert duel.use("test", rolls=[fails(30), passes(30)]).hps(1) == [100, 95]


def test_after_runs_once_on_the_caster():
    duel = scene("hero", "extra extra", first={"hp": 50}, pack=arena(targets="all", after="heal(5)"))
    assert duel.use("test").first.hp == 55


def test_only_a_living_ally_directly_in_front_covers():
    duel = scene("hero", "extra extra _ _ extra extra extra", second={"hp": 0})
    assert [unit.slot for unit in duel.units if unit.covered] == [5]


def test_a_skill_costs_mp_and_may_take_the_last_point():
    duel = scene("hero", "extra", pack=arena(mp=25)).use("test", 0).wait().use("test", 0).wait()
    assert (duel.first.mp, duel.first.states["test"]) == (0, "mp")
    with pytest.raises(IllegalCommand, match="MP"):
        duel.use("test", 0)


@pytest.mark.parametrize(
    ("effect", "mp"), [("restore_mp(5)", 25), ("restore_mp(99)", 50), ("drain_mp(99)", 0)]
)
def test_mp_stays_between_0_and_its_maximum(effect, mp):
    assert scene("hero", "extra", second={"mp": 20}, pack=arena(effect)).use("test", 0).second.mp == mp


@pytest.mark.parametrize("cooldown", [0, 1, 3])
def test_a_cooldown_is_that_many_turns_without_the_skill(cooldown):
    duel = scene("hero", "extra", pack=arena(cooldown=cooldown)).use("test", 0).wait()
    for _ in range(cooldown):
        with pytest.raises(IllegalCommand, match="cooling"):
            duel.use("test", 0)
        duel.wait(2)
    assert duel.use("test", 0).second.hp == 98


def test_a_skipped_turn_counts_towards_a_cooldown():
    duel = scene("hero", "extra", pack=arena(cooldown=1, after="apply(stun, 2)")).use("test", 0).wait(2)
    assert (duel.round, duel.actor, duel.first.states["test"]) == (3, 0, "ready")


def test_a_joint_skill_takes_the_action_and_the_mp_of_each_caster():
    duel = scene("hero friend snail", "extra", pack=joint()).use("test", 0)
    assert ([unit.mp for unit in duel.units], duel.second.hp) == ([40, 40, 50, 50], 70)
    assert [duel.finish_round(), duel.finish_round()] == [[3, 2], [0, 1, 3, 2]]


def test_a_joint_skill_cools_for_each_caster_alike():
    duel = scene("hero friend", "extra", pack=joint(cooldown=1)).use("test", 0).wait()
    assert [unit.states["test"] for unit in duel.units[:2]] == ["cooling"] * 2
    assert [unit.states["test"] for unit in duel.wait(3).units[:2]] == ["ready"] * 2


@pytest.mark.parametrize("partner", [{"hp": 0}, {"stun": 2}, {"bind": 2}, {"silence": 2}, {"mp": 9}], ids=str)
def test_a_joint_skill_needs_a_partner_who_is_alive_and_able(partner):
    with pytest.raises(IllegalCommand, match="casters"):
        scene("hero friend", "extra", first=[{}, partner], pack=joint()).use("test", 0)


def test_a_partner_who_has_acted_has_no_action_to_give():
    with pytest.raises(IllegalCommand, match="casters"):
        scene("hero friend", "extra", pack=joint()).wait().use("test", 0)


def test_a_joint_skill_needs_its_particular_casters_on_one_side():
    duel = scene("hero hero extra", "friend", pack=joint())
    assert [unit for unit in duel.units if "test" in unit.states] == []


def test_the_enemy_has_joint_skills_too():
    assert scene("extra", "friend hero", pack=joint()).use("test", 0).first.hp == 70


def test_one_able_copy_of_a_partner_joins_and_the_others_keep_their_turns():
    duel = scene("hero friend friend friend", "extra", first=[{}, {"hp": 0}], pack=joint()).use("test", 0)
    assert ([unit.mp for unit in duel.units[:4]], duel.finish_round()) == ([40, 50, 40, 50], [3, 4])


def test_a_joint_skill_may_need_three_and_one_character_twice():
    pack = arena("strike(100%)", casters="hero friend friend")
    assert "test" not in scene("hero friend", "extra", pack=pack).first.states
    duel = scene("hero friend friend", "extra", pack=pack).use("test", 0)
    assert (duel.second.hp, duel.actor) == (50, 3)
