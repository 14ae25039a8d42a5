"""The records of the Ships codex: a pack's rows in words, in one language."""

from dataclasses import dataclass
from typing import Literal

from fracas.choreography.staging import Staging
from fracas.combat.tables import StatusEntry


@dataclass(frozen=True)
class ShipEntry:
    id: str
    name: str
    icon: str
    color: str
    cost: int
    boss: bool
    hp: str
    slots: int
    start: str
    abilities: list[str]
    passives: list[str]


@dataclass(frozen=True)
class AbilityEntry:
    """`text` is the effect, which mentions `statuses`. `notes` are short facts, such as the cooldown."""

    id: str
    name: str
    icon: str
    color: str
    phase: Literal["cannon", "attack", "support"]
    aims_at: Literal["enemy", "ally", "none"]
    targets: int
    text: str
    notes: list[str]
    statuses: list[str]


@dataclass(frozen=True)
class ModeFacts:
    """The numbers that mode set-up shows. Shares are fractions."""

    first_fleet: list[str]
    second_fleet: list[str]
    money: int
    min_money: int
    max_money: int
    max_fleet: int
    first_share: float
    boss_share: float
    rounds: int


@dataclass(frozen=True)
class ShipsCodex:
    ships: list[ShipEntry]
    abilities: list[AbilityEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    modes: ModeFacts
    staging: Staging
