"""The reckoning, the order of turns, and how a battle ends."""

import pytest

from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from tests.games.party.scenes import arena, scene, set_battle

STUNNED = {"modifiers": "add(stunned, 1)"}
DEFEAT, DRAW = (1, 0), (0, 0)


def poison(share, points):
    return {"triggers": f"on(reckoning, drift({share}, {points}))"}


@pytest.mark.parametrize(
    ("hp", "share", "points", "left"),
    [
        (50, "-10%", 0, 45),
        (50, 0, -7, 43),
        (80, "-50%", -10, 30),
        (50, "10%", 3, 58),
        (50, "-20%", 4, 44),
        (50, "20%", -4, 56),
        (44, "-10%", 0, 40),
        (46, "-10%", 0, 41),
        (4, "-10%", 0, 4),
        (95, 0, 20, 100),
    ],
)
def test_poison_adds_a_share_of_current_hp_then_a_value_and_is_whole(hp, share, points, left):
    duel = scene("hero", "extra", first={"hp": hp, "mark": 2}, pack=arena(status=poison(share, points)))
    assert duel.first.hp == left


def test_buffs_are_reckoned_one_by_one_in_the_order_applied():
    pack = arena(status=poison("-50%", 0), tables={"statuses": [{"id": "sting", **poison(0, -20)}]})
    duel = scene("hero", "extra", first={"mark": 2, "sting": 2}, second={"sting": 2, "mark": 2}, pack=pack)
    assert (duel.first.hp, duel.second.hp) == (30, 40)


def test_a_buff_acts_then_loses_a_turn_and_ends_at_0():
    duel = scene("hero", "extra", pack=arena("apply(mark, 2)", poison(0, -10))).use("test", 0)
    seen = []
    for _ in range(4):
        seen.append((duel.second.hp, duel.second.held))
        duel.finish_round()
    assert seen == [(100, {"mark": 2}), (90, {"mark": 1}), (80, {}), (80, {})]


def test_a_one_turn_stun_on_someone_who_has_acted_does_nothing():
    duel = scene("hero", "extra", pack=arena("apply(stun, 1)")).wait().use("test", 0)
    assert (duel.round, duel.finish_round()) == (2, [0, 1])


def test_a_one_turn_stun_on_someone_yet_to_act_takes_that_turn():
    duel = scene("hero", "extra", pack=arena("apply(stun, 1)")).use("test", 0)
    assert (duel.round, duel.finish_round()) == (2, [0, 1])


def test_poison_kills_and_its_victim_is_not_in_the_order():
    duel = scene("hero friend", "extra", first={"hp": 5, "mark": 1}, pack=arena(status=poison(0, -9)))
    assert (duel.first.hp, duel.first.alive, duel.order) == (0, False, [1, 2])


def test_a_later_buff_does_not_raise_someone_killed_by_poison():
    pack = arena(status=poison(0, -9), tables={"statuses": [{"id": "balm", **poison(0, 50)}]})
    duel = scene("hero friend", "extra", first={"hp": 5, "mark": 2, "balm": 2}, pack=pack)
    duel.finish_round()
    assert (duel.first.hp, duel.first.alive) == (0, False)


def test_the_result_is_checked_straight_after_the_reckoning():
    duel = scene("hero", "extra", pack=arena("apply(mark)", poison(0, -100))).use("test", 0).wait()
    assert (duel.match.result.winner, duel.match.waiting, duel.happened("turn")) == (0, [], [])


@pytest.mark.parametrize(
    ("first", "second", "winner"), [("hero friend", "extra", 0), ("extra", "hero friend", 1)]
)
def test_the_result_is_checked_after_every_action(first, second, winner):
    duel = scene(first, second, pack=arena("kill")).use("test", 0)
    assert (duel.match.result.winner, duel.match.waiting, duel.match.length) == (winner, [], 1)


def test_the_living_act_in_order_of_speed():
    assert scene("extra hero", "snail friend").finish_round() == [1, 3, 0, 2]


def test_ties_go_to_the_players_side_then_the_lower_slot():
    duel = scene("_ _ _ extra _ _ _ extra", "extra extra")
    turns = [duel.units[number] for number in duel.finish_round()]
    assert [(unit.side, unit.slot) for unit in turns] == [(0, 3), (0, 7), (1, 0), (1, 1)]


def test_the_order_is_fixed_at_the_start_of_the_round():
    pack = arena("apply(mark, 2)", {"modifiers": "add(speed, 50)"}, targets="ally")
    duel = scene("hero snail", "extra", pack=pack).use("test", 1, ally=True)
    assert [duel.finish_round() for _ in range(3)] == [[2, 1], [1, 0, 2], [0, 2, 1]]


def test_the_dead_leave_the_order():
    duel = scene("hero", "friend extra", pack=arena("kill")).use("test", 0)
    assert (duel.order, duel.finish_round(), duel.finish_round()) == ([0, 2], [2], [0, 2])


@pytest.mark.parametrize("status", ["bind", "stun"])
def test_the_bound_and_the_stunned_are_skipped(status):
    duel = scene("hero friend", "extra", first={status: 2})
    assert [duel.finish_round(), duel.finish_round()] == [[1, 2], [0, 1, 2]]


def test_someone_freed_before_their_turn_takes_it():
    duel = scene("hero friend", "extra", first=[{}, {"stun": 2}], pack=arena("remove(stun)", targets="ally"))
    assert duel.use("test", 1, ally=True).finish_round() == [1, 2]


def test_a_round_in_which_nobody_can_act_just_passes():
    duel = scene("hero", "extra", first={"mark": 4}, second={"mark": 4}, pack=arena(status=STUNNED))
    assert (duel.round, duel.actor, duel.match.result) == (4, 0, None)


@pytest.mark.parametrize("ending", ["round 200", "poison", "one blow"])
@pytest.mark.parametrize("mode", ["battle", "skirmish"])
def test_round_200_and_falling_together_are_defeats_but_draws_in_a_skirmish(mode, ending):
    marks, cells = {
        "round 200": (999, {"status": STUNNED}),
        "poison": (1, {"status": poison(0, -100)}),
        "one blow": (1, {"effect": "kill", "after": "kill(self)"}),
    }[ending]
    sides = ("hero", "extra", {"mark": marks}, {"mark": marks})
    duel = set_battle(*sides, **cells) if mode == "battle" else scene(*sides, pack=arena(**cells))
    if ending == "one blow":
        duel.use("test", 0)
    assert duel.match.result.ranks == (DEFEAT if mode == "battle" else DRAW)
    assert (duel.match.length, duel.match.view()["reward"]) == (200 if ending == "round 200" else 1, None)


def test_round_200_is_played_to_its_last_action():
    duel = scene("extra", "hero", {"mark": 200}, {"mark": 200, "hp": 10}, pack=arena(status=STUNNED))
    assert duel.round == 200
    assert duel.wait().use("hit", 0).match.result.winner == 0


def test_there_is_no_reckoning_after_round_200():
    pack = arena(passive=poison(0, -1))
    duel = scene("hero@2.01", "extra", pack=pack)
    while duel.match.result is None:
        duel.match.send(duel.match.waiting[0], Command("use", 1))
    assert (duel.first.hp, duel.match.result.ranks) == (1, DRAW)


def test_a_death_as_the_turn_comes_is_judged_at_once():
    assert (
        scene("hero", "extra", pack=arena(passive={"triggers": "on(turn, kill(self))"})).match.result.winner
        == 1
    )
    assert (
        scene(
            "hero", "extra", pack=arena(passive={"triggers": "on(turn, kill(enemies))"})
        ).match.result.winner
        == 0
    )


@pytest.mark.parametrize(
    ("seat", "command"),
    [
        (1, ("use", 0, 0)),
        (0, ("use",)),
        (0, ("use", 0)),
        (0, ("use", 0, 0)),
        (0, ("use", 0, 1)),
        (0, ("use", 0, 99)),
        (0, ("use", 0, 2, 2)),
        (0, ("use", -1, 2)),
        (0, ("use", 10**30)),
        (0, ("use", "hit", 2)),
        (0, ("use", 1, 2)),
        (0, ("flee",)),
    ],
    ids=str,
)
def test_an_illegal_command_changes_nothing(seat, command):
    duel = scene("hero", "extra extra", second={"hp": 0})
    before = duel.match.view()
    with pytest.raises(IllegalCommand):
        duel.match.send(seat, Command(*command))
    assert duel.match.view() == before


@pytest.mark.parametrize("sides", [("hero", "extra"), ("extra", "hero")])
def test_a_status_applied_in_the_reckoning_keeps_its_turn_on_either_side(sides):
    duel = scene(*sides, pack=arena(passive={"triggers": "on(reckoning, apply(mark, 1, enemies))"}))
    assert {sides[0]: duel.first.held, sides[1]: duel.second.held} == {"hero": {}, "extra": {"mark": 1}}
