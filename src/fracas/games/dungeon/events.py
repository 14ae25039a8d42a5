"""What a run reports, beside the events that all combat shares. The hero is unit 0 and the enemy unit 1."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import (
    Blocked,
    Cause,
    Crit,
    Damaged,
    Died,
    Ended,
    Halted,
    Healed,
    Rolled,
    StatusChanged,
)
from fracas.games.dungeon.views import Answer, FoeView, ThrowView
from fracas.kernel.event import Event

Stock = Literal["max_hp", "armor", "xp", "supply", "currency"]
How = Literal["taken", "offered", "passed", "used", "dropped", "lost"]


@dataclass(frozen=True)
class Entered(Event):
    """A new area is dealt face down, and the hero stands at room 0. Both numbers count from 1."""

    type = "area"
    floor: int
    area: int


@dataclass(frozen=True)
class Revealed(Event):
    type = "reveal"
    at: int
    event: str


@dataclass(frozen=True)
class Moved(Event):
    type = "move"
    at: int


@dataclass(frozen=True)
class Cleared(Event):
    type = "cleared"
    at: int
    evaded: bool


@dataclass(frozen=True)
class Met(Event):
    """An enemy steps up, or a boss's next phase does."""

    type = "foe"
    foe: FoeView


@dataclass(frozen=True)
class Thrown(Event):
    """The dice as they lie once the debuffs' dice have acted. What those did to HP follows."""

    type = "throw"
    throw: ThrowView


@dataclass(frozen=True)
class Rerolled(Event):
    type = "reroll"
    die: int
    why: Literal["crit", "feat"]
    throw: ThrowView


@dataclass(frozen=True)
class Shifted(Event):
    """The event die is turned to `face`."""

    type = "shift"
    face: int


@dataclass(frozen=True)
class Resolved(Event):
    """An outcome comes true, or with None nothing happens. Its results follow."""

    type = "outcome"
    outcome: str | None


@dataclass(frozen=True)
class Struck(Event):
    """The hero attacks with the dice. Unless `total` is 0, damage follows."""

    type = "strike"
    total: float


@dataclass(frozen=True)
class Answered(Event):
    """The enemy's attack. After a hit or a pierce, damage follows, even if armour leaves none."""

    type = "answer"
    enemy: str
    answer: Answer


@dataclass(frozen=True)
class Used(Event):
    """A row of `skills`, `consumables`, `offers` or `wares` takes effect. Its results follow."""

    type = "use"
    table: str
    id: str


@dataclass(frozen=True)
class Sold(Event):
    type = "sale"
    ware: str


@dataclass(frozen=True)
class ResourceChanged(Event):
    """`value` is what the hero now has. HP has the damage and heal events instead."""

    type = "resource"
    resource: Stock
    change: int
    value: float
    cause: Cause


@dataclass(frozen=True)
class Levelled(Event):
    type = "level"
    level: int
    dice: int
    up: bool


@dataclass(frozen=True)
class BagChanged(Event):
    """`offered` means that there is no room for it. `bag` is what the hero now holds."""

    type = "bag"
    consumable: str
    how: How
    bag: list[str]


@dataclass(frozen=True)
class Refreshed(Event):
    type = "refresh"
    skill: str


DungeonEvent = (
    Entered
    | Revealed
    | Moved
    | Cleared
    | Met
    | Thrown
    | Rerolled
    | Shifted
    | Resolved
    | Struck
    | Answered
    | Used
    | Sold
    | ResourceChanged
    | Levelled
    | BagChanged
    | Refreshed
    | Rolled
    | Crit
    | Damaged
    | Healed
    | StatusChanged
    | Blocked
    | Died
    | Halted
    | Ended
)
