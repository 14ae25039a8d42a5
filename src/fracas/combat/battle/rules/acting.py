"""One unit's turn: how it begins, the action, and how it ends."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, cast

from fracas.combat.actions import USING, begin_use, end_use, pay_for
from fracas.combat.battle.events import TurnBegan
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import A_CARD, Move, area, can_act, casters_of
from fracas.combat.battle.rules.piles import ANYWHERE, put_card, take_to_play
from fracas.combat.battle.rules.settling import settle
from fracas.combat.battle.rules.stats import (
    MAX_HP,
    MAX_MP,
    ON_TURN,
    ON_TURN_END,
    OWN_TURN,
    OWN_TURN_END,
    STUNNED,
)
from fracas.combat.events import Acted, Cause
from fracas.combat.hooks import Happening, announce, trigger
from fracas.combat.stats import source_of
from fracas.combat.status import FORBIDDEN
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

# On a timeline, the progress at which a unit's turn comes. Each tick adds its pace, and a round is ONE ticks.
WHOLE_WAIT: Final = 100 * ONE * ONE


def begin_turn(battle: Battle, fighter: Fighter) -> bool:
    """False if the fighter loses the turn: it was stunned as the turn came, or its triggers made it so."""
    skipped_by = _stunned_by(battle, fighter)
    place = 0 if battle.events is None else len(battle.events)
    battle.begin_action()
    if fighter.listens >> ON_TURN & 1:
        announce(
            battle, ON_TURN, Happening(None, fighter, 0, None if fighter.plan is None else fighter.plan.cause)
        )
        settle(battle)
        skipped_by = skipped_by or _stunned_by(battle, fighter)
    if fighter.held:
        battle.fade(fighter, OWN_TURN)
        settle(battle)
    if battle.events is not None:
        battle.events.insert(place, TurnBegan(fighter.number, skipped_by))
    return fighter.alive and skipped_by is None


def _stunned_by(battle: Battle, fighter: Fighter) -> Cause | None:
    """Or whatever has left it with no skill that it may use."""
    if battle.has(fighter, STUNNED):
        return source_of(battle, fighter, STUNNED)
    is_barred = fighter.modified >> FORBIDDEN & 1 and not can_act(battle, fighter)
    return source_of(battle, fighter, FORBIDDEN) if is_barred else None


def pass_turn(battle: Battle, fighter: Fighter) -> None:
    _spend_turn(fighter, ONE, battle.is_extra)
    if fighter.alive:
        _end_turn(battle, fighter)
    settle(battle)


def _end_turn(battle: Battle, fighter: Fighter) -> None:
    trigger(battle, ON_TURN_END, fighter, fighter)
    if fighter.held:
        battle.fade(fighter, OWN_TURN_END)


def _spend_turn(fighter: Fighter, delay: i64, is_extra: bool) -> None:
    fighter.touched = True
    fighter.cooldowns.end_turn(-1)
    if not is_extra:
        fighter.due = False
        if fighter.progress > 0:
            fighter.progress -= delay * (WHOLE_WAIT // ONE)


def act(battle: Battle, move: Move, takes_turn: bool = True) -> None:
    """Every caster pays the cost. A card leaves the hand first, and reaches its next zone last."""
    actor, skill, card = move.actor, move.skill, move.card
    goes = None if card is None else take_to_play(battle, card, actor.side)
    casters, targets = casters_of(battle, actor, skill), area(battle, move)
    place = 0 if battle.events is None else len(battle.events)
    if battle.events is not None:
        partners = [each.number for each in casters[1:]]
        battle.events.append(Acted(actor.number, skill.id, [each.number for each in targets], partners))
    battle.begin_action()
    battle.has_acted, battle.skill = True, skill
    for caster in casters:
        _pay(battle, move, caster, takes_turn or caster is not actor)
    if len(casters) > 1:
        casters = [
            each for each in casters if each is actor or (each.alive and not battle.has(each, STUNNED))
        ]
    if actor.listens & USING:
        _act_with_hooks(battle, move, casters, targets, place)
    else:
        battle.resolve(casters, skill, targets)
    if card is not None and goes is not None:
        put_card(battle, card, actor.side, goes, ANYWHERE, skill.cause, None)
    for caster in casters:
        if caster.alive and (takes_turn or caster is not actor):
            _end_turn(battle, caster)
    settle(battle)
    follow_limits(battle)


def _pay(battle: Battle, move: Move, caster: Fighter, takes_turn: bool) -> None:
    """An action that takes no turn can be repeated only if it has a price."""
    skill, is_actor = move.skill, caster is move.actor
    if not is_actor:
        trigger(battle, ON_TURN, caster, caster)
        battle.fade(caster, OWN_TURN)
    if skill.mp:
        battle.change_mp(caster, -skill.mp, battle.vary(skill.cause, "cost"))
    index: i64 = move.index if is_actor else caster.sheet.skills.index(skill)
    if index != A_CARD and (skill.cooldown or not (skill.mp or skill.prices)):
        caster.cooldowns.use(index, skill.cooldown)
    if takes_turn:
        _spend_turn(caster, skill.delay, battle.is_extra and is_actor)


def _act_with_hooks(
    battle: Battle, move: Move, casters: list[Fighter], targets: list[Fighter], place: int
) -> None:
    """`place` is that of the event which announced the move."""
    for at in range(i64(1), i64(len(casters))):
        pay_for(battle, casters[at], move.skill)
    target = begin_use(battle, move.actor, move.skill, move.target)
    if target is None:
        return
    if target is not move.target:
        targets = battle.area(move.actor, move.skill, cast(Fighter, target))
        if battle.events is not None:
            announced = cast(Acted, battle.events[place])
            battle.events[place] = replace(announced, targets=[each.number for each in targets])
    battle.resolve(casters, move.skill, targets)
    end_use(battle, move.actor, move.skill, target)


def follow_limits(battle: Battle) -> None:
    """A modifier of maximum HP or MP may hang on a condition that has just changed."""
    for fighter in battle.on_field:
        if fighter.modified & (1 << MAX_HP | 1 << MAX_MP):
            battle.statuses_changed(fighter)
