"""Events: who hears them, in what order, and what a hook can do to them."""

import pytest

import fracas
from tests.combat.own.rows import holds, verdict
from tests.games.mods import mod

# Each hook writes its digit at the end of a pool that both sides can read.
TRAIL = [{"id": "trail", "kind": "pool"}]


def marks(digit):
    return f"gain(trail, first(everyone).trail * 9 + {digit}, first(everyone))"


def with_passives(**triggers):
    return {
        "passives": [{"id": id, "triggers": cell} for id, cell in triggers.items()],
        "ships": [{"id": id, "passives": id} for id in triggers],
    }


@pytest.mark.parametrize(("verb", "order"), [("on", 1234), ("before", 4231)])
def test_hooks_run_in_the_stated_order(verb, order):
    scene = with_passives(
        victim=f"{verb}(hurt, {marks(1)})",
        friend=f"{verb}(ally.hurt, {marks(2)})",
        foe=f"{verb}(enemy.hurt, {marks(3)})",
        gunner=f"{verb}(hit, {marks(4)})",
    )
    assert holds(
        "play(shot)",
        f"self.trail == {order}",
        first="gunner foe",
        second="victim friend",
        stats=TRAIL,
        **scene,
    )


@pytest.mark.parametrize(("whose", "heard"), [("", 1), ("ally.", 10), ("enemy.", 100), ("any.", 111)])
def test_a_unit_hears_whom_it_names(whose, heard):
    scene = with_passives(ear=f"on({whose}healed, gain(trail, amount))")
    given = "set(allies.hp, 1); set(target.hp, 1000); lose(500)"
    do = "heal(1, self); heal(10, ally(2)); heal(100, target)"
    assert holds(do, f"self.trail == {heard}", given=given, first="ear hulk", stats=TRAIL, **scene)


def test_the_fallen_hear_nothing_of_others():
    scene = with_passives(ear="on(any.hurt, damage(5, enemies))")
    assert holds("play(shot)", "target.hp == 90", given="set(ally(2).hp, 0)", first="hulk ear", **scene)


def test_a_games_own_moment_can_be_overheard():
    scene = with_passives(spy="on(enemy.fire, damage(3, subject))")
    assert holds("play(shot)", "self.hp == 97", second="spy", **scene)


def test_a_hook_changes_a_hit_before_armour_and_shields():
    scene = with_passives(soft="before(hurt, amount = amount / 2)")
    assert holds("play(shot)", "target.shield == 3", given="apply(shield, 8)", second="soft", **scene)


def test_a_cancelled_hit_sets_nothing_off():
    scene = with_passives(ghost="before(hurt, cancel); on(hurt, damage(50, attacker))")
    assert holds("play(shot)", "target.hp == 100 and self.hp == 100", second="ghost", **scene)


def test_a_hit_that_is_turned_aside_meets_only_its_new_targets_hooks():
    scene = with_passives(
        frail="before(hurt, amount = amount * 3)",
        wall="before(ally.hurt, redirect(self)); before(hurt, amount = amount - 1)",
    )
    assert holds("play(shot)", "target.hp == 100 and enemy(2).hp == 91", second="frail wall", **scene)


def test_a_hit_can_be_sent_back_at_its_attacker():
    scene = with_passives(mirrored="before(hurt, redirect(attacker))")
    assert holds("play(shot)", "self.hp == 90 and target.hp == 100", second="mirrored", **scene)


def test_a_hook_that_stops_a_death_can_heal_too():
    scene = with_passives(phoenix="before(death, cancel; heal(29, self))")
    assert holds("play(shot)", "target.hp == 30", given="set(target.hp, 4)", second="phoenix", **scene)
    assert holds("kill(target)", "target.alive", second="phoenix", **scene)


def test_healing_statuses_and_pools_have_befores_too():
    scene = with_passives(
        odd="before(healed, amount = amount * 2); before(afflicted, if(status == burn, cancel, amount = 4));"
        "before(charged, if(pool == trail, amount = amount + 1))"
    )
    do = "heal(5); apply(burn); apply(fury); gain(trail, 2, target)"
    expect = "target.hp == 60 and target.burn == 0 and target.fury == 4 and target.trail == 3"
    assert holds(do, expect, given="set(target.hp, 50)", second="odd", stats=TRAIL, **scene)


def test_a_skill_can_be_turned_or_stopped_as_it_is_used():
    scene = with_passives(lure="before(enemy.use, redirect(self))", jam="before(enemy.use, cancel)")
    assert holds("play(shot)", "target.hp == 100 and enemy(2).hp == 90", second="hulk lure", **scene)
    assert holds("play(shot)", "enemies.hp == 200", second="hulk jam", **scene)


def test_a_crit_can_be_changed_and_is_heard_once_its_hit_has_landed():
    scene = with_passives(keen="before(crit, amount = amount + 1); on(crit, gain(trail, target.hp))")
    given = "apply(fury, 1, self)"
    assert holds(
        "play(shot)", "target.hp == 70 and self.trail == 70", given=given, first="keen", stats=TRAIL, **scene
    )


@pytest.mark.parametrize(
    "triggers",
    [
        "on(any.hurt, damage(0.0001, everyone))",
        "before(hurt, damage(1, self))",
        "on(hurt, use(shot, attacker)); before(hurt, heal(10, self))",
        "on(charged, drain(trail, 1, self)); on(drained, gain(trail, 1)); on(hurt, gain(trail, 1))",
    ],
)
def test_hooks_that_set_each_other_off_for_ever_are_stopped_and_reported(triggers):
    result = verdict("play(shot)", first="echo", second="echo", stats=TRAIL, **with_passives(echo=triggers))
    assert result.problem.startswith("a limit was met: ") and "passives.echo" in result.problem


def test_a_search_that_asks_too_much_is_stopped_and_reported():
    query = "it.hp"
    for _ in range(4):
        query = f"sum(everyone, {query})"
    result = verdict(f"damage({query})", first="hulk " * 20, second="hulk " * 20)
    assert "asked about more than 100000 units" in result.problem


def test_a_skill_that_is_stopped_has_no_after():
    skills = [{"id": "shot", "effect": "damage(10)", "after": "damage(1)"}]
    assert holds(
        "play(shot)",
        "target.hp == 100",
        second="jam",
        skills=skills,
        **with_passives(jam="before(enemy.use, cancel)"),
    )


@pytest.mark.parametrize("game", ["ships", "party", "dungeon"])
def test_a_fight_that_a_hook_ends_as_it_starts_can_be_saved_and_played_on(game):
    pack = mod(game, passives=[{"id": "doom", "everyone": "yes", "triggers": "on(start, kill(enemies))"}])
    for seed in range(6):
        match = fracas.start(game, seed, pack)
        while match.result is None:
            match = fracas.load(match.save())
            match.send(match.waiting[0], match.choices(match.waiting[0])[0])
        assert fracas.load(match.save()).result == match.result
