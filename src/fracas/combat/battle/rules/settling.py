"""What waits for the end of an action or a phase: deaths, queued hooks and `later` effects; and the verdict.

Where hooks are queued, the battle settles in passes. Each pass fixes the order anew. Those that are down die,
then the hooks that hear of an arrival run, and then each unit runs the rest of its own.
"""

from __future__ import annotations

from fracas.combat.battle.rules.battle import ARRIVALS, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.lineup import FIELD, GONE
from fracas.combat.battle.rules.ordering import in_order
from fracas.combat.battle.rules.places import next_wave
from fracas.combat.hooks import Call, answer
from fracas.combat.nodes import Number
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


def settle(battle: Battle) -> None:
    while battle.has_downed or battle.calls or battle.deferred:
        if battle.has_downed or battle.calls:
            _pass(battle)
        else:
            _run_deferred(battle)
    if battle.has_gaps:
        battle.has_gaps = False
        battle.first = [each for each in battle.first if each.zone != GONE]
        battle.reform(1, [each for each in battle.second if each.zone != GONE])


def _pass(battle: Battle) -> None:
    heard = battle.queued & ~ARRIVALS
    placed = battle.on_field
    if len(battle.lineup.zones) > 1:
        placed = placed + [each for each in battle.fighters if each.zone > FIELD]
    order = in_order(
        battle, [each for each in placed if each.alive and (each.hp <= 0 or each.listens & heard != 0)]
    )
    if battle.has_downed:
        battle.has_downed = False
        for fighter in [each for each in order if each.hp <= 0]:
            _die(battle, fighter)
    if battle.calls:
        _answer(battle, None)
    for fighter in order:
        if battle.calls:
            _answer(battle, fighter)
    if battle.calls:
        battle.calls = [call for call in battle.calls if call.unit.alive and _still_hears(call)]


def _still_hears(call: Call) -> bool:
    return call.held.stacks > 0 and call.unit.listens >> call.bit & 1 == 1


def _die(battle: Battle, fighter: Fighter) -> None:
    """A `before` hook finds it at 1 HP, as it would if it had died at once."""
    if fighter.alive and fighter.hp <= 0:
        fighter.hp = ONE
        battle.kill(fighter, fighter.felled_with or fighter.sheet.kind.cause, fighter.felled_by)
    fighter.felled_by = None


def _answer(battle: Battle, fighter: Fighter | None) -> None:
    """Runs the hooks that a unit has waiting, or with None those that hear of an arrival."""
    calls = battle.calls
    if calls is not None and any(_is_due(call, fighter) for call in calls):
        battle.calls = [call for call in calls if not _is_due(call, fighter)]
        for call in calls:
            if _is_due(call, fighter) and call.unit.alive and call.held.stacks > 0:
                answer(battle, call)


def _is_due(call: Call, fighter: Fighter | None) -> bool:
    return ARRIVALS >> call.bit & 1 == 1 if fighter is None else call.unit is fighter


def _run_deferred(battle: Battle) -> None:
    assert battle.deferred is not None
    deferred = battle.deferred[0]
    del battle.deferred[0]
    if battle.burn_fuel(deferred.context.cause):
        battle.call = deferred.call
        deferred.effect.run(deferred.context)
        battle.call = None


def judge(battle: Battle, actor: i64 = NOBODY) -> bool:
    """Whether the battle is over. `actor` is the side whose action has just ended, if one has."""
    if battle.is_over:
        return True
    settings = battle.lineup.settings
    if not battle.has_losses and settings.first_wins is None and settings.second_wins is None:
        return False
    while battle.wave < len(battle.lineup.waves) and battle.standing(0) and not battle.standing(1):
        next_wave(battle)
        settle(battle)
    battle.has_losses = False
    first = not battle.standing(1) or _holds(battle, settings.first_wins, 0)
    second = not battle.standing(0) or _holds(battle, settings.second_wins, 1)
    if first and second:
        conclude(battle, actor if settings.both_win == "actor" else NOBODY)
    elif first or second:
        conclude(battle, 0 if first else 1)
    return battle.is_over


def _holds(battle: Battle, condition: Number | None, side: i64) -> bool:
    if condition is None:
        return False
    unit = battle.roster(side)[0]
    return condition.value(Context(battle, unit, unit, battle.lineup.settings.cause, None)) != 0


def conclude(battle: Battle, winner: i64) -> None:
    battle.is_over = True
    battle.winner = battle.lineup.takes_draws if winner == NOBODY else winner
