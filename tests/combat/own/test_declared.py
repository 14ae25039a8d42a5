"""A pack's own stats, pools, tables and words, and the queries over them."""

import pytest

from tests.combat.own.rows import holds, verdict


def test_a_stat_is_its_cell_or_its_base_and_then_its_modifiers_within_its_bounds():
    scene = {
        "stats": [{"id": "aim", "kind": "stat", "base": "self.hp / 10", "max": "30", "min": 2}],
        "ships": [{"id": "ace", "aim": 20}],
        "statuses": [
            {"id": "up", "modifiers": "scale(aim, 2)"},
            {"id": "down", "modifiers": "add(aim, -self.aim)"},
        ],
    }
    assert holds("", "self.aim == 20 and target.aim == 10", first="ace", **scene)
    assert holds("apply(up, 1, everyone)", "self.aim == 30 and target.aim == 20", first="ace", **scene)
    assert holds("apply(down)", "target.aim == 2", **scene)


def test_a_pool_stays_between_0_and_a_maximum_that_modifiers_can_move():
    scene = {
        "stats": [{"id": "heat", "kind": "pool", "base": "4", "max": "10"}],
        "statuses": [{"id": "big", "modifiers": "add(max_heat, 5)"}],
    }
    do = "drain(heat, 9); apply(big, 1, self); gain(heat, 99); expect(self.heat == 15); remove(big, self)"
    assert holds(do, "self.heat == 10 and target.heat == 0", **scene)


def test_a_cost_is_paid_and_bars_a_skill_without_stopping_its_cooldown():
    scene = {
        "stats": [{"id": "powder", "kind": "pool", "base": "3"}],
        "skills": [{"id": "shot", "effect": "damage(10)", "cost": "powder 2", "cooldown": 1}],
    }
    do = "play(shot); wait(3); expect(self.powder == 1 and not can(shot)); gain(powder, 1); play(shot)"
    assert holds(do, "self.powder == 0 and target.hp == 80", **scene)


def test_a_sides_pool_counts_once_in_a_sum():
    stats = [{"id": "stock", "kind": "pool", "base": "3", "holder": "side"}]
    assert holds(
        "gain(stock, 1, ally(2))", "allies.stock == 4 and everyone.stock == 7", first="hulk hulk", stats=stats
    )


def test_a_word_takes_arguments_of_any_sort_and_keeps_its_variables_to_itself():
    words = [
        {"id": "twice", "takes": "effect", "means": "n = 2; repeat(n, effect)"},
        {"id": "base", "means": "3"},
        {"id": "wounded", "takes": "units = enemies", "means": "where(units, it.lost > 0)"},
        {"id": "lost", "means": "it.max_hp - it.hp"},
        {"id": "thorns", "takes": "event, share %", "means": "on(event, damage(amount * share, attacker))"},
    ]
    scene = {
        "passives": [{"id": "spiky", "triggers": "thorns(hurt, 50%)"}],
        "ships": [{"id": "urchin", "passives": "spiky"}],
    }
    do = "n = 10; twice(damage(n + base)); damage(4, wounded)"
    expect = "target.lost == 30 and enemies.lost == 30 and self.hp == 85"
    assert holds(do, expect, second="urchin hulk", words=words, **scene)


def test_a_mod_can_rewrite_a_stock_word():
    words = [{"id": "strike", "means": "damage(power * 10, to)"}]
    assert holds("play(attack)", "target.hp == 85", game="party", first="wren", second="wolf", words=words)


def test_a_column_can_hold_a_formula_an_effect_or_a_default():
    columns = [
        {"id": "guile", "tables": "ships", "type": "formula", "default": "self.hp / 4"},
        {"id": "rider", "tables": "skills", "type": "effect"},
        {"id": "odds", "tables": "skills", "type": "percent", "default": "50%"},
    ]
    skills = [
        {"id": "shot", "effect": "damage(target.guile * skill.odds); skill.rider", "rider": "apply(fury, 2)"}
    ]
    assert holds(
        "play(shot)",
        "target.hp == 70 and target.fury == 2",
        given="set(target.hp, 80)",
        columns=columns,
        skills=skills,
    )


def test_a_formula_column_that_reads_itself_is_stopped_and_reported():
    columns = [{"id": "guile", "tables": "ships", "type": "formula", "default": "self.guile + 1"}]
    assert "more than 10 deep" in verdict("damage(self.guile)", columns=columns).problem


def test_a_grid_can_lie_over_other_tables_and_have_a_default():
    tables = [{"id": "bonus", "kind": "grid", "down": "skills", "across": "ships", "default": 0}]
    skills = [{"id": "shot", "effect": "damage(10 + bonus(skill, target.kind))"}]
    scene = {"tables": tables, "bonus": [{"id": "shot", "big": 5}], "skills": skills}
    assert holds(
        "play(shot); play(shot, enemy(2))", "target.hp == 5 and enemy(2).hp == 90", second="big hulk", **scene
    )


@pytest.mark.parametrize(
    ("query", "places"),
    [
        ("where(enemies, it.hp > 20)", "1 3"),
        ("lowest(enemies, it.hp)", "2"),
        ("lowest(enemies, it.hp, 2)", "2 4"),
        ("highest(enemies, it.hp, 3)", "1 2 3"),
        ("first(enemies, 2)", "1 2"),
        ("last(enemies)", "4"),
        ("where(enemies, it != target and it.kind == hulk)", "2 3 4"),
        ("where(enemies, it.hp > sum(enemies, it.hp) / count(enemies))", "1 3"),
        ("first(enemies, 0)", ""),
    ],
)
def test_a_query_picks_units(query, places):
    given = "set(enemy(1).hp, 50); set(enemy(2).hp, 20); set(enemy(3).hp, 90); set(enemy(4).hp, 20)"
    expect = " and ".join(f"enemy({at}).fury == {int(str(at) in places)}" for at in range(1, 5))
    assert holds(f"apply(fury, 1, {query})", expect, given=given, second="hulk " * 4)


def test_several_at_random_are_all_different():
    expect = "enemy(1).fury == 1 and enemy(2).fury == 1 and enemy(3).fury == 0"
    assert holds("apply(fury, 1, some(enemies, 2))", expect, luck="1 1", second="hulk hulk hulk")


def test_a_query_picks_statuses_and_rows():
    do = (
        "remove(highest(where(statuses_of(target), it.ailment), it.stacks)); "
        "apply(last(statuses(fury, dodge)))"
    )
    expect = "target.burn == 0 and target.lock == 1 and target.fury == 5 and target.dodge == 1"
    assert holds(do, expect, given="apply(fury, 5); apply(burn, 3); apply(lock)")


def test_each_caster_of_a_joint_skill_pays_for_it():
    scene = {
        "stats": [{"id": "bond", "kind": "pool", "base": "3"}],
        "skills": [{"id": "ember_waltz", "cost": "bond 2"}],
    }
    expect = "self.bond == 1 and ally(2).bond == 1 and ally(3).bond == 3"
    assert holds("play(ember_waltz)", expect, game="party", first="wren cinder bram", second="golem", **scene)
