"""How effects come onto the field, and the caps that stop a pack from making them without end."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Cause
from fracas.combat.status import NOBODY
from fracas.games.arena.events import Spawned
from fracas.games.arena.rules.field import Field, Site
from fracas.games.arena.rules.fighter import Fighter, Intent
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import direction, length, rotated
from fracas.games.arena.tables import ENEMIES, Motion, Pattern, Start
from fracas.kernel.errors import Runaway
from fracas.kernel.fixed import multiply, to_number
from fracas.kernel.native import i64

MOST_EFFECTS: Final = 5000
MOST_GENERATIONS: Final = 50


def passed_on(intent: Intent, target: Fighter, cause: Cause) -> Intent:
    if intent.generation >= MOST_GENERATIONS:
        raise _runaway(cause, f"is link {MOST_GENERATIONS + 1} in a chain of effects that set each other off")
    return intent.passed_on(target.number)


def spawn(field: Field, pattern: Pattern, owner: Fighter, target: Fighter, site: Site, degrees: i64) -> None:
    """`degrees` turns it from the way that the site faces."""
    if len(field.shots) >= MOST_EFFECTS:
        raise _runaway(pattern.cause, f"would be more than {MOST_EFFECTS} effects on the field at once")
    field.serial += 1
    shot = Shot(
        field.serial, pattern, owner.number, owner.side, passed_on(site.intent, target, pattern.cause)
    )
    shot.skill = site.skill
    shot.dx, shot.dy = rotated(site.dx, site.dy, degrees)
    x, y = _start(pattern, owner, target, site)
    shot.x = shot.was_x = x + multiply(shot.dx, pattern.offset)
    shot.y = shot.was_y = y + multiply(shot.dy, pattern.offset)
    if pattern.spares and site.shot is not None:
        shot.struck = site.shot.struck
    _make_room(field, pattern, owner)
    field.shots.append(shot)
    _launch(field, shot, target)


def activate(field: Field, shot: Shot, target: Fighter, site: Site) -> None:
    """It sets off towards the site's aim, free to hit everyone afresh."""
    shot.intent = passed_on(site.intent, target, shot.pattern.cause)
    shot.skill = site.skill
    shot.dx, shot.dy = direction(site.intent.x - shot.x, site.intent.y - shot.y, site.dx, site.dy)
    shot.active, shot.hits, shot.struck, shot.caught = True, 0, 0, []
    _launch(field, shot, target)


def owned(field: Field, pattern: Pattern, owner: i64) -> list[Shot]:
    return [
        each for each in field.shots if each.pattern is pattern and each.owner == owner and not each.ending
    ]


def _start(pattern: Pattern, owner: Fighter, target: Fighter, site: Site) -> tuple[i64, i64]:
    if pattern.start is Start.CASTER:
        return owner.x, owner.y
    if pattern.start is Start.TARGET:
        return target.x, target.y
    return (site.intent.x, site.intent.y) if pattern.start is Start.AIM else (site.x, site.y)


def _make_room(field: Field, pattern: Pattern, owner: Fighter) -> None:
    if pattern.most:
        others = owned(field, pattern, owner.number)
        if len(others) >= pattern.most:
            others[0].ending = "destroyed"


def _launch(field: Field, shot: Shot, target: Fighter) -> None:
    pattern, motion = shot.pattern, shot.pattern.motion
    shot.born, shot.travelled, shot.reach = field.time, 0, pattern.range
    if motion is Motion.ARCING:
        far = max(length(shot.intent.x - shot.x, shot.intent.y - shot.y), 1)
        shot.reach = min(far, pattern.range) if pattern.range else far
    elif motion is Motion.HOMING:
        shot.anchor = _quarry(field, shot, target)
    elif motion is Motion.RETURNING:
        shot.anchor = shot.owner
    elif motion in (Motion.ATTACHED, Motion.ORBITING):
        shot.anchor = target.number if pattern.start is Start.TARGET else shot.owner
    elif pattern.solid and shot.active:
        _push_aside(field, shot)
    if field.events is not None:
        x, y, dx, dy = to_number(shot.x), to_number(shot.y), to_number(shot.dx), to_number(shot.dy)
        field.events.append(Spawned(shot.serial, pattern.id, shot.owner, x, y, dx, dy))
        field.keep_secret(shot)


def _push_aside(field: Field, wall: Shot) -> None:
    """Whoever is dashing is left to land."""
    ground = field.ground()
    for each in field.fighters:
        if each.alive and each.dash is None and wall.holds(each.x, each.y, each.radius):
            each.x, each.y = ground.settle(each.x, each.y, each.radius)


def _quarry(field: Field, shot: Shot, target: Fighter) -> i64:
    """The logic's target if it is fair game.

    Otherwise the rival nearest the aim, or after a hit nearest here.
    """
    wants_rival = shot.pattern.targets & ENEMIES != 0
    if target.alive and (target.side != shot.side) == wants_rival and not shot.struck >> target.number & 1:
        return target.number
    x, y = (shot.x, shot.y) if shot.struck else (shot.intent.x, shot.intent.y)
    rival = field.nearest_rival(shot.side, x, y, shot.struck)
    return NOBODY if rival is None else rival.number


def _runaway(cause: Cause, problem: str) -> Runaway:
    return Runaway(
        f'{cause.table}, row "{cause.id}": this {problem}; end the chain, as in if(generation < 3, ...)'
    )
