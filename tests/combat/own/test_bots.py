"""`smart` sees what a pack declares, and follows its `ai` table."""

from collections import Counter

import pytest

import fracas
from tests.combat.own.rows import HULK
from tests.games.mods import mod


def first_moves(game, count=1, **tables):
    """What `smart` does with its first turns. The unit has the skills `plain` and `other`, in that order."""
    if game == "ships":
        pack = mod(game, ships=[{**HULK, "skills": "plain other"}], **tables)
        options = {"first": "hulk", "second": "hulk,small"}
    else:
        settings = [{"id": "standard", "basics": "plain"}]
        pack = mod(
            game,
            settings=settings,
            characters=[{"id": "wren", "skills": "other", "passives": "-", "hp": 9999}],
            **tables,
        )
        options = {"first": "wren", "second": "golem@9, pip"}
    for seed in range(20):
        match, used = fracas.start(game, seed, pack, options), []
        bots = [fracas.seat_bot(match, seat, name) for seat, name in enumerate(("smart", "random"))]
        while len(used) < count:
            events = match.send(match.waiting[0], bots[match.waiting[0]].choose())
            used += [
                (each.ability, each.targets) for each in events if each.type == "action" and each.unit == 0
            ]
        yield used


def skills(**other):
    return [{"id": "plain", "effect": "damage(2)"}, {"id": "other", "effect": "damage(2)", **other}]


def choices(game, **tables):
    return {moves[0][0] for moves in first_moves(game, **tables)}


every_game = pytest.mark.parametrize("game", ["ships", "party"])


@every_game
@pytest.mark.parametrize(("role", "chosen"), [("offense", "other"), ("burden", "plain")])
def test_it_fills_a_pool_that_helps_it_and_not_one_that_harms_it(game, role, chosen):
    stats = [{"id": "heat", "kind": "pool", "max": "10", "role": role}]
    assert choices(game, stats=stats, skills=skills(effect="damage(2); gain(heat, 5)")) == {chosen}


@every_game
def test_it_keeps_a_pool_that_would_buy_next_to_nothing(game):
    stats = [{"id": "rage", "kind": "pool", "base": "10", "max": "10"}]
    assert choices(game, stats=stats, skills=skills(effect="damage(2.5)", cost="rage 10")) == {"plain"}


@every_game
def test_it_raises_a_stat_that_is_for_offence(game):
    scene = {
        "stats": [{"id": "might", "kind": "stat", "base": "10", "role": "offense"}],
        "statuses": [
            {"id": "up", "modifiers": "scale(might, 2)", "fades": {"ships": "own", "party": "round"}[game]}
        ],
    }
    assert choices(game, skills=skills(effect="damage(1); apply(up, 3, self)"), **scene) == {"other"}


@every_game
def test_it_follows_the_row_that_applies_even_against_its_judgement(game):
    ai = [
        {"id": "never", "skill": "plain", "when": "self.hp < 1", "priority": 9},
        {"id": "always", "skill": "other", "target": "highest(enemies, it.hp)", "repeats": 2},
    ]
    for moves in first_moves(game, 3, ai=ai, skills=skills(effect="damage(1)")):
        assert [skill for skill, _ in moves] == ["other", "other", "plain"] and moves[0][1] == [1]


@every_game
def test_rows_are_drawn_by_weight(game):
    ai = [{"id": "rare", "skill": "plain"}, {"id": "usual", "skill": "other", "weight": 4}]
    counts = Counter(
        skill for moves in first_moves(game, 5, ai=ai, skills=skills(effect="heal(0)")) for skill, _ in moves
    )
    assert 68 <= counts["other"] <= 92
