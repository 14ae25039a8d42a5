"""A hit has the same steps in every game. Each test plays the same cells in all four that have HP."""

from types import SimpleNamespace

import pytest

from fracas.combat.status import Status
from fracas.kernel.fixed import ONE, to_number
from tests.games.arena.scenes import Bout, trying
from tests.games.dungeon import scenes as dungeon
from tests.games.mods import mod
from tests.games.party import scenes as party
from tests.games.ships import scenes as ships


def statuses(own, its):
    return [{"id": "own", "triggers": own}, {"id": "its", "triggers": its}, {"id": "wall", "absorbs": "yes"}]


def in_ships(effect, rows):
    duel = ships.scene(
        "big", "big", pack=mod("ships", skills=[{"id": "cannon1", "effect": effect}], statuses=rows)
    )
    battle = duel.match.state.battle
    return battle, battle.ships(), duel.match.state.lineup.book, lambda: duel.fire("cannon1").events


def in_party(effect, rows):
    duel = party.scene("hero", "extra", pack=party.arena(effect, tables={"statuses": rows}))
    battle = duel.match.state.battle
    return battle, battle.fighters, battle.lineup.book, lambda: duel.use("test", 0).events


def in_dungeon(effect, rows):
    pack = dungeon.dungeon(consumables=[{"id": dungeon.BOMB, "effect": effect}], statuses=rows)
    fight = dungeon.scene("brawl", pack, bag=[dungeon.BOMB])
    run = fight.match.state.run
    return (
        run,
        [run.hero, run.foe],
        fight.match.state.lineup.book,
        lambda: fight.send(f"use {dungeon.BOMB}").events,
    )


def in_arena(effect, rows):
    bout = Bout([("kestrel", 0, 0)], [("kestrel", 5, 0)], trying(f"each(enemies, {effect})", statuses=rows))
    return bout.field, bout.field.fighters, bout.field.lineup.book, lambda: bout.cast(1).tick(2).events


GAMES = [in_ships, in_party, in_dungeon, in_arena]


def hit(game, effect, its="", own="", shield=0):
    """One unit of 20 HP uses the effect on another. `own` and `its` are the triggers that each carries."""
    scene, units, rulebook, act = game(effect, statuses(own, its))
    for unit, name in zip(units, ("own", "its"), strict=True):
        unit.hp = 20 * ONE
        status = rulebook.get(Status, name)
        scene.apply(unit, status, ONE, status.cause)
    wall = rulebook.get(Status, "wall")
    scene.apply(units[1], wall, shield * ONE, wall.cause)
    events = act()
    damage = [(event.unit, event.attacker, event.amount) for event in events if event.type == "damage"]
    return SimpleNamespace(hp=[to_number(unit.hp) for unit in units], damage=damage)


@pytest.mark.parametrize("game", GAMES)
def test_a_killing_blow_sets_off_hurt_and_then_death_and_both_know_the_attacker(game):
    its = "on(death, damage(5, attacker)); on(hurt, damage(3, attacker))"
    assert hit(game, "damage(20)", its).damage == [(1, 0, 20), (0, None, 3), (0, None, 5)]


@pytest.mark.parametrize("game", GAMES)
def test_a_unit_cannot_heal_itself_out_of_a_killing_blow(game):
    assert hit(game, "damage(20)", "on(hurt, heal(5, self))").hp == [20, 0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("effect", ["kill", "lose(99)"])
def test_a_death_without_a_hit_knows_its_killer_and_is_not_hurt(game, effect):
    assert hit(game, effect, "on(hurt, damage(3, attacker)); on(death, damage(5, attacker))").hp == [15, 0]


@pytest.mark.parametrize("game", GAMES)
def test_a_dying_unit_is_still_its_own_target(game):
    assert hit(game, "damage(20)", "on(death, lose(5))").hp == [20, 0]


@pytest.mark.parametrize("game", GAMES)
def test_a_hit_on_a_shield_sets_off_hurt_once(game):
    assert hit(game, "damage(4)", "on(hurt, damage(3, attacker))", shield=10).hp == [17, 20]


@pytest.mark.parametrize("game", GAMES)
def test_thorns_do_not_set_off_thorns_or_share_the_crit(game):
    thorns = "on(hurt, damage(3, attacker))"
    assert hit(game, "crit(2); damage(4)", thorns, own=thorns).hp == [17, 12]


@pytest.mark.parametrize("game", GAMES)
def test_the_attacker_stays_the_same_inside_a_loop(game):
    assert hit(game, "damage(1)", "on(hurt, each(allies, damage(7, attacker)))").hp == [13, 19]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("effect", ["repeat(3, damage(2))", "damage(2); damage(2); damage(2)"])
def test_an_action_ends_with_its_actor_except_in_ships(game, effect):
    assert hit(game, effect, "on(hurt, damage(50, attacker))").hp == [0, 14 if game is in_ships else 18]


def test_an_actor_killed_by_the_first_of_an_area_spares_the_rest_and_skips_its_after():
    for cells in ({"effect": "damage(10)", "targets": "all"}, {"effect": "damage(10, enemies)"}):
        pack = party.arena(status={"triggers": "on(hurt, kill(attacker))"}, after="lose(1, enemies)", **cells)
        duel = party.scene("hero", "extra, snail", second={"mark": 3}, pack=pack)
        assert duel.use("test", None if "targets" in cells else 0).hps(1) == [90, 100]


def test_a_blast_that_covers_its_actor_reaches_everyone_in_it():
    duel = party.scene("hero, friend", "extra", pack=party.arena("damage(100, allies)"))
    assert duel.use("test", 0).hps(0) == [0, 0]


def test_a_missile_goes_on_after_its_owner_dies():
    dart = {"id": "dart", "speed": 20, "range": 20, "radius": 0.3, "on_hit": "repeat(3, damage(2))"}
    pack = trying(
        "apply(its, 1, enemies); spawn(dart)",
        effects=[dart],
        statuses=statuses("", "on(hurt, kill(attacker))"),
    )
    bout = Bout([("kestrel", 0, 0)], [("kestrel", 5, 0)], pack).cast(1).until("death")
    assert bout.lost(1) == 6
