"""A phase in which each side fills the gaps on its field from its other zones."""

from __future__ import annotations

from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD
from fracas.combat.battle.rules.ordering import by_pace
from fracas.combat.battle.rules.piles import ANYWHERE
from fracas.combat.battle.rules.places import enter, put, room_in
from fracas.combat.battle.rules.settling import judge, settle
from fracas.combat.battle.tables import Phase
from fracas.combat.status import NOBODY
from fracas.kernel.native import i64

_MOST_ENTRIES = 1000


def ask_for_replacements(battle: Battle, phase: Phase) -> bool:
    """True while a side has one to pick. Picks are secret until all are made, and then all come on
    at once.
    """
    while not battle.is_over:
        battle.owing = 0
        for side in range(i64(2)):
            if (phase.only == NOBODY or phase.only == side) and _has_to_pick(battle, side):
                battle.owing |= 1 << side
        battle.asking = Asking.REPLACEMENT if battle.owing else Asking.NOTHING
        if battle.owing:
            return True
        picked = [each for each in battle.fighters if each.is_picked]
        if not picked:
            break
        _bring_on(battle, phase, picked)
        battle.turns += 1
        if battle.turns >= _MOST_ENTRIES:
            battle.halt("turns", _MOST_ENTRIES, [phase.cause])
            break
    return False


def reserves(battle: Battle, side: i64) -> list[Fighter]:
    """Those that a side could still pick."""
    return [
        each
        for each in battle.fighters
        if each.side == side and each.alive and each.zone > FIELD and not each.is_picked
    ]


def _has_to_pick(battle: Battle, side: i64) -> bool:
    room = room_in(battle, side, battle.lineup.zones[FIELD])
    if room <= 0:
        return False
    picked = [each for each in battle.fighters if each.side == side and each.is_picked]
    return len(picked) < room and len(reserves(battle, side)) > 0


def _bring_on(battle: Battle, phase: Phase, picked: list[Fighter]) -> None:
    for fighter in picked:
        fighter.is_picked = False
        put(battle, fighter, battle.lineup.zones[FIELD], ANYWHERE, phase.cause)
    for fighter in by_pace(battle, picked):
        if not judge(battle):
            battle.begin_action()
            enter(battle, fighter)
            settle(battle)
    judge(battle)
