"""What a Ships match reports, beside the combat layer's events."""

from dataclasses import dataclass

from fracas.combat.events import CombatEvent
from fracas.kernel.event import Event


@dataclass(frozen=True)
class Deployed(Event):
    """Both sides have finished shopping."""

    type = "deploy"
    fleets: list[list[str]]


@dataclass(frozen=True)
class RoundBegan(Event):
    """All of a side's orders are in, and what follows resolves them."""

    type = "round"
    round: int
    side: int


@dataclass(frozen=True)
class Rested(Event):
    type = "rest"
    unit: int


@dataclass(frozen=True)
class UpkeepBegan(Event):
    """What follows comes from statuses and passives. `stunned` lists the ships that sat the round out."""

    type = "upkeep"
    side: int
    stunned: list[int]


@dataclass(frozen=True)
class Dodged(Event):
    type = "dodge"
    unit: int
    attacker: int
    chance: float


@dataclass(frozen=True)
class Missed(Event):
    """An ability did nothing at all to or for `target`: a torpedo that failed its roll, say."""

    type = "miss"
    unit: int
    ability: str
    target: int


@dataclass(frozen=True)
class Disabled(Event):
    type = "disabled"
    unit: int
    ability: str


ShipsEvent = Deployed | RoundBegan | Rested | UpkeepBegan | Dodged | Missed | Disabled | CombatEvent
