"""A map, and walking on it. The browser repeats `walk`, to predict its own hero."""

from __future__ import annotations

from typing import final

from fracas.combat.rulebook import Rulebook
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
    """`half_x` and `half_y` are half its width and height. Sides start `spawn` from the centre."""

    def __init__(self, book: Rulebook, map: Map) -> None:
        self.id = map.id
        self.half_x = map.width // 2
        self.half_y = map.height // 2
        self.spawn = map.spawn
        self.ring_delay = map.ring_delay
        self.ring_time = max(map.ring_time, 1)
        self.pillars = [
            Pillar(each, sign)
            for each in book.naming(Obstacle, map)
            for sign in ([1, -1] if each.mirrored and (each.x or each.y) else [1])
        ]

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
        """Pushes a body out of each obstacle in turn, and then inside the walls."""
        for pillar in self.pillars:
            off_x, off_y, least = x - pillar.x, y - pillar.y, pillar.radius + radius
            if off_x * off_x + off_y * off_y < least * least:
                dx, dy = direction(off_x, off_y, ONE, 0)
                x, y = pillar.x + multiply(dx, least), pillar.y + multiply(dy, least)
        return self.within(x, y, radius)

    def within(self, x: i64, y: i64, margin: i64) -> tuple[i64, i64]:
        most_x, most_y = self.half_x - margin, self.half_y - margin
        return min(max(x, -most_x), most_x), min(max(y, -most_y), most_y)

    def obstructs(self, x: i64, y: i64, move_x: i64, move_y: i64) -> i64:
        """The share of a move after which a point meets an obstacle, or MISS."""
        first: i64 = MISS
        for pillar in self.pillars:
            share = meets_circle(x - pillar.x, y - pillar.y, move_x, move_y, pillar.radius)
            if share != MISS and (first == MISS or share < first):
                first = share
        return first
