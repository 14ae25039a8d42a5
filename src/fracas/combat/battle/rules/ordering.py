"""Who goes first."""

from __future__ import annotations

from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.stats import SPEED
from fracas.combat.scene import Context
from fracas.kernel.native import i64


def pace_of(battle: Battle, fighter: Fighter) -> i64:
    """What the order of turns goes by."""
    settings = battle.lineup.settings
    if settings.order is None:
        return battle.real(fighter, SPEED)
    return settings.order.value(Context(battle, fighter, fighter, settings.cause, None))


def in_order(battle: Battle, fighters: list[Fighter]) -> list[Fighter]:
    """For what is not a turn. It sorts the list that it is given."""
    return fighters if battle.lineup.settings.order is None else by_pace(battle, fighters)


def by_pace(battle: Battle, fighters: list[Fighter]) -> list[Fighter]:
    if len(fighters) > 1:
        for fighter in fighters:
            fighter.rank = pace_of(battle, fighter)
        by_rank(fighters)
        if battle.lineup.draws_lots:
            _draw_lots(battle, fighters)
    return fighters


def by_rank(fighters: list[Fighter]) -> None:
    """Highest first, and ties as they were. For lists this short, it is several times quicker than `sort`."""
    for start in range(i64(1), i64(len(fighters))):
        fighter, at = fighters[start], start
        while at > 0 and fighters[at - 1].rank < fighter.rank:
            fighters[at] = fighters[at - 1]
            at -= 1
        fighters[at] = fighter


def _draw_lots(battle: Battle, fighters: list[Fighter]) -> None:
    """Shuffles each run of equals."""
    start: i64 = 0
    for at in range(i64(1), i64(len(fighters))):
        if fighters[at].rank != fighters[start].rank:
            start = at
        else:
            other = start + battle.rng.pick(at - start + 1)
            fighters[at], fighters[other] = fighters[other], fighters[at]
