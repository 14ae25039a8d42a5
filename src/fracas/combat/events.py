"""Events that any game built on the combat layer reports. `unit` is a unit's number in its scene."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fracas.kernel.event import Event


@dataclass(frozen=True)
class Cause:
    """The row that is acting and, if the game did more than the row says, `how`.

    Ships uses "splash", "reflect", "lifesteal" and "fade".
    """

    table: str
    id: str
    how: str | None = None


@dataclass(frozen=True)
class Holding:
    status: str
    stacks: float


@dataclass(frozen=True)
class Acted(Event):
    """A unit uses an ability, with any `partners` who cast it too. Its results follow."""

    type = "action"
    unit: int
    ability: str
    targets: list[int]
    partners: list[int]


@dataclass(frozen=True)
class Rolled(Event):
    """A `chance` in a cell was rolled."""

    type = "roll"
    unit: int
    chance: float
    passed: bool
    cause: Cause


@dataclass(frozen=True)
class Crit(Event):
    type = "crit"
    unit: int
    factor: float
    cause: Cause


@dataclass(frozen=True)
class Damaged(Event):
    """Of `amount`, `absorbed` came off a shield and `lost` off the HP. `hp` and `shield` are what is left."""

    type = "damage"
    unit: int
    attacker: int | None
    amount: float
    absorbed: float
    lost: float
    hp: float
    shield: float
    cause: Cause


@dataclass(frozen=True)
class Healed(Event):
    """`amount` is what was restored, so it is 0 for a unit at full HP."""

    type = "heal"
    unit: int
    amount: float
    hp: float
    cause: Cause


@dataclass(frozen=True)
class StatusChanged(Event):
    """`change` stacks were gained or lost. `statuses` and `shield` are what the unit now has."""

    type = "status"
    unit: int
    status: str
    change: float
    statuses: list[Holding]
    shield: float
    cause: Cause


@dataclass(frozen=True)
class Blocked(Event):
    """A status or passive, `by`, kept a status off."""

    type = "blocked"
    unit: int
    status: str
    by: Cause


@dataclass(frozen=True)
class Died(Event):
    type = "death"
    unit: int
    cause: Cause


Limit: TypeAlias = Literal["steps", "statuses", "amount"]

_CUTS = {
    "steps": "kept an action going past its limit of loop turns and triggers, so the rest were skipped; "
    "give the loop or chain an end",
    "statuses": "could not be applied, because a unit holds at most {most} statuses",
    "amount": "asked for more than the most, which is {most}",
}


@dataclass(frozen=True)
class Halted(Event):
    """A limit cut short what these `rows` were doing: an action's steps, a unit's statuses or an amount."""

    type = "halted"
    limit: Limit
    most: int
    rows: list[Cause]

    def sentence(self) -> str:
        rows = " and ".join(f"{row.table}.{row.id}" for row in self.rows)
        return f"{rows} {_CUTS[self.limit].format(most=self.most)}"


@dataclass(frozen=True)
class Ended(Event):
    type = "end"
    winner: int | None
    rounds: int


CombatEvent = Acted | Rolled | Crit | Damaged | Healed | StatusChanged | Blocked | Died | Halted | Ended
