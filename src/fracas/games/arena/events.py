"""What happens in Arena. Places are in metres."""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Blocked, Crit, Damaged, Died, Ended, Halted, Healed, Rolled, StatusChanged
from fracas.kernel.event import Event

Ending = Literal["spent", "arrived", "blocked", "expired", "destroyed"]


@dataclass(frozen=True)
class Picked(Event):
    type = "pick"
    seat: int
    hero: str


@dataclass(frozen=True)
class RoundBegan(Event):
    """The fighting starts. `round` counts from 1."""

    type = "round"
    round: int


@dataclass(frozen=True)
class RoundEnded(Event):
    type = "round_end"
    round: int
    winner: int | None


@dataclass(frozen=True)
class Began(Event):
    """A wind-up starts."""

    type = "cast"
    unit: int
    skill: str


@dataclass(frozen=True)
class Fired(Event):
    """A cast has reached its keyframe."""

    type = "keyframe"
    unit: int
    skill: str


@dataclass(frozen=True)
class Interrupted(Event):
    type = "interrupt"
    unit: int
    skill: str


@dataclass(frozen=True)
class Spawned(Event):
    """An effect has appeared or been activated. A brief one may never be in a view."""

    type = "spawn"
    serial: int
    effect: str
    owner: int
    x: float
    y: float
    dx: float
    dy: float


@dataclass(frozen=True)
class Struck(Event):
    """An effect has hit a unit, which is at `x`, `y`."""

    type = "hit"
    unit: int
    serial: int
    effect: str
    owner: int
    x: float
    y: float


@dataclass(frozen=True)
class Gone(Event):
    type = "gone"
    serial: int
    effect: str
    owner: int
    x: float
    y: float
    why: Ending


@dataclass(frozen=True)
class Staged(Event):
    """A key has become another skill."""

    type = "stage"
    unit: int
    key: int
    skill: str


@dataclass(frozen=True)
class Refreshed(Event):
    type = "refresh"
    unit: int
    key: int


@dataclass(frozen=True)
class Blinked(Event):
    """`x` and `y` are where it was."""

    type = "blink"
    unit: int
    x: float
    y: float


@dataclass(frozen=True)
class Vanished(Event):
    """A seat's hero has dropped out of its rivals' sight. `x` and `y` are where they last saw it."""

    type = "vanish"
    seat: int
    x: float
    y: float


@dataclass(frozen=True)
class Felled(Event):
    """Follows a death. `by` is the last rival to have hurt it lately."""

    type = "fell"
    unit: int
    by: int | None


@dataclass(frozen=True)
class Secret(Event):
    """An event about something hidden. `Match.visible` unwraps it for `side`, and drops it for all others."""

    type = "secret"
    side: int
    event: Event


ArenaEvent = (
    Picked
    | RoundBegan
    | RoundEnded
    | Began
    | Fired
    | Interrupted
    | Spawned
    | Struck
    | Gone
    | Staged
    | Refreshed
    | Blinked
    | Vanished
    | Felled
    | Damaged
    | Healed
    | StatusChanged
    | Blocked
    | Rolled
    | Crit
    | Died
    | Halted
    | Ended
)
