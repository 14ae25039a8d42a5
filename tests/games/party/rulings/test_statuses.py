"""Buffs, silence, the immunities and invulnerability."""

import pytest

from fracas.kernel.errors import IllegalCommand
from tests.games.party.scenes import arena, scene

BASE = {"hp": 100, "mp": 50, "attack": 20, "defense": 10, "speed": 30}


def buffed(modifiers, effect="apply(mark)", **condition):
    pack = arena(effect, {"modifiers": modifiers}, targets="self")
    return scene("hero", "extra", first=condition, pack=pack).use("test")


@pytest.mark.parametrize("stat", BASE)
@pytest.mark.parametrize(("modifier", "plus", "times"), [("add({}, 7)", 7, 1), ("scale({}, 50%)", 0, 0.5)])
def test_a_buff_changes_any_stat_by_a_value_or_a_factor_while_it_lasts(stat, modifier, plus, times):
    duel = buffed(modifier.format(f"max_{stat}" if stat in ("hp", "mp") else stat))
    real = BASE | {stat: (BASE[stat] + plus) * times}
    assert (duel.first.base, duel.first.real) == (BASE, real)
    assert (duel.first.max_hp, duel.first.max_mp) == (real["hp"], real["mp"])
    assert (duel.wait().first.real, duel.first.max_hp, duel.first.max_mp) == (BASE, 100, 50)


def test_a_strike_uses_the_real_attack_and_defence():
    pack = arena(status={"modifiers": "scale(attack, 2); add(defense, 5)"})
    assert scene("hero", "extra", {"mark": 2}, {"mark": 2}, pack=pack).use("hit", 0).second.hp == 75


def test_hp_and_mp_above_a_maximum_are_lost_when_its_buff_ends():
    duel = buffed("add(max_hp, 50); add(max_mp, 50)", "apply(mark); heal(30); restore_mp(30)")
    assert (duel.first.hp, duel.first.mp) == (130, 80)
    assert (duel.wait().first.hp, duel.first.mp) == (100, 50)


def test_no_buff_takes_a_stat_below_0_or_kills():
    stats = ("max_hp", "max_mp", "attack", "defense", "speed")
    hero = buffed("; ".join(f"add({stat}, -999)" for stat in stats)).first
    assert (hero.alive, hero.hp, hero.max_hp, hero.mp) == (True, 1, 1, 0)
    assert [hero.real[stat] for stat in ("mp", "attack", "defense", "speed")] == [0] * 4


def test_a_buff_that_reads_its_own_stat_reads_the_base():
    assert buffed("add(attack, self.attack)").first.real["attack"] == 40


def test_a_conditional_buff_follows_its_condition():
    pack = arena("damage(60)", passive={"modifiers": "if(self.hp < 50, scale(attack, 2); add(max_mp, 5))"})
    hero = scene("hero", "extra", pack=pack).wait().use("test", 0).first
    assert (hero.real["attack"], hero.max_mp) == (40, 55)


def test_a_passive_that_raises_a_maximum_starts_it_full():
    hero = scene("hero", "extra", pack=arena(passive={"modifiers": "scale(max_hp, 2); add(max_mp, 5)"})).first
    assert (hero.hp, hero.mp) == (200, 55)


def test_silence_stops_skills_and_leaves_the_basic_actions():
    duel = scene("hero", "extra", first={"silence": 2})
    with pytest.raises(IllegalCommand, match="silenced"):
        duel.use("test", 0)
    assert duel.use("hit", 0).wait().use("test", 0).second.hp == 89


@pytest.mark.parametrize(
    ("status", "physical", "lands"),
    [
        ("ironskin", "yes", False),
        ("ironskin", "no", True),
        ("mirrored", "yes", True),
        ("mirrored", "no", False),
        ("invulnerable", "yes", False),
        ("invulnerable", "no", False),
    ],
)
def test_an_immunity_stops_all_of_a_skill_of_its_kind_on_that_unit_only(status, physical, lands):
    pack = arena("damage(5); lose(5); drain_mp(5); apply(mark)", physical=physical, targets="all", mp=5)
    duel = scene("hero", "extra extra", second={status: 2}, pack=pack).use("test")
    seen = [(unit.hp, unit.mp, "mark" in unit.held) for unit in duel.units]
    assert seen == [(100, 45, False), (90, 45, True) if lands else (100, 50, False), (90, 45, True)]
    assert len(duel.happened("immune")) == (not lands)


@pytest.mark.parametrize(
    ("status", "hurts"), [("ironskin", False), ("mirrored", True), ("invulnerable", False)]
)
def test_the_basic_attack_is_physical(status, hurts):
    duel = scene("hero", "extra", second={status: 2}, pack=arena(settings={"basics": "attack wait"}))
    assert (duel.use("attack", 0).second.hp < 100) == hurts


def test_an_ally_can_still_help_the_invulnerable():
    duel = scene(
        "hero extra", "extra", [{}, {"hp": 50, "invulnerable": 2}], pack=arena("heal(5)", targets="ally")
    )
    assert duel.use("test", 1, ally=True).hps(0) == [100, 55]


@pytest.mark.parametrize(("attacker", "hp"), [({}, 93), ({"invulnerable": 2}, 100)])
def test_thorns_hurt_an_attacker_who_is_not_invulnerable(attacker, hp):
    pack = arena(status={"triggers": "on(hurt, damage(7, attacker))"})
    assert scene("hero", "extra", attacker, {"mark": 2}, pack=pack).use("hit", 0).first.hp == hp
