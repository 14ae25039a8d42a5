"""What happens in Arena. Places are in metres."""

from typing import Literal

from fracas.combat.events import HitEvent, RoundBegan
from fracas.kernel.event import Event, events_of

Ending = Literal["spent", "arrived", "blocked", "expired", "destroyed"]


class Picked(Event, type="pick"):
    seat: int
    hero: str


class RoundEnded(Event, type="round_end"):
    round: int
    winner: int | None


class Began(Event, type="cast"):
    """A wind-up starts."""

    unit: int
    skill: str


class Fired(Event, type="keyframe"):
    """A cast has reached its keyframe."""

    unit: int
    skill: str


class Interrupted(Event, type="interrupt"):
    unit: int
    skill: str


class Spawned(Event, type="spawn"):
    """An effect has appeared or been activated. A brief one may never be in a view."""

    serial: int
    effect: str
    owner: int
    x: float
    y: float
    dx: float
    dy: float


class Struck(Event, type="hit"):
    """An effect has hit a unit, which is at `x`, `y`."""

    unit: int
    serial: int
    effect: str
    owner: int
    x: float
    y: float


class Gone(Event, type="gone"):
    serial: int
    effect: str
    owner: int
    x: float
    y: float
    why: Ending


class Staged(Event, type="stage"):
    """A key has become another skill."""

    unit: int
    key: int
    skill: str


class Refreshed(Event, type="refresh"):
    unit: int
    key: int


class Blinked(Event, type="blink"):
    """`x` and `y` are where it was."""

    unit: int
    x: float
    y: float


class Vanished(Event, type="vanish"):
    """A seat's hero has dropped out of its rivals' sight. `x` and `y` are where they last saw it."""

    seat: int
    x: float
    y: float


class Felled(Event, type="fell"):
    """Follows a death. `by` is the last rival to have hurt it lately."""

    unit: int
    by: int | None


EVENTS = events_of(__name__) | RoundBegan | HitEvent


class Secret(Event, type="secret"):
    """An event about something hidden. `Match.visible` unwraps it for `side`, and drops it for all others."""

    side: int
    event: Event
