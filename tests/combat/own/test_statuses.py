"""How statuses stack and last, and those of a side or the field."""

import pytest

import fracas
from tests.combat.own.rows import holds
from tests.games.mods import mod


def mark(**cells):
    return {"statuses": [{"id": "mark", "fades": "own", **cells}]}


def lasts(turns):
    return f"statuses_of(self).lasts == {turns}"


@pytest.mark.parametrize(
    ("stacking", "stacks", "turns", "copies"),
    [
        ("add", 5, 4, 1),
        ("refresh", 3, 4, 1),
        ("replace", 2, 1, 1),
        ("strongest", 3, 4, 1),
        ("separate", 5, 5, 2),
    ],
)
def test_each_way_of_stacking(stacking, stacks, turns, copies):
    expect = f"self.mark == {stacks} and {lasts(turns)} and count(statuses_of(self)) == {copies}"
    assert holds("apply(mark, 3, self, 4); apply(mark, 2, self, 1)", expect, **mark(stacking=stacking))


def test_the_strongest_goes_by_potency():
    scene = mark(stacking="strongest", potency="self.hp")
    do = (
        "apply(mark, 3); set(self.hp, 50); apply(mark, 9); expect(target.mark == 3); set(self.hp, "
        "200); apply(mark, 1)"
    )
    assert holds(do, "target.mark == 1 and statuses_of(target).potency == 200", **scene)


def test_one_that_lasts_keeps_its_stacks_and_is_told_when_it_runs_out():
    scene = mark(lasts=2, triggers="on(expire, damage(stacks, self))")
    do = f"apply(mark, 7, self); wait(2); expect(self.mark == 7 and {lasts(1)} and self.hp == 100); wait(2)"
    assert holds(do, "self.mark == 0 and self.hp == 93", **scene)


def test_a_status_knows_who_gave_it():
    scene = mark(triggers="on(hurt, heal(amount, source))")
    assert holds("apply(mark, 3); play(shot)", "self.hp == 60", given="set(self.hp, 50)", **scene)


def test_a_sides_status_acts_on_each_of_its_units_and_has_one_count():
    scene = mark(holder="side", fades="", modifiers="add(armor, 4)", triggers="on(hurt, spend(1))")
    do = "apply(mark, 2); damage(10, enemies); damage(10, self)"
    expect = (
        "enemy(1).hp == 94 and enemy(2).hp == 94 and enemy(3).hp == 90 and self.hp == 90 and not target.mark"
    )
    assert holds(do, expect, second="hulk hulk hulk", **scene)


def test_the_fields_status_fades_once_a_round_and_blocks_for_everyone():
    scene = mark(holder="field", blocks="ailment")
    do = "apply(mark, 3); apply(burn, 2, everyone); wait(2)"
    assert holds(do, "self.mark == 1 and target.mark == 1 and everyone.burn == 0", first="hulk hulk", **scene)


def test_it_can_be_removed_and_cleansed_through_any_unit_under_it():
    scene = mark(holder="side", tags="hazard")
    assert holds("apply(mark); remove(mark, enemy(2))", "not target.mark", second="hulk hulk", **scene)
    assert holds(
        "apply(mark); cleanse(hazard, self); expect(target.mark); cleanse(hazard)", "not target.mark", **scene
    )


def test_a_group_is_one_for_each_side():
    statuses = [{"id": id, "holder": "side", "group": "stance"} for id in ("high", "low")]
    expect = "self.high == 0 and self.low == 1 and target.high == 1"
    assert holds("apply(high, 1, everyone); apply(low, 1, self)", expect, statuses=statuses)


def test_a_status_that_renews_itself_is_still_its_givers():
    scene = mark(triggers="on(hurt, apply(mark, 1, self); heal(amount, source))")
    assert holds("apply(mark, 9); damage(4); damage(4)", "self.hp == 58", given="set(self.hp, 50)", **scene)


def test_a_status_can_set_its_own_numbers():
    scene = mark(fades="", max=3, triggers="on(hurt, potency = potency + amount; stacks = stacks + 1)")
    assert holds(
        "apply(mark); repeat(4, damage(5))", "target.mark == 3 and statuses_of(target).potency == 20", **scene
    )
    assert holds("apply(mark, 2); damage(1)", "not target.mark", **mark(triggers="on(hurt, stacks = 0)"))


def test_a_statuss_hooks_can_be_set_off_early():
    assert holds(
        "apply(burn, 3); set_off(where(statuses_of(target), it.ailment), upkeep)",
        "target.hp == 97 and target.burn == 3",
    )


def test_the_loss_of_a_status_is_heard():
    scene = mark(fades="", triggers="on(ally.shed, if(status == shield, damage(7, enemies)))")
    do = (
        "apply(mark, 1, self); apply(shield, 2, ally(2)); apply(fury, 1, ally(2)); remove(fury, "
        "ally(2)); damage(5, ally(2))"
    )
    assert holds(do, "target.hp == 93", first="hulk hulk", **scene)


@pytest.mark.parametrize(("game", "unit", "skill"), [("ships", "hulk", "shot"), ("party", "wren", "attack")])
def test_a_status_can_forbid_the_skill_that_its_carrier_last_used(game, unit, skill):
    scene = mark(fades="", potency="target.last_skill.place", modifiers="forbid(skill.place == potency)")
    do = f"play({skill}); wait(1); apply(mark, 1, everyone)"
    assert holds(
        do, f"not can({skill}) and can({skill}, self, target)", game=game, first=unit, second=unit, **scene
    )


def test_in_party_one_who_may_use_nothing_loses_its_turns():
    pack = mod("party", passives=[{"id": "keen_eye", "modifiers": "forbid(skill.mp >= 0)"}])
    match = fracas.start("party", 1, pack, {"first": "wren", "second": "golem"})
    events = match.send(1, match.choices(1)[0])
    assert match.waiting == [1] and [
        each.skipped_by.id for each in events if each.type == "turn" and each.unit == 0
    ] == ["keen_eye"]


def test_in_party_a_turn_has_an_end_and_lost_hp_is_whole():
    scene = mark(fades="", triggers="on(turn_end, if(self.last_skill.targets == one, lose(2.6, self)))")
    do = "apply(mark, 1, self); play(defend); expect(self.hp == 120); play(attack)"
    assert holds(do, "self.hp == 117", game="party", first="wren", second="golem", **scene)
