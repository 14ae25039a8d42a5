"""A cast from the key to the keyframe."""

from __future__ import annotations

from typing import Final

from fracas.combat.actions import USING, begin_use, end_use, hindrance
from fracas.combat.hooks import trigger
from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY
from fracas.games.arena.events import Began, Fired, Interrupted
from fracas.games.arena.rules.field import Field, Phase, Site
from fracas.games.arena.rules.fighter import Cast, Fighter, Intent
from fracas.games.arena.rules.space import direction, length
from fracas.games.arena.rules.stats import ON_CAST, SILENCED, STUNNED
from fracas.games.arena.tables import Skill
from fracas.kernel.fixed import multiply
from fracas.kernel.native import i64

REFUSALS: Final = {
    "early": "the round is not under way",
    "down": "your hero is down",
    "stunned": "you are stunned",
    "silenced": "you are silenced",
    "cooling": "it is on cooldown",
    "casting": "you are still casting",
    "spent": "it has no uses left in this round",
    "unaffordable": "you can't pay for it",
    "dormant": "its condition isn't met",
}


def objection(field: Field, fighter: Fighter, key: i64) -> str:
    """Which of the REFUSALS the key meets now, if any. A skill may cut short a basic attack's wind-up."""
    if field.phase is not Phase.FIGHT:
        return "early"
    if not fighter.alive:
        return "down"
    if is_stunned(field, fighter):
        return "stunned"
    if key and stat(field, fighter, SILENCED) > 0:
        return "silenced"
    if fighter.stages[key] is None and fighter.usable_at(key) > field.time:
        return "cooling"
    cast = fighter.cast
    winding = cast is not None and field.time < cast.keyframe and (cast.intent.key != 0 or key == 0)
    if winding or fighter.dash is not None:
        return "casting"
    skill = fighter.skill_on(key)
    if skill.is_limited and (why := hindrance(field, fighter, skill)):
        return why
    return "" if is_open(field, fighter, skill) else "dormant"


def is_stunned(field: Field, fighter: Fighter) -> bool:
    return stat(field, fighter, STUNNED) > 0


def is_steady(field: Field, fighter: Fighter) -> bool:
    """Whether it has got through this tick as a channel needs."""
    still = fighter.x == fighter.was_x and fighter.y == fighter.was_y
    return still and fighter.alive and not is_stunned(field, fighter)


def is_open(field: Field, fighter: Fighter, skill: Skill) -> bool:
    return skill.when is None or skill.when.value(Context(field, fighter, fighter, skill.cause, None)) != 0


def press(field: Field, fighter: Fighter, key: i64, x: i64, y: i64) -> None:
    """An aim out of range is brought in to it. A later stage is aimed at its mark, and resets the key."""
    skill, stage = fighter.skill_on(key), fighter.stages[key]
    target = fighter.number if stage is None or stage.mark == NOBODY else stage.mark
    if target != fighter.number:
        x, y = field.fighters[target].place_for(fighter.side)
    fighter.dx, fighter.dy = direction(x - fighter.x, y - fighter.y, fighter.dx, fighter.dy)
    if length(x - fighter.x, y - fighter.y) > skill.range:
        x, y = fighter.x + multiply(fighter.dx, skill.range), fighter.y + multiply(fighter.dy, skill.range)
    fighter.stages[key] = None
    x, y = field.terrain.within(x, y, 0)
    begin(field, fighter, skill, Intent(key, x, y, target, 0), stage is None)


def begin(field: Field, fighter: Fighter, skill: Skill, intent: Intent, cools: bool) -> None:
    interrupt(field, fighter)
    for shot in field.shots:
        if shot.pattern.channelled and shot.owner == fighter.number:
            shot.ending = shot.ending or "destroyed"
    fighter.cast = Cast(skill, intent, field.time, cools)
    if field.events is not None:
        field.events.append(Began(fighter.number, skill.id))
    trigger(field, ON_CAST, fighter, fighter)


def interrupt(field: Field, fighter: Fighter) -> None:
    """Before its keyframe, a cast has cost nothing."""
    cast, fighter.cast = fighter.cast, None
    if cast is not None and field.time < cast.keyframe and field.events is not None:
        field.events.append(Interrupted(fighter.number, cast.skill.id))


def carry_on(field: Field, fighter: Fighter) -> None:
    """The cast keeps the direction that it began with, however its caster has moved since.

    It is paid for at its keyframe, and comes to nothing if it can't be by then.
    """
    cast = fighter.cast
    if cast is None:
        return
    if field.time >= cast.ends:
        fighter.cast = None
    if field.time == cast.keyframe:
        skill, intent = cast.skill, cast.intent
        if skill.is_limited and hindrance(field, fighter, skill):
            fighter.cast = None
            if field.events is not None:
                field.events.append(Interrupted(fighter.number, skill.id))
            return
        if cast.cools:
            fighter.ready_at[intent.key] = max(fighter.ready_at[intent.key], field.time) + skill.cooldown
        if field.events is not None:
            field.events.append(Fired(fighter.number, skill.id))
        site = Site(intent, fighter.x, fighter.y, fighter.dx, fighter.dy, None)
        target = field.fighters[intent.target]
        if not fighter.listens & USING:
            field.run_logic(skill.effect, fighter, target, skill.cause, site)
        elif (turned := begin_use(field, fighter, skill, target)) is not None:
            field.run_logic(skill.effect, fighter, field.fighters[turned.number], skill.cause, site)
            end_use(field, fighter, skill, turned)
