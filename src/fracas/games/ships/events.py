"""What a Ships match reports, beside the combat layer's events."""

from fracas.combat.events import CombatEvent
from fracas.kernel.event import Event, events_of


class Deployed(Event, type="deploy"):
    """Both sides have finished shopping."""

    fleets: list[list[str]]


class RoundBegan(Event, type="round"):
    """All of a side's orders are in, and what follows resolves them."""

    round: int
    side: int


class Rested(Event, type="rest"):
    unit: int


class UpkeepBegan(Event, type="upkeep"):
    """What follows comes from statuses and passives. `stunned` lists the ships that sat the round out."""

    side: int
    stunned: list[int]


class Dodged(Event, type="dodge"):
    unit: int
    attacker: int
    chance: float


class Missed(Event, type="miss"):
    """An ability did nothing at all to or for `target`: a torpedo that failed its roll, say."""

    unit: int
    ability: str
    target: int


class Disabled(Event, type="disabled"):
    unit: int
    ability: str


EVENTS = events_of(__name__) | CombatEvent
