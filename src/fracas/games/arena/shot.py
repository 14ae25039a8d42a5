"""An effect on the field: a missile, a zone, a wall or an orb."""

from __future__ import annotations

from typing import final

from fracas.games.arena.fighter import Intent
from fracas.games.arena.rows import NOBODY, Pattern
from fracas.games.arena.space import MISS, meets_box, meets_circle
from fracas.kernel.fixed import multiply
from fracas.kernel.native import i64


@final
class Shot:
    """`born` is when it appeared or was last activated. `anchor` is the unit that it follows or flies to.

    `struck` and `inside` have a bit for each unit, and `caught` the serials of the effects that it has hit.
    `ending` is why it is over, once it is. `arrived` is why its flight ends with this tick, if it does.
    """

    def __init__(self, serial: i64, pattern: Pattern, owner: i64, side: i64, intent: Intent) -> None:
        self.serial = serial
        self.pattern = pattern
        self.owner = owner
        self.side = side
        self.intent = intent
        self.x: i64 = 0
        self.y: i64 = 0
        self.was_x: i64 = 0
        self.was_y: i64 = 0
        self.dx: i64 = 0
        self.dy: i64 = 0
        self.active = pattern.active
        self.born: i64 = 0
        self.travelled: i64 = 0
        self.reach: i64 = 0
        self.anchor: i64 = NOBODY
        self.hits: i64 = 0
        self.struck: i64 = 0
        self.inside: i64 = 0
        self.caught: list[i64] = []
        self.ending = ""
        self.arrived = ""

    def meets(self, was_x: i64, was_y: i64, x: i64, y: i64, radius: i64) -> i64:
        """The share of this tick after which a moving circle first touches it, or MISS."""
        off_x, off_y = was_x - self.was_x, was_y - self.was_y
        return self._meets(off_x, off_y, x - self.x - off_x, y - self.y - off_y, radius)

    def crosses(self, other: Shot) -> i64:
        """The same for another effect. Of two boxes, one must reach the round middle of the other."""
        share = self.meets(other.was_x, other.was_y, other.x, other.y, other.pattern.radius)
        if not other.pattern.length and not other.pattern.width:
            return share
        back = other.meets(self.was_x, self.was_y, self.x, self.y, self.pattern.radius)
        return share if back == MISS else back if share == MISS else min(share, back)

    def holds(self, x: i64, y: i64, radius: i64) -> bool:
        return self._meets(x - self.x, y - self.y, 0, 0, radius) == 0

    def _meets(self, x: i64, y: i64, move_x: i64, move_y: i64, radius: i64) -> i64:
        pattern, dx, dy = self.pattern, self.dx, self.dy
        radius += pattern.radius
        if not pattern.length and not pattern.width:
            return meets_circle(x, y, move_x, move_y, radius)
        return meets_box(
            multiply(x, dx) + multiply(y, dy),
            multiply(y, dx) - multiply(x, dy),
            multiply(move_x, dx) + multiply(move_y, dy),
            multiply(move_y, dx) - multiply(move_x, dy),
            pattern.length // 2 + radius,
            pattern.width // 2 + radius,
        )

    def clone(self) -> Shot:
        copy = Shot(self.serial, self.pattern, self.owner, self.side, self.intent)
        copy.x, copy.y, copy.was_x, copy.was_y = self.x, self.y, self.was_x, self.was_y
        copy.dx, copy.dy, copy.active, copy.born = self.dx, self.dy, self.active, self.born
        copy.travelled, copy.reach, copy.anchor = self.travelled, self.reach, self.anchor
        copy.hits, copy.struck, copy.inside, copy.caught = (
            self.hits,
            self.struck,
            self.inside,
            self.caught.copy(),
        )
        copy.ending = self.ending
        return copy
