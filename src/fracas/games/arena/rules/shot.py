"""An effect on the field: a missile, a zone, a wall or an orb."""

from __future__ import annotations

from typing import Literal, final

from fracas.combat.status import NOBODY
from fracas.games.arena.events import Ending
from fracas.games.arena.rules.fighter import Intent, Length, Place, Slope, Time
from fracas.games.arena.rules.space import MISS, meets_box, meets_circle
from fracas.games.arena.tables import Pattern, Skill
from fracas.kernel.fixed import multiply
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Sparse, stateful
from fracas.kernel.state import Part


@stateful
@final
class Shot(Part):
    """`born` is when it appeared or was last activated. `anchor` is the unit that it follows or flies to.

    `struck` and `inside` have a bit for each unit, and `caught` the serials of the effects that it has hit.
    `ending` is why it is over, once it is. `arrived` is why its flight ends with this tick, if it does.
    `skill` is the one behind it, if a cell used that and no key did.
    """

    x: Place = 0
    y: Place = 0
    was_x: Place = 0
    was_y: Place = 0
    dx: Slope = 0
    dy: Slope = 0
    active: bool
    born: Time = 0
    travelled: Count = 0
    reach: Length = 0
    anchor: i64 = NOBODY
    hits: i64 = 0
    struck: i64 = 0
    inside: i64 = 0
    caught: list[Time]
    ending: Literal["", Ending] = ""
    skill: Sparse[Skill | None] = None

    def __init__(self, serial: i64, pattern: Pattern, owner: i64, side: i64, intent: Intent) -> None:
        self.serial = serial
        self.pattern = pattern
        self.owner = owner
        self.side = side
        self.intent = intent
        self.active = pattern.active
        self.caught = []
        self.arrived: Literal["", Ending] = ""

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
