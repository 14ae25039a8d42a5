"""The codex's records: a pack's rows in one language, once for each theme."""

from dataclasses import dataclass
from typing import Literal

from fracas.choreography.staging import Staging
from fracas.games.dungeon.views import Branch

EventType = Literal[
    "event_combat",
    "event_boss",
    "event_check_reward",
    "event_check_risk",
    "event_random",
    "event_convert",
    "event_shop",
    "event_rest",
]
Scenery = Literal["crypt", "cavern", "forge", "sanctum", "dock", "garden", "reactor", "bridge"]
Music = Literal["dirge", "pulse"]
Timing = Literal["combat", "any", "check"]


@dataclass(frozen=True)
class Face:
    """How a row looks and reads. `image` is a key of `staging.images`, drawn in place of the icon.

    `lore` is flavour, and may be empty. `text` is what the row does, written from its cells.
    """

    id: str
    name: str
    icon: str
    color: str
    image: str | None
    lore: str
    text: str


@dataclass(frozen=True)
class Prop:
    """A picture with no name."""

    icon: str
    color: str
    image: str | None


@dataclass(frozen=True)
class CharacterEntry(Face):
    hp: int
    max_hp: int
    armor: int
    supply: int
    currency: int
    bag: list[str]
    skills: list[str]
    passives: list[str]


@dataclass(frozen=True)
class SkillEntry(Face):
    """A skill with `picks` is sent with one of those consumables."""

    kind: Literal["combat", "explore"]
    picks: list[str]


@dataclass(frozen=True)
class ConsumableEntry(Face):
    timing: Timing


@dataclass(frozen=True)
class StatusFace(Face):
    """`faces` are those of the die that it adds, if it adds one."""

    harmful: bool
    faces: list[int]


@dataclass(frozen=True)
class EnemyValues:
    """With the floor's difficulty applied."""

    hp: int
    damage: int
    xp: int
    currency: int


@dataclass(frozen=True)
class EnemyEntry(Face):
    """`floors` has an item for each floor, None where it has no values. `abilities` are passives."""

    floors: list[EnemyValues | None]
    abilities: list[str]


@dataclass(frozen=True)
class OutcomeEntry:
    """`tone` says whether it helps, harms, does both or does nothing."""

    id: str
    check: Branch
    faces: list[int]
    text: str
    tone: Literal["good", "bad", "mixed", "none"]


@dataclass(frozen=True)
class EventEntry(Face):
    """`enemies` has one for each phase. `price` buys +1 on a random event's die, unless it is None."""

    type: EventType
    enemies: list[str]
    outcomes: list[OutcomeEntry]
    offers: list[str]
    wares: list[str]
    price: int | None


@dataclass(frozen=True)
class OfferEntry(Face):
    """`cost` is empty if it is free."""

    cost: str


@dataclass(frozen=True)
class WareEntry(Face):
    price: int
    resale: int | None


@dataclass(frozen=True)
class BackdropEntry:
    scenery: Scenery
    sky: str
    glow: str
    land: str
    image: str | None


@dataclass(frozen=True)
class FloorEntry:
    """`boss` is an event."""

    id: str
    name: str
    lore: str
    areas: int
    boss: str
    backdrop: BackdropEntry


@dataclass(frozen=True)
class ThemeEntry(Face):
    """`resources` are hp, max_hp, armor, xp, supply and currency. `types` are the eight event types.

    `terms` are the words floor, area, room, exit, consumable, feat and hunger, and `marks` the faces of
    hidden (a card's back) and exit. `props` are attack, character_die and event_die. `sentences` are those
    of the screens that the pack rewrites.
    """

    music: Music
    terms: dict[str, str]
    sentences: dict[str, str]
    props: dict[str, Prop]
    marks: list[Face]
    resources: list[Face]
    types: list[Face]
    floors: list[FloorEntry]
    characters: list[CharacterEntry]
    skills: list[SkillEntry]
    consumables: list[ConsumableEntry]
    statuses: list[StatusFace]
    passives: list[Face]
    enemies: list[EnemyEntry]
    events: list[EventEntry]
    offers: list[OfferEntry]
    wares: list[WareEntry]


@dataclass(frozen=True)
class LevelEntry:
    xp: int
    dice: int


@dataclass(frozen=True)
class RuleFacts:
    """The pack's numbers, for the rules page. They are named as in the settings table."""

    levels: list[LevelEntry]
    character_die: list[int]
    event_die: list[int]
    misses_to: int
    passes_from: int
    crits_from: int
    enemy_misses_to: int
    enemy_pierces_from: int
    feat_xp: int
    feat_hp: int
    upkeep: int
    hunger: int
    shortfall: int
    bag: int
    max_armor: int
    max_supply: int
    overflow: float


@dataclass(frozen=True)
class DungeonCodex:
    """The first theme is the default. Timelines are under TABLE.ID, for characters, skills, consumables
    and enemies.
    """

    themes: list[ThemeEntry]
    rules: RuleFacts
    staging: Staging
