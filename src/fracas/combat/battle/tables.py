"""The tables of a battle. A game that is built on it extends these rows with columns of its own."""

from __future__ import annotations

from enum import Enum
from typing import Any, Final, final

from fracas.choreography import schema as choreography
from fracas.combat.actions import COST, USES, Action
from fracas.combat.battle.kinds import Deck
from fracas.combat.battle.rules.stats import FIRST_PHASE, OWN_TURN_END
from fracas.combat.columns import (
    COLOR,
    EFFECT,
    FORMULA,
    FRAMES,
    IMAGE,
    Choice,
    Code,
    column,
    fixed,
    icon,
    needed,
    stock,
    table,
)
from fracas.combat.kinds import UnitKind
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.own.tactics import Tactic
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY, Held, passives_column
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.records import Json
from fracas.packs.kinds import Flag, Id, ListOf, OneOf, Ref, RefToAny, Share, Whole

MOST_SKILLS: Final = 24
# The units that one of a side's zones can hold, and that a battle can see in all.
MOST_SLOTS: Final = 24
MOST_UNITS: Final = 200

SIDES: Final = ("first", "second")
GAP: Final = "_"

SKILL: Final = Ref("skills", "skill")
_ZONE: Final = Ref("zones", "zone")
_SIDE: Final = ListOf(RefToAny(("units", "teams"), "unit or team", GAP), most=MOST_SLOTS)
_OFFERED: Final[Any] = column(
    OneOf("both", *SIDES, "no"), "The side that players and the lab may pick it for.", default="both"
)
LOOT: Final[Any] = column(
    ListOf(Id(), most=12), "Words of your choice, by which the stages of a run offer it."
)
PRICE: Final[Any] = column(Whole(0, 1_000_000), "What it costs in a run's shop.", default=0)


class Reach(Enum):
    ONE = "one"
    ROW = "row"
    COLUMN = "column"
    ALL = "all"
    SELF = "self"
    ALLY = "ally"
    ALLIES = "allies"


class Turns(Enum):
    NONE = "none"
    SPEED = "speed"
    TIMELINE = "timeline"
    SECRET = "secret"
    SIDE = "side"
    INTENTS = "intents"
    REPLACE = "replace"


class Seen(Enum):
    EVERYONE = "everyone"
    OWNER = "owner"
    NOBODY = "nobody"


@final
class _Nothing(Effect):
    def run(self, context: Context) -> None:
        pass


NOTHING: Final = _Nothing()


@table("units", "unit", named=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Kind(UnitKind):
    """Everyone who can be in a battle, from the start or by a summons."""

    hp: i64 = needed(Whole(1), "Its HP.", convert=fixed)
    mp: i64 = column(Whole(0), "Its MP.", default=0, convert=fixed)
    speed: i64 = column(Whole(0), "Its speed, which is the usual order of turns.", default=0, convert=fixed)
    skills: list[Skill] = column(ListOf(SKILL, most=12), "Its own skills.")
    cards: dict[str, int] | None = column(Deck(), "What it brings to its side's first zone of cards.")
    passives: list[Held] = passives_column("Its passives.")
    modifiers: list[Any] | None = column(
        Code(Sort.MODIFIERS, steady=True), "Changes to stats, as a passive's."
    )
    triggers: list[Any] | None = column(Code(Sort.TRIGGERS), "Hooks of its own, as a passive's.")
    offered: str = _OFFERED
    loot: list[str] = LOOT
    price: i64 = PRICE
    icon: str = icon("hooded-figure")
    color: str = COLOR
    image: str | None = IMAGE
    frames: list[int] | None = FRAMES


@table("skills", "skill", required=False, named=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Skill(Action):
    """Every action: a unit's skill, a move or a card."""

    mp: i64 = column(Whole(0), "What each caster pays.", default=0, convert=fixed)
    cooldown: i64 = column(Whole(0, 1000), "The caster's turns without it after each use.", default=0)
    cost: dict[str, float] | None = COST
    uses: i64 = USES
    when: Number | None = column(FORMULA, "It can be used only while this holds.")
    targets: Reach = column(Choice(Reach), "Whom it covers.", default="one")
    aims: Selector | None = column(
        Code(Sort.UNITS, steady=True),
        "Whom it may be aimed at, such as `bench` or `fallen`, in place of the living on the field.",
    )
    effect: Effect = column(
        EFFECT, "Runs once on each unit covered. With none, it can't be used.", blank=NOTHING
    )
    after: Effect | None = column(EFFECT, "Runs once afterwards, on the caster.")
    physical: bool = column(Flag(), "Stopped by physical immunity, and not by skill immunity.", default=False)
    priority: i64 = column(
        Whole(-99, 99), "With secret choices or intents, a higher one goes first.", default=0
    )
    delay: i64 = column(
        Share(0.01, 10), "On a timeline, the share of a whole wait that follows it.", default=1
    )
    cuts_in: bool = column(Flag(), "It is used between any two turns, and takes none.", default=False)
    goes: Zone | None = column(
        _ZONE, "Where it goes once it is played as a card, if not where its zone says."
    )
    casters: list[Kind] = column(
        ListOf(Ref("units", "unit"), most=8),
        "For a joint skill: the units that cast it together, each giving its turn.",
    )
    loot: list[str] = LOOT
    price: i64 = PRICE
    show: Json = stock(choreography.SHOW)
    icon: str = icon("magic-swirl")
    color: str = COLOR
    image: str | None = IMAGE

    hostile: bool = False
    aimed: bool = False
    basic: bool = False
    is_playable: bool = False

    def prepare(self, book: Rulebook) -> None:
        super().prepare(book)
        self.hostile = self.targets not in (Reach.SELF, Reach.ALLY, Reach.ALLIES)
        self.aimed = self.targets not in (Reach.ALL, Reach.SELF, Reach.ALLIES)
        self.basic = self in book.first(Settings).basics
        self.is_playable = self.effect is not NOTHING or self.after is not None


@table("zones", "zone", required=False, named=True, mark="holds")
@final
class Zone(Row):
    """The lists in which each side keeps its units and cards. The first is the field, where units fight. A
    zone's id is a word for what it holds.
    """

    holds: str = column(
        OneOf("units", "cards"), "What it is for. A card is a row of `skills`.", default="units"
    )
    size: i64 = column(Whole(1, 500), "The most that it holds; blank for no limit of its own.", blank=0)
    columns: i64 = column(
        Whole(1, MOST_SLOTS), "The field's slots in each row, front row first. Blank is one row.", blank=0
    )
    closes: bool = column(Flag(), "On the field, the fallen leave, and those behind move up.", default=False)
    seen: Seen = column(
        Choice(Seen),
        "Who sees its cards. With `nobody`, its side knows what is in it, but not the order.",
        default="everyone",
    )
    played: Zone | None = column(_ZONE, "Makes its cards playable, and is where they go afterwards.")
    overflow: Zone | None = column(_ZONE, "Where something goes if this zone is full.")
    may_fill: bool = column(Flag(), "Being full is part of the game, so it is not reported.", default=False)
    icon: str = icon("stack")

    holds_cards: bool = False

    def prepare(self, book: Rulebook) -> None:
        self.holds_cards = self.holds == "cards"
        if not self.holds_cards:
            self.size = self.size or MOST_SLOTS


@table("phases", "phase", required=False, named=True, mark="turns")
@mypyc_attr(allow_interpreted_subclasses=True)
class Phase(Row):
    """The steps of each round, in order. A phase's id is a trigger, and a moment at which statuses fade."""

    side: str = column(OneOf("both", *SIDES), "Whose units take part.", default="both")
    who: Number | None = column(
        FORMULA, "A unit takes part only if this holds of `self` as the phase begins."
    )
    effect: Effect | None = column(EFFECT, "Runs first, for each unit in turn, before its hooks.")
    turns: Turns = column(Choice(Turns), "How the units then take their turns.", default="none")
    actions: i64 = column(Whole(1, 999), "With `side`, the most actions; blank for no limit.", blank=0)
    settles: bool = column(
        Flag(), "Queued hooks and deaths are dealt with as it ends. With no, they wait.", default=True
    )

    # The one side that takes part, if only one does.
    only: i64 = NOBODY
    trigger: i64 = 0
    moment: i64 = 0

    def prepare(self, book: Rulebook) -> None:
        self.only = SIDES.index(self.side) if self.side in SIDES else NOBODY
        self.trigger, self.moment = FIRST_PHASE + self.index, OWN_TURN_END + 1 + self.index


@table("teams", "team", required=False, named=True, mark="units")
@final
class Team(Row):
    """Groups of units that a side can name by one id, such as an encounter."""

    units: list[str] = needed(
        ListOf(RefToAny(("units",), "unit", GAP), most=MOST_SLOTS), "In order. `_` is an empty slot."
    )
    offered: str = _OFFERED
    icon: str = icon("three-friends")
    color: str = COLOR


@table("ai", "rule", required=False, mark="skill")
@final
class Policy(Tactic):
    """What the bot `reference` does with a unit, and what a unit with intents does by itself. Of the rows
    that apply, one is drawn by weight.
    """

    skill: Action | None = column(SKILL, "What is used. The row applies only if the unit can use it.")
    takes: str = column(
        OneOf("any", "first"),
        "With no skill: any of its choices evenly, or the first skill or card that it can use.",
        default="any",
    )


@table("settings", "settings row", single=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Settings(Row):
    """What holds for the whole game, in one row."""

    first: list[str] = needed(_SIDE, "The first side's units or team, unless the options choose others.")
    second: list[str] = needed(_SIDE, "The second side's.")
    rounds: i64 = column(Whole(1, 10_000), "After this many rounds the battle is a draw.", default=100)
    basics: list[Skill] = column(ListOf(SKILL, most=4), "Everyone's actions, even silenced.")
    last_resort: Skill | None = column(SKILL, "Open to a unit only while it can use none of its own skills.")
    order: Number | None = column(
        FORMULA,
        "Whoever has the most of this goes first, in turns and in phases. Blank is speed for turns, and "
        "otherwise the first side and the lower slot.",
    )
    ties: str = column(
        OneOf("first", "random"),
        "A tie goes to the first side and the lower slot, or by lot.",
        default="first",
    )
    hooks: str = column(
        OneOf("at_once", "queued"),
        "When `on` hooks run. Queued ones wait for the end of the action or phase, and so do deaths.",
        default="at_once",
    )
    first_wins: Number | None = column(FORMULA, "The first side also wins when this holds of its first unit.")
    second_wins: Number | None = column(FORMULA, "Likewise for the second side.")
    both_win: str = column(
        OneOf("draw", "actor"),
        "If both sides win at once, it is a draw, or the side whose action did it wins.",
        default="draw",
    )

    joint_skills: list[Skill]

    def prepare(self, book: Rulebook) -> None:
        self.joint_skills = [skill for skill in book.all(Skill) if skill.casters]
