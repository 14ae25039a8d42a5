"""The order of play: the reckoning, then each turn in order of speed."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from fracas.combat.actions import USING, begin_use, end_use, pay_for
from fracas.combat.events import Acted, Cause, RoundBegan
from fracas.combat.hooks import moment, overhear, react, trigger
from fracas.combat.stats import source_of
from fracas.combat.status import FORBIDDEN, NOBODY, Held
from fracas.games.party.events import OrderFixed, TurnBegan
from fracas.games.party.rules.battle import Battle
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.moves import Move, area, casters_of, ready_skills
from fracas.games.party.rules.stats import (
    EACH_ROUND,
    MAX_HP,
    MAX_MP,
    ON_RECKONING,
    ON_TURN,
    ON_TURN_END,
    SPEED,
    STUNNED,
)
from fracas.kernel.fixed import ONE


def open_round(battle: Battle) -> None:
    battle.round += 1
    battle.order = []
    if battle.events is not None:
        battle.events.append(RoundBegan(battle.round))
    # Listed first, so that a status applied during the reckoning has no part in it, whoever gets it.
    for fighter, buffs in [(each, battle.carried(each).copy()) for each in battle.fighters]:
        reckon(battle, fighter, buffs)
    for side in (0, 1, NOBODY):
        battle.fade_shared(EACH_ROUND, side)
    _follow_limits(battle)


def reckon(battle: Battle, fighter: Fighter, buffs: list[Held]) -> None:
    """Buff by buff: it acts, then its turns drop by 1. Poison can kill."""
    battle.begin_action()
    for held in buffs:
        if fighter.alive and held.stacks > 0:
            react(battle, ON_RECKONING, fighter, held)
            if held.status.fades and not held.status.is_shared:
                battle.wear(fighter, held, ONE)
    if fighter.alive and fighter.listens >> ON_RECKONING & 1:
        overhear(battle, moment(fighter, fighter), ON_RECKONING, ON_RECKONING)


def fix_order(battle: Battle) -> None:
    """Fastest first. Ties go to the first side, then the lower slot, which is the order of numbers."""
    by_speed = sorted([(-battle.real(each, SPEED), each.number) for each in battle.fighters if each.alive])
    battle.order = [number for _, number in by_speed]
    for fighter in battle.fighters:
        fighter.due = fighter.alive
    if battle.events is not None:
        battle.events.append(OrderFixed(battle.order.copy()))


def next_due(battle: Battle) -> Fighter | None:
    for number in battle.order:
        fighter = battle.fighters[number]
        if fighter.due and fighter.alive:
            return fighter
    return None


def begin_turn(battle: Battle, fighter: Fighter) -> bool:
    """False if the fighter loses the turn: it was stunned as the turn came, or its triggers made it so."""
    skipped_by = _stunned_by(battle, fighter)
    place = 0 if battle.events is None else len(battle.events)
    battle.begin_action()
    trigger(battle, ON_TURN, fighter, fighter)
    skipped_by = skipped_by or _stunned_by(battle, fighter)
    if battle.events is not None:
        battle.events.insert(place, TurnBegan(fighter.number, skipped_by))
    return fighter.alive and skipped_by is None


def _stunned_by(battle: Battle, fighter: Fighter) -> Cause | None:
    """Or whatever has left it with no skill that it may use."""
    if battle.has(fighter, STUNNED):
        return source_of(battle, fighter, STUNNED)
    is_barred = fighter.modified >> FORBIDDEN & 1 and not ready_skills(battle, fighter)
    return source_of(battle, fighter, FORBIDDEN) if is_barred else None


def pass_turn(battle: Battle, fighter: Fighter) -> None:
    end_turn(fighter)
    if fighter.alive:
        trigger(battle, ON_TURN_END, fighter, fighter)


def end_turn(fighter: Fighter) -> None:
    fighter.due = False
    fighter.touched = True
    fighter.cooldowns.end_turn(-1)


def act(battle: Battle, move: Move) -> None:
    """Every caster pays the cost and gives up its turn."""
    actor, skill = move.actor, move.skill
    casters, targets = casters_of(battle, actor, skill), area(battle, move)
    place = 0 if battle.events is None else len(battle.events)
    if battle.events is not None:
        partners = [each.number for each in casters[1:]]
        battle.events.append(Acted(actor.number, skill.id, [each.number for each in targets], partners))
    battle.begin_action()
    for caster in casters:
        if caster is not actor:
            trigger(battle, ON_TURN, caster, caster)
        battle.change_mp(caster, -skill.mp, battle.vary(skill.cause, "cost"))
        caster.cooldowns.use(
            move.index if caster is actor else caster.sheet.skills.index(skill), skill.cooldown
        )
        end_turn(caster)
    casters = [each for each in casters if each is actor or (each.alive and not battle.has(each, STUNNED))]
    if actor.listens & USING:
        _act_with_hooks(battle, move, casters, place)
    else:
        battle.resolve(casters, skill, targets)
    for caster in casters:
        if caster.alive:
            trigger(battle, ON_TURN_END, caster, caster)
    _follow_limits(battle)


def _act_with_hooks(battle: Battle, move: Move, casters: list[Fighter], place: int) -> None:
    """`place` is that of the event which announced the move."""
    for partner in casters[1:]:
        pay_for(battle, partner, move.skill)
    target = begin_use(battle, move.actor, move.skill, move.target)
    if target is not None:
        targets = battle.area(move.actor, move.skill, cast(Fighter, target))
        if battle.events is not None:
            announced = cast(Acted, battle.events[place])
            battle.events[place] = replace(announced, targets=[each.number for each in targets])
        battle.resolve(casters, move.skill, targets)
        end_use(battle, move.actor, move.skill, target)


def _follow_limits(battle: Battle) -> None:
    """A modifier of maximum HP or MP may hang on a condition that has just changed."""
    for fighter in battle.fighters:
        if fighter.modified & (1 << MAX_HP | 1 << MAX_MP):
            battle.statuses_changed(fighter)
