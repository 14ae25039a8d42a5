"""What a pack's own stats, pools and hooks are worth to a bot, counted in turns of the unit that has them."""

from __future__ import annotations

from typing import Final

from fracas.combat.kinds import UnitKind
from fracas.combat.own.stats import Role, Stat, capacity_of, gained, plain_value_of, value_of
from fracas.combat.scene import Scene
from fracas.combat.status import Held
from fracas.combat.unit import Unit
from fracas.kernel.fixed import LIMIT, ONE, divide
from fracas.kernel.native import i64

_TURNS_AHEAD: Final = 3
# A pool with no maximum counts as half full at this much.
_PLENTY: Final = 10 * ONE


def own_stats_of(unit: Unit) -> list[Stat]:
    kind = unit.row()
    return kind.own_stats if isinstance(kind, UnitKind) else []


def pools_worth(scene: Scene, unit: Unit) -> i64:
    """A full pool is worth most of a turn, so a skill that empties it must do more than a free one.

    What its stats have gained for good counts too.
    """
    worth: i64 = 0
    for pool in own_stats_of(unit):
        if pool.is_pool and pool.role is not Role.NONE:
            amount, capacity = value_of(scene, unit, pool), capacity_of(scene, unit, pool)
            share = divide(amount, capacity if capacity < LIMIT else amount + _PLENTY) * 2 // 3
            worth += -share if pool.role is Role.BURDEN else share
        elif pool.role is not Role.NONE and (gain := gained(unit, pool)):
            worth += _weighed(pool, gain, plain_value_of(scene, unit, pool) - gain)
    return worth


def _weighed(own: Stat, change: i64, base: i64) -> i64:
    share = min(max(divide(change, max(abs(base), ONE)), -ONE), ONE)
    return -share if own.role is Role.BURDEN else share * 2 if own.role is Role.OFFENSE else share


def stats_worth(scene: Scene, unit: Unit) -> i64:
    """By how far modifiers have moved each stat from its base."""
    worth: i64 = 0
    for own in own_stats_of(unit):
        if not own.is_pool and own.role is not Role.NONE and unit.modified >> own.number & 1:
            base = plain_value_of(scene, unit, own)
            worth += _weighed(own, value_of(scene, unit, own) - base, base)
    return worth


def shared_worth(scene: Scene, unit: Unit) -> i64:
    """A status of a side or the field is taken to favour whoever applied it."""
    worth: i64 = 0
    if scene.commons is not None:
        for held in scene.commons.held:
            if held.source == unit.number:
                worth += turns_of(held) * ONE // 2
    return worth


def turns_of(held: Held) -> i64:
    """How long a status will matter, as far ahead as bots look."""
    if not held.status.fades:
        return _TURNS_AHEAD
    return min(max((held.lasts or held.stacks) // ONE, 1), _TURNS_AHEAD)
