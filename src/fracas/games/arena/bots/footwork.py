"""Where a bot steps: it tries each way a third of a second ahead, and takes the least bad."""

from __future__ import annotations

from typing import Final, final

from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import MISS, bearing, length, meets_circle
from fracas.games.arena.rules.terrain import Terrain
from fracas.games.arena.tables import Motion, per_tick
from fracas.kernel.fixed import ONE, multiply
from fracas.kernel.native import i64

AHEAD: Final = 10
_WAYS: Final[list[i64]] = [STANDING, *range(0, 360, 30)]
_MARGIN: Final = 2500
# Costs are in metres of being out of place.
_HIT: Final = 6 * ONE
_NO_LINE: Final = 2 * ONE


@final
class Stance:
    """It wants to be `gap` from the point, and circles it one way or the other by the sign of `circling`."""

    def __init__(self, x: i64, y: i64, gap: i64, needs_line: bool, circling: i64) -> None:
        self.x = x
        self.y = y
        self.gap = gap
        self.needs_line = needs_line
        self.circling = circling


def best_heading(me: Fighter, terrain: Terrain, ring: i64, stance: Stance, threats: list[Shot]) -> i64:
    far = per_tick(me.hero.speed) * AHEAD
    best: i64 = STANDING
    least: i64 = 1 << 60
    for way in _WAYS:
        x, y = (me.x, me.y) if way == STANDING else terrain.walk(me.x, me.y, me.radius, way, far)
        cost = _misplacement(me, terrain, stance, x, y) + 4 * max(length(x, y) + 2 * ONE - ring, 0)
        if way != STANDING:
            dx, dy = bearing(way)
            across = dx * (stance.y - me.y) - dy * (stance.x - me.x)
            # Circling spoils a rival's aim, and gets it round an obstacle. Pushing at one is time lost.
            cost += far - length(x - me.x, y - me.y) - (ONE // 2 if across * stance.circling > 0 else 0)
        for shot in threats:
            if endangers(shot, me, x, y):
                cost += _HIT + max(shot.pattern.threat - length(x - shot.x, y - shot.y), 0)
        if cost < least:
            best, least = way, cost
    return best


def _misplacement(me: Fighter, terrain: Terrain, stance: Stance, x: i64, y: i64) -> i64:
    gap = length(stance.x - x, stance.y - y)
    cost = abs(gap - stance.gap) * (2 if gap > stance.gap else 1)
    if stance.needs_line and terrain.obstructs(x, y, stance.x - x, stance.y - y) != MISS:
        cost += _NO_LINE
    return cost + max(abs(x) + 2 * ONE - terrain.half_x, 0) + max(abs(y) + 2 * ONE - terrain.half_y, 0)


def endangers(shot: Shot, me: Fighter, x: i64, y: i64) -> bool:
    """Whether the effect would catch a fighter that walks to a point over the next AHEAD ticks."""
    pattern, reach = shot.pattern, shot.pattern.threat + me.radius + _MARGIN
    if (
        pattern.motion is Motion.STILL
        or pattern.motion is Motion.ATTACHED
        or pattern.motion is Motion.ORBITING
    ):
        return length(x - shot.x, y - shot.y) <= reach
    left = shot.reach - shot.travelled if shot.reach else 2 * AHEAD * pattern.step
    if pattern.motion is Motion.ARCING:
        return length(x - shot.x - multiply(shot.dx, left), y - shot.y - multiply(shot.dy, left)) <= reach
    first = min(left, AHEAD * pattern.step)
    move_x, move_y = multiply(shot.dx, first), multiply(shot.dy, first)
    if meets_circle(shot.x - me.x, shot.y - me.y, move_x - x + me.x, move_y - y + me.y, reach) != MISS:
        return True
    rest_x, rest_y = multiply(shot.dx, left - first), multiply(shot.dy, left - first)
    return meets_circle(shot.x + move_x - x, shot.y + move_y - y, rest_x, rest_y, reach) != MISS
