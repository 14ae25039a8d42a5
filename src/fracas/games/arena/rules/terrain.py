"""A map, and walking on it. The browser repeats `walk`, to predict its own hero."""

from __future__ import annotations

from typing import final

from fracas.combat.rulebook import Rulebook
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import MISS, bearing, direction, meets_circle
from fracas.games.arena.tables import Map, Obstacle
from fracas.kernel.fixed import ONE, multiply
from fracas.kernel.native import i64


@final
class Pillar:
    """An obstacle, or with a `sign` of -1 its twin."""

    def __init__(self, obstacle: Obstacle, sign: i64) -> None:
        self.x = sign * obstacle.x
        self.y = sign * obstacle.y
        self.radius = obstacle.radius
        self.icon = obstacle.icon
        self.color = obstacle.color


@final
class Terrain:
    """`half_x` and `half_y` are half its width and height. Sides start `spawn` from the centre.

    `walls` are the solid effects that stand on it.
    """

    def __init__(self, map: Map, pillars: list[Pillar], walls: list[Shot]) -> None:
        self.map = map
        self.id = map.id
        self.half_x = map.width // 2
        self.half_y = map.height // 2
        self.spawn = map.spawn
        self.ring_delay = map.ring_delay
        self.ring_time = max(map.ring_time, 1)
        self.pillars = pillars
        self.walls = walls

    def walk(self, x: i64, y: i64, radius: i64, heading: i64, stride: i64) -> tuple[i64, i64]:
        dx, dy = bearing(heading)
        return self.slide(x, y, radius, dx, dy, stride)

    def slide(self, x: i64, y: i64, radius: i64, dx: i64, dy: i64, far: i64) -> tuple[i64, i64]:
        """In steps no longer than the body's radius, so that it can't pass through anything."""
        while far > 0:
            step = min(far, radius)
            x, y = self.settle(x + multiply(dx, step), y + multiply(dy, step), radius)
            far -= step
        return x, y

    def settle(self, x: i64, y: i64, radius: i64) -> tuple[i64, i64]:
        """Pushes a body out of each obstacle and wall in turn, and then inside the map."""
        for pillar in self.pillars:
            x, y = _out_of_circle(x, y, pillar.x, pillar.y, pillar.radius + radius)
        for wall in self.walls:
            x, y = _out_of_wall(x, y, wall, wall.pattern.radius + radius)
        return self.within(x, y, radius)

    def within(self, x: i64, y: i64, margin: i64) -> tuple[i64, i64]:
        most_x, most_y = self.half_x - margin, self.half_y - margin
        return min(max(x, -most_x), most_x), min(max(y, -most_y), most_y)

    def obstructs(self, x: i64, y: i64, move_x: i64, move_y: i64) -> i64:
        """The share of a move after which a point meets an obstacle or a wall, or MISS."""
        first: i64 = MISS
        for pillar in self.pillars:
            share = meets_circle(x - pillar.x, y - pillar.y, move_x, move_y, pillar.radius)
            if share != MISS and (first == MISS or share < first):
                first = share
        for wall in self.walls:
            share = wall.meets(x, y, x + move_x, y + move_y, 0)
            if share != MISS and (first == MISS or share < first):
                first = share
        return first


def pillars_of(book: Rulebook, map: Map) -> list[Pillar]:
    return [
        Pillar(each, sign)
        for each in book.naming(Obstacle, map)
        for sign in ([1, -1] if each.mirrored and (each.x or each.y) else [1])
    ]


def _out_of_circle(x: i64, y: i64, centre_x: i64, centre_y: i64, least: i64) -> tuple[i64, i64]:
    off_x, off_y = x - centre_x, y - centre_y
    if off_x * off_x + off_y * off_y >= least * least:
        return x, y
    dx, dy = direction(off_x, off_y, ONE, 0)
    return centre_x + multiply(dx, least), centre_y + multiply(dy, least)


def _out_of_wall(x: i64, y: i64, wall: Shot, least: i64) -> tuple[i64, i64]:
    """A box is left by its nearest face."""
    pattern, dx, dy = wall.pattern, wall.dx, wall.dy
    if not pattern.length and not pattern.width:
        return _out_of_circle(x, y, wall.x, wall.y, least)
    along = multiply(x - wall.x, dx) + multiply(y - wall.y, dy)
    across = multiply(y - wall.y, dx) - multiply(x - wall.x, dy)
    deep, wide = pattern.length // 2 + least - abs(along), pattern.width // 2 + least - abs(across)
    if deep <= 0 or wide <= 0:
        return x, y
    if deep <= wide:
        push = -deep if along < 0 else deep
        return x + multiply(dx, push), y + multiply(dy, push)
    push = -wide if across < 0 else wide
    return x - multiply(dy, push), y + multiply(dx, push)
