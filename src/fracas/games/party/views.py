"""What a seat sees of a Party match, and what a player sees of the campaign.

Units are numbered across both formations in slot order. Slots 0 to 3 are a side's front row.
"""

from dataclasses import dataclass
from typing import Literal

from fracas.combat.events import Holding

Readiness = Literal["ready", "silenced", "cooling", "mp", "partners"]


@dataclass(frozen=True)
class Stats:
    hp: float
    mp: float
    attack: float
    defense: float
    speed: float


@dataclass(frozen=True)
class SkillView:
    """`wait` is the turns of cooldown left. "partners" means that the other casters can't join."""

    id: str
    state: Readiness
    wait: int


@dataclass(frozen=True)
class FighterView:
    """`real` is `base` with every buff. `due` is true until it has had this round's turn."""

    unit: int
    side: int
    slot: int
    character: str
    factor: float
    level: int
    hp: float
    max_hp: float
    mp: float
    max_mp: float
    shield: float
    alive: bool
    due: bool
    helpless: bool
    covered: bool
    base: Stats
    real: Stats
    statuses: list[Holding]
    skills: list[SkillView]


@dataclass(frozen=True)
class Aim:
    """A move open to the actor: the command `use SKILL TARGET`, or with no target `use SKILL`."""

    skill: int
    target: int | None
    area: list[int]
    partners: list[int]


@dataclass(frozen=True)
class Member:
    """A character outside a battle. Of the `level_span` XP to its next level it has `level_xp`.

    `level_span` is 0 at the highest level.
    """

    slot: int
    character: str
    factor: float
    level: int
    xp: int
    level_xp: int
    level_span: int
    stats: Stats
    skills: list[str]


@dataclass(frozen=True)
class Growth:
    before: Member
    after: Member


@dataclass(frozen=True)
class Reward:
    """What a won battle gives each of the party, the fallen included. It may be 0 XP."""

    xp: int
    party: list[Growth]


@dataclass(frozen=True)
class PartyView:
    """`battle` is None in a skirmish. `order` leaves out the fallen. `aims` are the seat's own."""

    battle: str | None
    backdrop: str
    round: int
    last_round: int
    fighters: list[FighterView]
    order: list[int]
    actor: int | None
    aims: list[Aim]
    reward: Reward | None


@dataclass(frozen=True)
class Encounter:
    """The next battle. `number` counts the story's battles from 1."""

    battle: str
    number: int
    xp: int
    party: list[Member]
    enemy: list[Member]


@dataclass(frozen=True)
class CampaignView:
    """At a "scene" line the commands are `next` and `skip`; at a "battle" line, start the match.

    `swap A B` exchanges two of the party's slots whenever there is an `encounter` ahead.
    """

    stage: Literal["scene", "battle", "finished"]
    line: str | None
    speaker: str | None
    backdrop: str
    encounter: Encounter | None
    battles: int
    begun: bool
    defeats: int
