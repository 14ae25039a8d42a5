"""One tick of each way that an effect can move."""

from __future__ import annotations

from fracas.combat.status import NOBODY
from fracas.games.arena.rules.field import Field
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import bearing, direction, length, rotated
from fracas.games.arena.tables import Motion
from fracas.kernel.fixed import ONE, multiply
from fracas.kernel.native import i64


def move(field: Field, shot: Shot) -> None:
    """An inactive effect rests, unless it is carried by a unit."""
    shot.was_x, shot.was_y = shot.x, shot.y
    motion = shot.pattern.motion
    if motion in (Motion.ATTACHED, Motion.ORBITING):
        _follow(shot, field.fighters[shot.anchor], field.time - shot.born)
    elif motion is not Motion.STILL and shot.active:
        step = shot.pattern.step
        if (motion in (Motion.HOMING, Motion.RETURNING)) and shot.anchor != NOBODY:
            step = min(step, _steer(shot, field.fighters[shot.anchor]))
        _fly(field, shot, step)


def _follow(shot: Shot, anchor: Fighter, age: i64) -> None:
    pattern = shot.pattern
    if not anchor.alive:
        shot.ending = shot.ending or "destroyed"
        return
    dx, dy = shot.dx, shot.dy
    if pattern.motion is Motion.ORBITING:
        # 57.3 degrees make a radian.
        dx, dy = rotated(dx, dy, age * pattern.step * 573 // (10 * max(abs(pattern.offset), 1)) % 360)
    shot.x, shot.y = anchor.x + multiply(dx, pattern.offset), anchor.y + multiply(dy, pattern.offset)


def _steer(shot: Shot, anchor: Fighter) -> i64:
    """Returns how far it may go without overshooting. One that loses its quarry flies straight on."""
    pattern = shot.pattern
    if not anchor.alive or not anchor.shows_to(shot.side):
        shot.anchor = NOBODY
        if pattern.motion is Motion.RETURNING:
            shot.ending = shot.ending or "destroyed"
        return pattern.step
    off_x, off_y = anchor.x - shot.x, anchor.y - shot.y
    dx, dy = direction(off_x, off_y, shot.dx, shot.dy)
    if pattern.turn_step and multiply(dx, shot.dx) + multiply(dy, shot.dy) < bearing(pattern.turn_step)[0]:
        dx, dy = rotated(
            shot.dx, shot.dy, pattern.turn_step if shot.dx * dy >= shot.dy * dx else -pattern.turn_step
        )
        shot.dx, shot.dy = direction(dx, dy, ONE, 0)
        return pattern.step
    shot.dx, shot.dy = dx, dy
    return length(off_x, off_y)


def _fly(field: Field, shot: Shot, step: i64) -> None:
    if shot.reach and shot.travelled + step >= shot.reach:
        step, shot.arrived = shot.reach - shot.travelled, "arrived"
    shot.travelled += step
    x, y = shot.x + multiply(shot.dx, step), shot.y + multiply(shot.dy, step)
    shot.x, shot.y = field.terrain.within(x, y, 0)
    if shot.x != x or shot.y != y:
        shot.arrived = "blocked"
