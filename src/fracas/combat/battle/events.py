"""What a battle reports, beside the combat layer's events."""

from fracas.combat.events import Cause, CombatEvent, RoundBegan
from fracas.kernel.event import Event, events_of
from fracas.kernel.records import Record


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


# Those of any battle. The rest need zones or intents.
TurnEvent = events_of(__name__) | RoundBegan | CombatEvent


class Summoned(Event, type="summon"):
    """A new unit of a `kind` is about to be moved into a zone. Its number is the next that was free."""

    unit: int
    side: int
    kind: str
    hp: float
    mp: float
    stats: dict[str, float]
    cause: Cause


class Moved(Event, type="move"):
    """A unit is now in a `slot` of a `zone`, from 0, or with None in no zone.

    In a zone that closes up, the others shift to fill its old place and to make room.
    """

    unit: int
    zone: str | None
    slot: int
    cause: Cause


class Revived(Event, type="revive"):
    unit: int
    hp: float
    cause: Cause


class Spot(Record):
    side: int
    zone: str


class CardMoved(Event, type="card"):
    """`card` is a skill's id, or None for a seat that can't see it.

    A card has no `source` if it is new or has just been played, and goes `to` nowhere while it is played.
    """

    card: str | None
    source: Spot | None
    to: Spot | None
    cause: Cause


class Shuffled(Event, type="shuffle"):
    side: int
    zone: str
    cause: Cause


class NoRoom(Event, type="full"):
    """A zone was full, so a move to it did not happen."""

    side: int
    zone: str
    cause: Cause


class WaveBegan(Event, type="wave"):
    """The second side's next group is about to be summoned. The one that began the battle is wave 1."""

    wave: int


class Intended(Event, type="intent"):
    """A unit shows the skill that it will use next, and at whom if that is aimed."""

    unit: int
    skill: str
    target: int | None


EVENTS = events_of(__name__) | RoundBegan | CombatEvent
