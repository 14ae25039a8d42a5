"""What happens in a match of Blocks. `unit` is a seat."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Blocked, Cause, Ended, Halted, Rolled, StatusChanged
from fracas.kernel.event import Event

Downfall = Literal["blocked", "locked", "pushed", "resigned"]


@dataclass(frozen=True)
class Locked(Event):
    """The board's piece `number`, from 1, came to rest after a hard drop of `dropped` rows."""

    type = "lock"
    unit: int
    number: int
    kind: int
    x: int
    y: int
    turn: int
    dropped: int


@dataclass(frozen=True)
class Cleared(Event):
    """`rows` count from 1 at the top of the visible rows. `level` is the one held before.

    `attack` is the three parts added up and changed by statuses, or 0 with nobody to attack.
    """

    type = "clear"
    unit: int
    rows: list[int]
    combo: int
    points: int
    level: int
    base: int
    level_bonus: int
    combo_bonus: int
    attack: int


@dataclass(frozen=True)
class Cancelled(Event):
    """An attack took `rows` off its maker's own queue."""

    type = "cancel"
    unit: int
    rows: int


@dataclass(frozen=True)
class Attacked(Event):
    """`combo` is the attacker's."""

    type = "attack"
    unit: int
    target: int
    rows: int
    combo: int
    outcome: Literal["landed", "queued", "blocked"]


@dataclass(frozen=True)
class Rose(Event):
    type = "rise"
    unit: int
    rows: int


@dataclass(frozen=True)
class Swept(Event):
    """Garbage rows were taken away. `rows` count as in a clear."""

    type = "sweep"
    unit: int
    rows: list[int]


@dataclass(frozen=True)
class Used(Event):
    """A skill or an item. Its results follow."""

    type = "use"
    unit: int
    cause: Cause


@dataclass(frozen=True)
class Found(Event):
    type = "found"
    unit: int
    item: str


@dataclass(frozen=True)
class Achieved(Event):
    type = "achievement"
    unit: int
    achievement: str


@dataclass(frozen=True)
class ToppedOut(Event):
    """A new piece was `blocked`, one `locked` wholly in the buffer, or garbage `pushed` a block out of it."""

    type = "out"
    unit: int
    why: Downfall


BlocksEvent = (
    Locked
    | Cleared
    | Cancelled
    | Attacked
    | Rose
    | Swept
    | Used
    | Found
    | Achieved
    | ToppedOut
    | StatusChanged
    | Blocked
    | Rolled
    | Halted
    | Ended
)
