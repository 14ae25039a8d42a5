"""What the browser's player is sent. Times are seconds; a record's fields are its table's columns."""

from dataclasses import dataclass
from typing import Literal

Who = Literal["casters", "leader", "partners", "targets"]
Ease = Literal["linear", "in", "out", "smooth", "back", "bounce"]
Base = Literal[
    "home",
    "target",
    "column",
    "row",
    "centre",
    "behind_us",
    "behind_enemy",
    "enemy_centre",
    "our_centre",
    "caster",
]
LookShape = Literal[
    "none", "orb", "dart", "ball", "crescent", "arrow", "shard", "icon", "wave", "beam", "bolt", "chain",
    "pillar", "dome", "slash", "vortex", "spikes", "sigil", "rays", "veil",
]  # fmt: skip
ParticleShape = Literal["glow", "spark", "smoke", "drop", "cross", "shard", "leaf", "star", "bubble", "icon"]


@dataclass(frozen=True)
class TimelineStep:
    """`name` is the act, look or image. An effect with no `move` is `at` an anchor, or else on its card."""

    table: Literal["cardMove", "effect"]
    id: str
    name: str | None
    start: float
    keyframe: float
    end: float
    move: list[str] | None
    at: str | None
    who: Who
    each: bool
    spread: float
    ease: Ease
    hit: bool
    sound: str | None
    color: str | None
    scale: float
    frames: list[int] | None


@dataclass(frozen=True)
class Timeline:
    """The steps are in order of start."""

    duration: float
    steps: list[TimelineStep]


@dataclass(frozen=True)
class Anchor:
    base: Base
    across: float
    forward: float
    up: float


@dataclass(frozen=True)
class Look:
    shape: LookShape
    icon: str | None
    color: str | None
    size: float
    grow: float
    count: int
    scatter: float
    arc: float
    weave: float
    spin: float
    flap: float
    facing: float | None
    tail: float
    trail: list[str]
    burst: list[str]
    flash: float
    ring: float
    shake: float
    sound: str | None
    impact: str | None
    life: float


@dataclass(frozen=True)
class Particles:
    shape: ParticleShape
    icon: str | None
    color: str | None
    count: int
    size: float
    speed: float
    life: float
    gravity: float
    radius: float
    inward: bool


@dataclass(frozen=True)
class Act:
    forward: list[float]
    across: list[float]
    up: list[float]
    tilt: list[float]
    scale: list[float]
    flash: list[float]
    glow: list[float]
    opacity: list[float]
    period: float | None


@dataclass(frozen=True)
class Portrait:
    """An image of the staging's, with its size in pixels. A sprite sheet's frames repeat."""

    image: str
    width: int
    height: int
    columns: int
    rows: int
