"""One tick of a fighter: its statuses and stages run down, and it is knocked back, dashes or walks."""

from __future__ import annotations

from fracas.combat.hooks import trigger
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY
from fracas.combat.timing import wear
from fracas.games.arena.rules.casting import begin, interrupt, is_stunned
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import STANDING, Dash, Fighter
from fracas.games.arena.rules.space import bearing, direction, length
from fracas.games.arena.rules.stats import BY_SECOND, ON_SECOND, SHOVE, SPEED
from fracas.games.arena.tables import TICK_RATE, per_tick
from fracas.kernel.fixed import multiply
from fracas.kernel.native import i64


def play_body(field: Field, fighter: Fighter) -> None:
    fighter.was_x, fighter.was_y = fighter.x, fighter.y
    if field.time % TICK_RATE == 0 and fighter.alive:
        trigger(field, ON_SECOND, fighter, fighter)
    if not fighter.alive:
        return
    if is_stunned(field, fighter):
        interrupt(field, fighter)
        _land(field, fighter)
    _move(field, fighter)
    if fighter.held:
        wear(field, fighter, fighter.held, BY_SECOND, field.time, TICK_RATE)


def lapse_stages(field: Field, fighter: Fighter) -> None:
    for key in range(len(fighter.stages)):
        stage = fighter.stages[key]
        if stage is not None:
            gone = stage.mark != NOBODY and not field.fighters[stage.mark].alive
            if gone or field.time >= stage.until:
                fighter.stages[key] = None


def stride(field: Field, fighter: Fighter) -> i64:
    """How far it would walk in a tick."""
    if (field.phase is not Phase.FIGHT and field.phase is not Phase.AFTERMATH) or not fighter.alive:
        return 0
    if is_stunned(field, fighter) or is_carried(field, fighter):
        return 0
    speed = stat(field, fighter, SPEED, fighter.hero.speed)
    return per_tick(speed if fighter.cast is None else multiply(speed, fighter.cast.skill.footwork))


def is_carried(field: Field, fighter: Fighter) -> bool:
    return fighter.dash is not None or stat(field, fighter, SHOVE) != 0


def _move(field: Field, fighter: Fighter) -> None:
    terrain, shove = field.ground(), stat(field, fighter, SHOVE)
    if shove:
        _land(field, fighter)
        dx, dy = (fighter.shove_x, fighter.shove_y) if shove > 0 else (-fighter.shove_x, -fighter.shove_y)
        fighter.x, fighter.y = terrain.slide(
            fighter.x, fighter.y, fighter.radius, dx, dy, per_tick(abs(shove))
        )
    elif fighter.dash is not None:
        _dash(field, fighter, fighter.dash)
    elif fighter.heading != STANDING and (far := stride(field, fighter)):
        fighter.x, fighter.y = terrain.walk(fighter.x, fighter.y, fighter.radius, fighter.heading, far)
        if fighter.cast is None:
            fighter.dx, fighter.dy = bearing(fighter.heading)


def _dash(field: Field, fighter: Fighter, dash: Dash) -> None:
    """It leaps obstacles and walls.

    A chase that has lost sight of its quarry ends where that was last seen, in vain.
    """
    quarry = field.fighters[dash.intent.target]
    x, y = quarry.place_for(fighter.side) if dash.chases else (dash.intent.x, dash.intent.y)
    gap = length(x - fighter.x, y - fighter.y) - (fighter.radius + quarry.radius if dash.chases else 0)
    fighter.dx, fighter.dy = direction(x - fighter.x, y - fighter.y, fighter.dx, fighter.dy)
    step = min(max(gap, 0), dash.speed)
    fighter.x, fighter.y = fighter.x + multiply(fighter.dx, step), fighter.y + multiply(fighter.dy, step)
    if gap <= dash.speed or field.time >= dash.until:
        _land(field, fighter)
        reached = gap <= dash.speed and (not dash.chases or (quarry.alive and quarry.shows_to(fighter.side)))
        if reached and dash.then is not None:
            begin(field, fighter, dash.then, dash.intent, False)


def _land(field: Field, fighter: Fighter) -> None:
    if fighter.dash is not None:
        fighter.dash = None
        fighter.x, fighter.y = field.ground().settle(fighter.x, fighter.y, fighter.radius)
