"""What a Party match reports, beside the combat layer's events."""

from fracas.combat.events import Cause, CombatEvent, RoundBegan
from fracas.kernel.event import Event, events_of


class OrderFixed(Event, type="order"):
    units: list[int]


class TurnBegan(Event, type="turn"):
    """`skipped_by` is the status or passive that takes the turn away, if one does."""

    unit: int
    skipped_by: Cause | None


class Shrugged(Event, type="immune"):
    """The unit is immune, so a skill does nothing to it."""

    unit: int
    by: Cause


class MpChanged(Event, type="mp"):
    """A skill's cost has the `how` "cost"."""

    unit: int
    change: float
    mp: float
    cause: Cause


class LimitsChanged(Event, type="limits"):
    """A status has changed a unit's maximum HP or MP. What was above a new maximum is lost."""

    unit: int
    hp: float
    max_hp: float
    mp: float
    max_mp: float


EVENTS = events_of(__name__) | RoundBegan | CombatEvent
