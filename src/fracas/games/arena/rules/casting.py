"""A cast from the key to the keyframe."""

from __future__ import annotations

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


def objection(field: Field, fighter: Fighter, key: i64) -> str:
    """Why the key can't be used now, or nothing. A skill may cut short a basic attack's wind-up."""
    if field.phase is not Phase.FIGHT:
        return "the round is not under way"
    if not fighter.alive:
        return "your hero is down"
    if is_stunned(field, fighter):
        return "you are stunned"
    if key and stat(field, fighter, SILENCED) > 0:
        return "you are silenced"
    if fighter.stages[key] is None and fighter.ready_at[key] > field.time:
        return "it is on cooldown"
    cast = fighter.cast
    winding = cast is not None and field.time < cast.keyframe and (cast.intent.key != 0 or key == 0)
    if winding or fighter.dash is not None:
        return "you are still casting"
    skill = fighter.skill_on(key)
    if skill.is_limited and hindrance(field, fighter, skill):
        return "you can't pay for it"
    return "" if is_open(field, fighter, skill) else "its condition isn't met"


def is_stunned(field: Field, fighter: Fighter) -> bool:
    return stat(field, fighter, STUNNED) > 0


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
    """The cast keeps the direction that it began with, however its caster has moved since."""
    cast = fighter.cast
    if cast is None:
        return
    if field.time >= cast.ends:
        fighter.cast = None
    if field.time == cast.keyframe:
        skill, intent = cast.skill, cast.intent
        if cast.cools:
            fighter.ready_at[intent.key] = field.time + skill.cooldown
        if field.events is not None:
            field.events.append(Fired(fighter.number, skill.id))
        site = Site(intent, fighter.x, fighter.y, fighter.dx, fighter.dy, None)
        target = field.fighters[intent.target]
        if not fighter.listens & USING:
            field.run_logic(skill.effect, fighter, target, skill.cause, site)
        elif (turned := begin_use(field, fighter, skill, target)) is not None:
            field.run_logic(skill.effect, fighter, field.fighters[turned.number], skill.cause, site)
            end_use(field, fighter, skill, turned)
