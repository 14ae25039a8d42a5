"""What happens in a match of Blocks. `unit` is a seat."""

from typing import Literal

from fracas.combat.events import Cause, SceneEvent
from fracas.kernel.event import Event, events_of

Outcome = Literal["landed", "queued", "blocked"]
Downfall = Literal["blocked", "locked", "pushed", "resigned"]


class Locked(Event, type="lock"):
    """The board's piece `number`, from 1, came to rest after a hard drop of `dropped` rows."""

    unit: int
    number: int
    kind: int
    x: int
    y: int
    turn: int
    dropped: int


class Cleared(Event, type="clear"):
    """`rows` count from 1 at the top of the visible rows. `level` is the one held before.

    `attack` is the three parts added up and changed by statuses, or 0 with nobody to attack.
    """

    unit: int
    rows: list[int]
    combo: int
    points: int
    level: int
    base: int
    level_bonus: int
    combo_bonus: int
    attack: int


class Cancelled(Event, type="cancel"):
    """An attack took `rows` off its maker's own queue."""

    unit: int
    rows: int


class Attacked(Event, type="attack"):
    """`combo` is the attacker's."""

    unit: int
    target: int
    rows: int
    combo: int
    outcome: Outcome


class Rose(Event, type="rise"):
    unit: int
    rows: int


class Swept(Event, type="sweep"):
    """Garbage rows were taken away. `rows` count as in a clear."""

    unit: int
    rows: list[int]


class Used(Event, type="use"):
    """A skill or an item. Its results follow."""

    unit: int
    cause: Cause


class Found(Event, type="found"):
    unit: int
    item: str


class Achieved(Event, type="achievement"):
    unit: int
    achievement: str


class ToppedOut(Event, type="out"):
    """A new piece was `blocked`, one `locked` wholly in the buffer, or garbage `pushed` a block out of it."""

    unit: int
    why: Downfall


EVENTS = events_of(__name__) | SceneEvent
