"""What a Party match reports, beside the combat layer's events."""

from dataclasses import dataclass

from fracas.combat.events import Cause, CombatEvent
from fracas.kernel.event import Event


@dataclass(frozen=True)
class RoundBegan(Event):
    """What follows, up to the order, is the reckoning."""

    type = "round"
    round: int


@dataclass(frozen=True)
class OrderFixed(Event):
    type = "order"
    units: list[int]


@dataclass(frozen=True)
class TurnBegan(Event):
    """`skipped_by` is the status or passive that takes the turn away, if one does."""

    type = "turn"
    unit: int
    skipped_by: Cause | None


@dataclass(frozen=True)
class Shrugged(Event):
    """The unit is immune, so a skill does nothing to it."""

    type = "immune"
    unit: int
    by: Cause


@dataclass(frozen=True)
class MpChanged(Event):
    """A skill's cost has the `how` "cost"."""

    type = "mp"
    unit: int
    change: float
    mp: float
    cause: Cause


@dataclass(frozen=True)
class LimitsChanged(Event):
    """A status has changed a unit's maximum HP or MP. What was above a new maximum is lost."""

    type = "limits"
    unit: int
    hp: float
    max_hp: float
    mp: float
    max_mp: float


PartyEvent = RoundBegan | OrderFixed | TurnBegan | Shrugged | MpChanged | LimitsChanged | CombatEvent
