"""The records of Dungeon's codex: a pack's rows in one language, once for each theme."""

from typing import Literal

from fracas.choreography.staging import Staging
from fracas.combat.codex import DescribedEntry, OwnRules
from fracas.games.dungeon.tables import Branch, EventType, Music, Scenery, Timing
from fracas.kernel.records import Record


class Face(DescribedEntry):
    """How a row looks and reads. `image` is a key of `staging.images`, drawn in place of the icon.

    `lore` is flavour, and may be empty. `text` is what the row does, written from its cells.
    """

    image: str | None
    lore: str


class Prop(Record):
    """A picture with no name."""

    icon: str
    color: str
    image: str | None


class CharacterEntry(Face):
    hp: int
    max_hp: int
    armor: int
    supply: int
    currency: int
    bag: list[str]
    skills: list[str]
    passives: list[str]


class SkillEntry(Face):
    """A skill with `picks` is sent with one of those consumables."""

    kind: Literal["combat", "explore"]
    picks: list[str]


class ConsumableEntry(Face):
    timing: Timing


class StatusFace(Face):
    """`faces` are those of the die that it adds, if it adds one."""

    harmful: bool
    faces: list[int]
    portrait: str | None


class FloorValues(Record):
    """With the floor's difficulty applied."""

    hp: int
    damage: int
    xp: int
    currency: int


class EnemyEntry(Face):
    """`floors` has an item for each floor, None where it has no values. `abilities` are passives."""

    floors: list[FloorValues | None]
    abilities: list[str]


class OutcomeEntry(Record):
    """`tone` says whether it helps, harms, does both or does nothing."""

    id: str
    check: Branch
    faces: list[int]
    text: str
    tone: Literal["good", "bad", "mixed", "none"]


class EventEntry(Face):
    """`enemies` has one for each phase. `price` buys +1 on a random event's die, unless it is None."""

    type: EventType
    enemies: list[str]
    outcomes: list[OutcomeEntry]
    offers: list[str]
    wares: list[str]
    price: int | None


class OfferEntry(Face):
    """`cost` is empty if it is free."""

    cost: str


class WareEntry(Face):
    price: int
    resale: int | None


class BackdropEntry(Record):
    scenery: Scenery
    sky: str
    glow: str
    land: str
    image: str | None


class FloorEntry(Record):
    """`boss` is an event."""

    id: str
    name: str
    lore: str
    areas: int
    boss: str
    backdrop: BackdropEntry


class ThemeEntry(Face):
    """`resources` are hp, max_hp, armor, xp, supply and currency. `types` are the eight event types.

    `terms` are the words floor, area, room, exit, consumable, feat and hunger, and `marks` the faces of
    hidden (a card's back) and exit. `props` are attack, character_die and event_die. `sentences` are those
    of the screens that the pack rewrites.
    """

    music: Music
    own: OwnRules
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


class LevelEntry(Record):
    xp: int
    dice: int


class RuleFacts(Record):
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


class DungeonCodex(Record):
    """The first theme is the default. Timelines are under TABLE.ID, for characters, skills, consumables
    and enemies.
    """

    themes: list[ThemeEntry]
    rules: RuleFacts
    staging: Staging
