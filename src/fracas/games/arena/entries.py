"""The codex of Arena: what its screen is told about a pack. Lengths are in metres, and times in seconds."""

from dataclasses import dataclass
from typing import Literal

from fracas.choreography.staging import Staging
from fracas.combat.entries import Entry
from fracas.combat.tables import StatusEntry

Motion = Literal["still", "straight", "homing", "returning", "arcing", "orbiting", "attached"]
Start = Literal["here", "caster", "target", "aim"]
Target = Literal["enemies", "allies", "owner", "effects"]
Role = Literal["attack", "control", "heal", "boost", "stealth", "block", "movement", "setup"]


@dataclass(frozen=True)
class Indicator:
    """What to draw while aiming, worked out from the rows.

    line: `count` paths of `radius`, fanned over `spread` degrees and `reach` long. spot: a circle of `radius`
    at the aim, which is within `reach`. around: a circle of `radius` on the caster. bar: the box of `effect`,
    at its offset. hurl: a path from each resting `effect`. none: it needs no aim.
    """

    shape: Literal["line", "spot", "around", "bar", "hurl", "none"]
    reach: float
    radius: float
    count: int
    spread: float
    effect: str | None


@dataclass(frozen=True)
class SkillEntry(Entry):
    """`text` is its blurb, if it has one. `rules` are written from its rows, and those that they lead to."""

    rules: list[str]
    roles: list[Role]
    cooldown: float
    keyframe: float
    time: float
    footwork: float
    range: float
    indicator: Indicator
    act: str | None
    look: str | None


@dataclass(frozen=True)
class HeroEntry(Entry):
    """`skills` begin with the basic attack. `image` is a path in the staging's images."""

    title: str
    playable: bool
    image: str | None
    hp: float
    speed: float
    radius: float
    skills: list[str]


@dataclass(frozen=True)
class EffectEntry:
    """With a `length` or a `width` its hitbox is a box that much larger than its circle, along and across.

    `blast` is the radius of what it leaves where it ends. A `zone` acts on whoever is inside. `harmful` is
    whether it, or what it leaves, threatens enemies. `color` is that of the first skill to lead to it, unless
    it has one.
    """

    id: str
    name: str
    motion: Motion
    radius: float
    length: float
    width: float
    offset: float
    speed: float
    lifetime: float
    blast: float
    missile: bool
    zone: bool
    harmful: bool
    look: str | None
    color: str


@dataclass(frozen=True)
class Obstacle:
    x: float
    y: float
    radius: float
    icon: str
    color: str


@dataclass(frozen=True)
class MapEntry(Entry):
    """`color` is its ground's. The ring starts to shrink `ring_delay` into a round."""

    width: float
    height: float
    ring_delay: float
    obstacles: list[Obstacle]


@dataclass(frozen=True)
class ArenaCodex:
    """`round_time` is the longest that a round's fighting lasts. `staging` has no timelines."""

    heroes: list[HeroEntry]
    skills: list[SkillEntry]
    effects: list[EffectEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    maps: list[MapEntry]
    round_time: float
    wins: int
    staging: Staging
