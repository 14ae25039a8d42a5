"""What each effect, modifier and trigger does. `probe.run` describes the scene."""

import pytest

from tests.combat.probe import rigged, run
from tests.games.rolls import choice, fails, passes
from tests.games.ships.scenes import scene


@pytest.mark.parametrize(
    ("effect", "rolls", "after"),
    [
        ("damage(2)", [], [0, 13, 10, 10]),
        ("damage(-2); heal(-2); lose(-2)", [], [0, 15, 10, 10]),
        ("damage(2, enemies)", [], [0, 13, 8, 8]),
        ("damage(target.hp / 3, enemies)", [], [0, 10, 5, 5]),
        ("apply(shield, 9); damage(1); lose(2)", [], [0, 13, 10, 10]),
        ("heal(7); heal(1, neighbors)", [], [0, 20, 11, 10]),
        ("apply(shield, 9); kill", [], [0, 0, 10, 10]),
        ("splash(3)", [], [0, 15, 7, 10]),
        ("damage(1); crit(3); crit(2); damage(1); splash(1); lose(1)", [], [0, 10, 7, 10]),
        ("if(1, damage(1), damage(2)); if(0, damage(4), damage(8)); if(0, kill)", [], [0, 6, 10, 10]),
        ("chance(30%, damage(1), damage(2))", [passes(30)], [0, 12, 10, 10]),
        ("chance(0.3, damage(1), damage(2))", [fails(30)], [0, 15, 10, 10]),
        ("chance(0%, kill); chance(100%, damage(1)); chance(1 + 1, damage(1))", [], [0, 13, 10, 10]),
        ("pick(20%, damage(1), 40%, damage(2))", [passes(20)], [0, 14, 10, 10]),
        ("pick(20%, damage(1), 40%, damage(2))", [fails(20), passes(40, out_of=80)], [0, 13, 10, 10]),
        ("pick(20%, damage(1), 40%, damage(2))", [fails(20), fails(40, out_of=80)], [0, 15, 10, 10]),
        ("one_of(damage(1), damage(2); damage(2), kill)", [choice(1, 3)], [0, 11, 10, 10]),
        ("repeat(2.5, damage(1), damage(2)); repeat(-1, kill)", [], [0, 6, 10, 10]),
        ("each(enemies, damage(target.hp / 5)); damage(1)", [], [0, 11, 8, 8]),
    ],
)
def test_what_an_effect_does_to_the_enemy_line(effect, rolls, after):
    assert [ship.hp for ship in run(effect, rolls).seconds] == after


@pytest.mark.parametrize(
    ("effect", "row", "held"),
    [
        ("apply(mark)", {}, [("burn", 3), ("mark", 1)]),
        ("apply(mark, 0); apply(mark, -1)", {}, [("burn", 3)]),
        ("apply(mark, 1.5); apply(burn); apply(mark)", {}, [("burn", 4), ("mark", 2.5)]),
        ("apply(mark, 9)", {"max": 4}, [("burn", 3), ("mark", 4)]),
        ("apply(mark, 2); apply(mark, 3)", {"separate": "yes"}, [("burn", 3), ("mark", 2), ("mark", 3)]),
        (
            "repeat(2, apply(mark, 2)); remove(mark, target, 3)",
            {"separate": "yes"},
            [("burn", 3), ("mark", 1)],
        ),
        ("remove(burn)", {}, []),
        ("remove(burn, target, 1)", {}, [("burn", 2)]),
        ("apply(lock); apply(mark); cleanse(ailment)", {}, [("mark", 1)]),
        ("apply(mark); apply(burn)", {"blocks": "ailment"}, [("burn", 3), ("mark", 1)]),
        ("apply(mark); apply_any(target, mark, up)", {"max": 1}, [("burn", 3), ("mark", 1), ("up", 1)]),
        ("apply(mark, 5); damage(2)", {"absorbs": "yes"}, [("burn", 3), ("mark", 3)]),
        ("apply(mark, 5)", {"triggers": "on(gain, spend(2))"}, [("burn", 3), ("mark", 3)]),
        ("apply(mark, 5)", {"triggers": "on(gain, apply(up, stacks), spend())"}, [("burn", 3), ("up", 5)]),
    ],
)
def test_what_an_effect_leaves_on_the_target(effect, row, held):
    assert run(effect, status=row).seconds[1].held == held


def test_one_dodge_covers_a_hit_and_each_makes_a_new_one():
    def left(effect, *rolls):
        return scene("probe", "swift", pack=rigged(effect)).fire("test", rolls=rolls).second.hp

    assert left("repeat(3, damage(1))", fails(25)) == 12
    assert left("repeat(2, each(target, damage(1), damage(2)))", passes(25), fails(25)) == 12


@pytest.mark.parametrize(
    ("modifiers", "armor"),
    [
        ("add(armor, 1); add(armor, 2)", 3),
        ("add(armor, -1)", -1),
        ("scale(armor, 2); add(armor, 1); scale(armor, 1.5)", 3),
        ("at_least(armor, 4); add(armor, 1); scale(armor, 2)", 4),
        ("at_least(armor, 1); add(armor, 3)", 3),
        ("at_most(armor, 2); at_least(armor, 4)", 2),
        ("add(armor, stacks)", 5),
        ("add(resist, 30%); add(armor, 1)", 4),
        ("add(armor, 99)", 10),
        ("if(stacks > 4, add(armor, 1); add(armor, 2), add(armor, 7))", 3),
        ("if(stacks > 5, add(armor, 1), if(self.hp == 15, add(armor, 6), add(armor, 7)))", 6),
        ("if(0, add(armor, 1))", 0),
    ],
)
def test_modifiers_add_then_scale_then_clamp(modifiers, armor):
    assert run("apply(mark, 5); damage(10)", status={"modifiers": modifiers}).seconds[1].hp == 5 + armor


@pytest.mark.parametrize(
    ("modifiers", "after"),
    [("add(reflect, 50%)", (48, 15)), ("add(exposed, 1)", (50, 11)), ("add(evasion, 1)", (50, 15))],
)
def test_stats_of_the_target(modifiers, after):
    duel = run("apply(mark); apply(shield); each(target, damage(4))", status={"modifiers": modifiers})
    assert (duel.first.hp, duel.seconds[1].hp) == after


def test_lifesteal_is_a_share_of_the_damage():
    assert run("damage(4)", passive={"modifiers": "add(lifesteal, 25%)"}).first.hp == 51


def test_any_status_can_stun():
    pack = rigged(status={"modifiers": "add(stunned, 1)"})
    assert scene("probe", "big", first={"mark": 1}, pack=pack).match.waiting == [1]


def test_triggers_come_in_this_order():
    order = ["rest", "fire", "attack", "upkeep", "fuse", "recover", "settle"]
    cell = "; ".join(f"on({name}, apply(up, {at}))" for at, name in reversed(list(enumerate(order, 1))))
    duel = scene("probe", "big", pack=rigged(passive={"triggers": cell.replace("))", ", self))")}))
    assert [event.change for event in duel.fire("cannon1").happened("status")] == [2, 3, 4, 5, 6, 7]
    assert [event.change for event in duel.rest(2).happened("status")] == [1, 4, 5, 6, 7]


def test_hurt_has_the_attacker_as_its_target_and_ignores_lose():
    thorns = {"triggers": "on(hurt, damage(7))"}
    assert run("apply(mark); damage(1); damage(0); lose(1)", status=thorns).first.hp == 43


def test_attacker_is_who_dealt_the_damage():
    duel = run("apply(mark); damage(1)", status={"triggers": "on(hurt, damage(7, attacker))"})
    assert (duel.first.hp, duel.seconds[1].hp) == (43, 14)


def test_damage_from_a_status_has_no_attacker():
    thorns = {"triggers": "on(gain, damage(1, self)); on(hurt, lose(7, attacker))"}
    duel = run("apply(mark)", status=thorns)
    assert (duel.first.hp, duel.seconds[1].hp) == (50, 14)


def test_healed_runs_even_at_full_hp():
    duel = run("apply(mark); heal(99); heal(1); heal(0)", status={"triggers": "on(healed, apply(up))"})
    assert duel.seconds[1].up == 2


def test_death_runs_once():
    duel = run("apply(mark); kill; kill; damage(1)", status={"triggers": "on(death, damage(7, enemies))"})
    assert [ship.hp for ship in duel.firsts] == [43, 0, 3]
