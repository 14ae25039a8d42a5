"""A pack's own rules in Dungeon: tests as rows, pools and costs, hooks, and what `smart` makes of them."""

from functools import cache

import pytest

import fracas
from fracas.conformance import CHECKS, Subject
from tests.games.dungeon.scenes import BOMB, dungeon, scene, strength
from tests.games.verdicts import verdicts

RAGE = {"id": "rage", "kind": "pool", "max": 10, "triggers": "on(hurt, gain(rage, amount))"}
FURY = {"id": "double_strike", "cost": "rage 4", "uses": 2}
WARD = {"id": "ward", "everyone": "yes", "triggers": "before(hurt, amount = min(amount, 3))"}


def rehearsed(do, expect, luck="", given="", **tables):
    test = {"id": "it", "first": "hero", "second": "dummy", "given": given, "luck": luck, "do": do}
    return verdicts(dungeon(tests=[test | {"expect": expect}], **tables))


def test_a_round_is_a_roll_and_a_strike_with_the_luck_given():
    """The fourth face of the hero's die is a 4, and on an event die of 3 the enemy hits."""
    assert rehearsed("wait", "target.hp == 50 - 4 and self.hp == 20 - 4", "4 3") == [""]
    assert rehearsed("wait", "self.hp == 16", "4 1") == ["expected self.hp == 16, but self.hp was 20"]


def test_a_consumable_is_played_like_a_skill():
    assert rehearsed(f"play({BOMB})", f"target.hp == 50 - {strength('consumables', BOMB)}") == [""]


def test_a_pool_fills_by_a_hook_and_pays_for_a_skill():
    do = "expect(not can(double_strike)); wait; expect(self.rage == 4); play(double_strike)"
    expect = "self.rage == 0 and target.hp == 50 - 4 - 2 * 3 and target.rage == 10"
    assert rehearsed(do, expect, "4 3 3 1", stats=[RAGE], skills=[FURY]) == [""]
    assert "can't pay" in rehearsed("play(double_strike)", "1", stats=[RAGE], skills=[FURY])[0]


def test_a_before_hook_changes_both_the_blow_and_the_answer():
    assert rehearsed("wait", "target.hp == 50 - 3 and self.hp == 20 - 3", "5 3", passives=[WARD]) == [""]


def test_the_view_shows_pools_and_uses():
    run = scene("brawl", pack=dungeon(stats=[RAGE], skills=[FURY]))
    run.refuses("skill double_strike", "cant_pay")
    run.attack(4, event=3).roll(3, by="skill double_strike")
    assert run.hero.stats == {"rage": 0, "max_rage": 10}
    assert [each.get("uses") for each in run.hero.skills] == [1, None]


def smart(run):
    return str(fracas.seat_bot(run.match, 0, "smart").choose())


def test_smart_follows_the_ai_table_while_a_row_applies():
    """Left alone, it would never use a skill that only hurts the hero."""
    skills = [{"id": "double_strike", "effect": "lose(5, self)"}]
    for when, command in (("self.hp == 20", "skill double_strike"), ("self.hp < 20", "roll")):
        pack = dungeon(skills=skills, ai=[{"id": "rule", "when": when, "skill": "double_strike"}])
        assert smart(scene("brawl", pack=pack)) == command


@pytest.mark.parametrize("role", ["offense", "burden"])
@pytest.mark.parametrize("effect", ["gain(rage, 10)", "apply(stance, 1, self)"])
def test_smart_wants_more_of_a_stat_or_pool_unless_it_is_a_burden(effect, role):
    pack = dungeon(
        stats=[RAGE | {"role": role}, {"id": "might", "kind": "stat", "base": 2, "role": role}],
        statuses=[{"id": "stance", "modifiers": "add(might, 2)"}],
        skills=[{"id": "foresight", "effect": effect}],
    )
    assert (smart(scene("brawl", pack=pack, spent=["double_strike"])) == "skill foresight") == (
        role == "offense"
    )


@cache
def everything():
    weather = {"id": "gloom", "holder": "field", "fades": "round", "lasts": 2, "stacking": "refresh"}
    return dungeon(
        floors=[{"id": id, "areas": 1} for id in fracas.load_pack("dungeon").rows("floors")],
        events=[{"id": "brawl", "weight": 10}],
        stats=[RAGE],
        skills=[FURY | {"effect": "apply(gloom); attack(2)"}],
        statuses=[weather],
        passives=[WARD],
        ai=[{"id": "rule", "skill": "double_strike"}],
    )


@pytest.mark.parametrize("check", CHECKS)
def test_a_pack_with_all_of_it_conforms(check):
    check(Subject("dungeon", {"character": "hero"}, everything()))
