"""The tables of a Dungeon pack."""

from __future__ import annotations

from enum import Enum
from typing import Any, Final, Literal, NamedTuple, final, get_args

from fracas.choreography import schema as choreography
from fracas.combat.actions import COST, Action
from fracas.combat.columns import (
    COLOR,
    EFFECT,
    IMAGE,
    Choice,
    Code,
    column,
    distinct,
    icon,
    needed,
    stock,
    table,
)
from fracas.combat.events import Cause
from fracas.combat.kinds import UnitKind
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Effect
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import COUNTING, Held, Passive, Status, passives_column
from fracas.games.dungeon.kinds import ByFloor
from fracas.kernel.fixed import ONE, multiply, whole
from fracas.kernel.native import i64
from fracas.kernel.numbering import Numbering
from fracas.kernel.records import Json
from fracas.packs import kinds
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color, ListOf, OneOf, Ref, Whole
from fracas.packs.media_paths import Image

MOST_DICE: Final = 12
NOT_SOLD: Final = -1
RESOURCES: Final = ("hp", "max_hp", "armor", "xp", "supply", "currency")

SKILL_KINDS: Final = Numbering()
COMBAT_SKILL: Final = SKILL_KINDS.add("combat")
EXPLORE_SKILL: Final = SKILL_KINDS.add("explore")

Branch = Literal["passed", "failed", "always"]
Deed = Literal["runs", "wins", "kills", "bosses", "floor", "xp", "currency"]
Scenery = Literal["crypt", "cavern", "forge", "sanctum", "dock", "garden", "reactor", "bridge"]
Music = Literal["dirge", "pulse"]
Timing = Literal["combat", "any", "check"]

_AMOUNT: Final = Whole(0, 1_000_000)
_FACE: Final = Whole(0, 99)
_COST: Final = Code(Sort.EFFECT, steady=True)
_CONSUMABLE: Final = Ref("consumables", "consumable")
_BACKDROP: Final = Ref("backdrops", "backdrop")
_DIE: Final = Ref("dice", "die")
_ATTACK_SHOW: Final = stock(choreography.SHOW, "The first step of its attack's animation.")


class EventType(Enum):
    COMBAT = "event_combat"
    BOSS = "event_boss"
    CHECK_REWARD = "event_check_reward"
    CHECK_RISK = "event_check_risk"
    RANDOM = "event_random"
    CONVERT = "event_convert"
    SHOP = "event_shop"
    REST = "event_rest"


@final
class Deal:
    """An offer, or the buying or selling of a ware: a cost that must be met in full, then an effect.

    `currency` is paid with the cost if it is below 0, and else gained with the effect.
    """

    def __init__(self, cause: Cause, cost: Effect | None, effect: Effect | None, currency: i64 = 0) -> None:
        self.cause = cause
        self.cost = cost
        self.effect = effect
        self.currency = currency


@table("floors", "floor", named=True)
class Floor(Row):
    """The dungeon from top to bottom."""

    areas: i64 = needed(Whole(1, 20), "How many areas it has.")
    difficulty: i64 = column(kinds.Number(0.01, 100), "Multiplies its enemies' values.", default=1)
    boss: Card = needed(Ref("events", "event"), "The event_boss at its last exit.")
    backdrop: Backdrop = needed(_BACKDROP, "What is painted behind it.")

    deck: list[Card]

    def prepare(self, book: Rulebook) -> None:
        self.deck = drawn_on(self, book)


def drawn_on(floor: Any, book: Rulebook) -> list[Any]:
    """The events that a floor's rooms are drawn from. Checks ask too, with rows that are not loaded."""
    cards: list[Any] = book.all(Card)
    drawn = [card for card in cards if card.type is not EventType.BOSS and card.weight]
    return [card for card in drawn if not card.floors or floor.id in [each.id for each in card.floors]]


@table("events", "event", named=True)
class Card(Row):
    """What rooms hold. An area draws eight by weight, none twice while there are others."""

    type: EventType = needed(Choice(EventType), "How it is played.")
    weight: i64 = column(Whole(0, 10_000), "How likely it is to be drawn. A boss is never drawn.", default=10)
    floors: list[Floor] = column(ListOf(Ref("floors", "floor")), "Where it is drawn; blank for all.")
    enemies: list[Enemy] = column(
        ListOf(Ref("enemies", "enemy"), most=9), "A fight's enemy, or a boss's phases."
    )
    offers: list[Offer] = column(ListOf(Ref("offers", "offer"), most=6), "For a conversion or a rest.")
    wares: list[Ware] = column(ListOf(Ref("wares", "ware"), most=12), "For a shop.")
    price: i64 = column(
        _AMOUNT, "For a random event: the currency that buys +1 on the die. Blank: not sold.", blank=NOT_SOLD
    )
    icon: str = icon("wooden-door")
    color: str = COLOR
    image: str | None = IMAGE

    is_check: bool = False
    choices: list[Deal]
    purchases: list[Deal]
    sales: list[Deal]
    # The outcomes, by the face of the event die. A random event's are all `passed`.
    passed: dict[int, Outcome]
    failed: dict[int, Outcome]

    def prepare(self, book: Rulebook) -> None:
        self.is_check = self.type in (EventType.CHECK_REWARD, EventType.CHECK_RISK)
        wares = [book.get(Ware, each.id) for each in distinct(self.wares)]
        self.choices = [book.get(Offer, each.id).deal for each in distinct(self.offers)]
        self.purchases = [ware.purchase for ware in wares]
        self.sales = [ware.sale for ware in wares if ware.surrender is not None]
        self.passed, self.failed = {}, {}
        for outcome in book.naming(Outcome, self):
            (self.failed if outcome.check == "failed" else self.passed).update(
                dict.fromkeys(outcome.faces, outcome)
            )


@table("outcomes", "outcome", required=False)
class Outcome(Row):
    """What checks and random events bring, by the event die."""

    event: Card = needed(Ref("events", "event"), "Whose table it is in.")
    check: Branch = column(
        OneOf(*get_args(Branch)), "The check's result; blank at a random event.", default="always"
    )
    faces: list[int] = needed(ListOf(_FACE, most=20), "The faces of the event die that bring it.")
    effect: Effect | None = column(EFFECT, "What happens to the hero. Blank is nothing.")


@table("offers", "offer", required=False, named=True)
class Offer(Row):
    """The options of conversions and rests. The hero takes one."""

    cost: Effect | None = column(
        _COST, "Paid first, such as pay(supply, 1). If it can't be, the offer is closed."
    )
    effect: Effect = needed(EFFECT, "What the hero gets.")
    icon: str = icon("trade")
    color: str = COLOR
    image: str | None = IMAGE

    deal: Deal

    def prepare(self, book: Rulebook) -> None:
        self.deal = Deal(self.cause, self.cost, self.effect)


@table("wares", "ware", required=False)
class Ware(Row):
    """What shops deal in."""

    price: i64 = needed(Whole(1, 1_000_000), "In currency.")
    effect: Effect = needed(EFFECT, "What buying it does.")
    resale: int | None = column(_AMOUNT, "What the shop pays for it; blank if it doesn't buy.")
    surrender: Effect | None = column(_COST, "What selling it takes, such as pay(armor, 1).")
    consumable: Item | None = column(_CONSUMABLE, "Borrows this consumable's name and picture.")
    icon: str = icon("swap-bag")
    color: str = COLOR
    image: str | None = IMAGE

    purchase: Deal
    sale: Deal

    def prepare(self, book: Rulebook) -> None:
        self.purchase = Deal(self.cause, None, self.effect, -self.price)
        self.sale = Deal(self.cause, self.surrender, None, self.resale or 0)


class EnemyValues(NamedTuple):
    """With the floor's difficulty applied."""

    hp: int
    damage: int
    xp: int
    currency: int


@table("enemies", "enemy", named=True)
class Enemy(UnitKind):
    """Enemies and bosses' phases. Values are one for each floor, top first, with _ where it is never met."""

    hp: list[int | None] = needed(ByFloor(1), "Its HP.")
    damage: list[int | None] = needed(ByFloor(0), "Its attack.")
    xp: list[int | None] = column(ByFloor(0), "The XP for winning the fight. Blank is none.", blank=[])
    currency: list[int | None] = column(ByFloor(0), "The currency, likewise.", blank=[])
    spoils: Effect | None = column(EFFECT, "Any other reward.")
    passives: list[Held] = passives_column("Its passives.")
    show: Json = _ATTACK_SHOW
    icon: str = icon("skeleton")
    color: str = COLOR
    image: str | None = IMAGE

    on_floor: list[EnemyValues]

    def prepare(self, book: Rulebook) -> None:
        """Nothing starts a fight dead."""
        super().prepare(book)
        self.on_floor = []
        for floor in book.all(Floor):
            values = [
                written(each, floor.index) or 0 for each in (self.hp, self.damage, self.xp, self.currency)
            ]
            hp, damage, xp, currency = [
                int(whole(multiply(value * ONE, floor.difficulty))) for value in values
            ]
            self.on_floor.append(EnemyValues(max(hp, 1), damage, xp, currency))


def written(values: list[int | None], floor: int) -> int | None:
    return values[floor] if floor < len(values) else None


@table("characters", "character", named=True)
class Character(UnitKind):
    """Whom a run can be made with."""

    hp: i64 = needed(Whole(1, 1_000_000), "Its HP at the start.")
    max_hp: i64 = needed(Whole(1, 1_000_000), "Its most HP.")
    armor: i64 = column(_AMOUNT, "Its armor at the start.", default=0)
    supply: i64 = column(_AMOUNT, "Its supply at the start.", default=0)
    currency: i64 = column(_AMOUNT, "Its currency at the start.", default=0)
    bag: list[Item] = column(ListOf(_CONSUMABLE), "Its consumables at the start.")
    combat_skill: Skill = needed(Ref("skills", "skill"), "Used in place of an attack.")
    explore_skill: Skill = needed(Ref("skills", "skill"), "Used before any roll in a room.")
    passives: list[Held] = passives_column("Its passives.")
    unlock: Deed | None = column(
        OneOf(*get_args(Deed)), "What unlocks it: a total over all runs, or the floor reached."
    )
    unlock_at: i64 = column(Whole(1), "How much of that.", blank=0)
    show: Json = _ATTACK_SHOW
    icon: str = icon("hooded-figure")
    color: str = COLOR
    image: str | None = IMAGE

    def skills(self) -> list[Skill]:
        """By slot."""
        return [self.combat_skill, self.explore_skill]


@table("skills", "skill", named=True)
class Skill(Action):
    """Each is ready again after a rest, and in each new area."""

    slot: i64 = needed(OneOf(*SKILL_KINDS), "When it is used.", SKILL_KINDS.index, name="kind")
    effect: Effect = needed(Code(Sort.EFFECT, dialect="skill"), "What it does.")
    cost: dict[str, float] | None = COST
    uses: i64 = column(Whole(1, 999), "How often it can be used in a run; blank for no limit.", blank=0)
    picks: list[Item] = column(
        ListOf(_CONSUMABLE, most=8), "The player picks one of these, for `picked`.", convert=distinct
    )
    show: Json = stock(choreography.SHOW)
    icon: str = icon("magic-swirl")
    color: str = COLOR
    image: str | None = IMAGE


@table("consumables", "consumable", required=False, named=True)
class Item(Action):
    """What the bag holds."""

    timing: Timing = needed(OneOf(*get_args(Timing)), "In combat, at any time, or before a check.")
    effect: Effect = needed(EFFECT, "Its `target` is the enemy if it is for combat, else the hero.")
    show: Json = stock(choreography.SHOW)
    icon: str = icon("round-bottom-flask")
    color: str = COLOR
    image: str | None = IMAGE

    def in_combat(self) -> bool:
        return self.timing == "combat"


@table("statuses", "status", required=False, named=True)
class DungeonStatus(Status):
    """What a unit can gain and lose."""

    image: str | None = IMAGE
    die: DieKind | None = column(
        _DIE, "Added to the hero's rolls. On a face of 0, its `roll` trigger doesn't run."
    )


@table("passives", "passive", without=COUNTING, required=False, named=True)
class DungeonPassive(Passive):
    """What a unit always has."""

    image: str | None = IMAGE


@table("dice", "die")
class DieKind(Row):
    """Every face is as likely as another."""

    faces: list[int] = needed(ListOf(_FACE, most=20), "The numbers on it.")


@table("levels", "level")
class Level(Row):
    """The hero's level follows its current XP. The last level's XP is the most that it can have."""

    xp: i64 = needed(_AMOUNT, "The XP that it takes.")
    dice: i64 = needed(Whole(1, MOST_DICE), "How many character dice are rolled.")


@table("settings", "settings row", single=True)
class Settings(Row):
    """The numbers of the rules, in one row."""

    character_die: DieKind = needed(_DIE, "What the hero rolls.")
    event_die: DieKind = needed(_DIE, "What picks outcomes and the enemy's attack.")
    misses_to: i64 = needed(_FACE, "A character die of this or less is a miss.")
    passes_from: i64 = needed(_FACE, "One character die of this or more passes a check.")
    crits_from: i64 = needed(_FACE, "A character die of this or more may be rerolled and added.")
    enemy_misses_to: i64 = needed(_FACE, "On an event die of this or less, the enemy misses.")
    enemy_pierces_from: i64 = needed(_FACE, "On an event die of this or more, it ignores armour.")
    feat_xp: i64 = needed(_AMOUNT, "The XP that a feat costs.")
    feat_hp: i64 = needed(_AMOUNT, "The HP that a feat costs, in place of XP.")
    upkeep: i64 = needed(_AMOUNT, "The supply that leaving an area costs.")
    hunger: i64 = needed(_AMOUNT, "The HP lost instead, without that supply.")
    shortfall: i64 = needed(_AMOUNT, "The HP lost in place of a penalty that can't be paid.")
    bag: i64 = needed(Whole(1, 8), "How many consumables can be held.")
    max_armor: i64 = needed(_AMOUNT, "The most armour.")
    max_supply: i64 = needed(_AMOUNT, "The most supply.")
    overflow: i64 = needed(kinds.Number(0, 1000), "The HP that each XP past the last level heals.")

    floors: list[Floor]
    levels: list[Level]

    def prepare(self, book: Rulebook) -> None:
        self.floors, self.levels = book.all(Floor), book.all(Level)

    def level_at(self, xp: i64) -> Level:
        at: i64 = 0
        while at + 1 < len(self.levels) and xp >= self.levels[at + 1].xp:
            at += 1
        return self.levels[at]


@table("backdrops", "backdrop")
class Backdrop(Row):
    """What floors look like."""

    scenery: Scenery = column(OneOf(*get_args(Scenery)), "The silhouettes that are painted.", default="crypt")
    sky: str = column(Color(), "The dark at the top.", default="#140b0a")
    glow: str = column(Color(), "The light.", default="#ff8a3d")
    land: str = column(Color(), "The nearest ground.", default="#0d0807")
    image: str | None = column(Image(), "A picture in the pack's folder, in place of the painting.")


@table("themes", "theme", named=True)
class Theme(Row):
    """Other names and pictures for the same rules: THEME.KEY in `text` and `art` stands in for KEY."""

    music: Music = column(OneOf(*get_args(Music)), "What is played.", default="dirge")
    icon: str = icon("torch")
    color: str = COLOR
    image: str | None = IMAGE


@table("art", "picture", required=False, dotted=True)
class Art(Row):
    """Pictures by key: THEME.TABLE.ID for a theme's, and TABLE.ID for resources, types, marks and props."""

    icon: str | None = column(Icon(), "The name of an icon from game-icons.net.")
    color: str | None = column(Color(), "The icon's tint, as #rrggbb.")
    image: str | None = IMAGE
    backdrop: Backdrop | None = column(_BACKDROP, "For a floor.")


TABLES: Final = (
    *(Floor, Card, Outcome, Offer, Ware, Enemy, Character, Skill, Item, DungeonStatus, DungeonPassive),
    *(DieKind, Level, Settings, Backdrop, Theme, Art, *choreography.TABLES),
)
