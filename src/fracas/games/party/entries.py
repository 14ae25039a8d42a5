"""The records of the Party codex: a pack's rows in words, in one language."""

from dataclasses import dataclass
from typing import Literal

from fracas.choreography.staging import Staging
from fracas.combat.tables import StatusEntry
from fracas.games.party.views import Stats


@dataclass(frozen=True)
class CharacterEntry:
    """`stats` are at level 1. `skills` has its own and its joint skills, without the basic ones."""

    id: str
    name: str
    role: str
    icon: str
    color: str
    stats: Stats
    skills: list[str]
    passives: list[str]


@dataclass(frozen=True)
class SkillEntry:
    """`text` is the effect, which mentions `statuses`. `notes` are short facts, such as the cost."""

    id: str
    name: str
    icon: str
    color: str
    targets: Literal["one", "row", "column", "all", "self", "ally", "allies"]
    mp: int
    cooldown: int
    level: int
    basic: bool
    casters: list[str]
    text: str
    notes: list[str]
    statuses: list[str]


@dataclass(frozen=True)
class BackdropEntry:
    id: str
    name: str
    scenery: Literal["yard", "meadow", "forest", "ruins", "hall", "peaks"]
    sky: str
    glow: str
    land: str


@dataclass(frozen=True)
class BattleEntry:
    """A formation is eight strings: "", "id" or "id@factor"."""

    id: str
    title: str
    backdrop: str
    party: list[str]
    enemy: list[str]


@dataclass(frozen=True)
class SkirmishFacts:
    first: list[str]
    second: list[str]
    level: int
    max_level: int
    max_factor: int


@dataclass(frozen=True)
class PartyCodex:
    """`story` has each spoken line by id. `damage` is the damage formula in words."""

    characters: list[CharacterEntry]
    skills: list[SkillEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    backdrops: list[BackdropEntry]
    battles: list[BattleEntry]
    story: dict[str, str]
    damage: str
    skirmish: SkirmishFacts
    staging: Staging
