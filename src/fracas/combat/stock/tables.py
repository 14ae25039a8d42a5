"""The rows and words of the stock battle. A game's tables extend these rows with columns of their own."""

from enum import Enum

from fracas.choreography.schema import SHOW
from fracas.combat.actions import Action
from fracas.combat.columns import COLOR, EFFECT, Choice, column, distinct, fixed, icon, needed, stock, table
from fracas.combat.kinds import UnitKind
from fracas.combat.language.core import CORE
from fracas.combat.language.vocabulary import Names
from fracas.combat.nodes import Effect
from fracas.combat.status import Held, passives_column
from fracas.combat.triggers import CORE_NAMES
from fracas.kernel.records import Json
from fracas.packs.kinds import ListOf, OneOf, Ref, Whole

SIDES = ("first", "second")

_NAMES = Names(CORE_NAMES)
DEALT = _NAMES.stat("damage_dealt", "The damage of each hit that the unit's skills deal.")
TAKEN = _NAMES.stat("damage_taken", "The damage of each hit that the unit takes, before shields.")
ON_ROUND = _NAMES.trigger("new_round", "A round has begun, other than the first.")
EACH_ROUND = _NAMES.moment("new_round", "After the `new_round` triggers.")

VOCABULARY = CORE.without("refresh", "forbid").having([], _NAMES)


class Reach(Enum):
    ENEMY = "enemy"
    ENEMIES = "enemies"
    ALLY = "ally"
    ALLIES = "allies"
    SELF = "self"


@table("skills", "skill", named=True)
class Skill(Action):
    """Something that a unit can do."""

    targets: Reach = column(Choice(Reach), "Whom it covers.", default="enemy")
    effect: Effect = needed(EFFECT, "Runs once on each unit covered.")
    after: Effect | None = column(EFFECT, "Runs once afterwards, on the user.")
    show: Json = stock(SHOW)
    icon: str = icon("magic-swirl")
    color: str = COLOR


@table("units", "unit", named=True)
class Kind(UnitKind):
    """Everyone who can be on a team."""

    team: str | None = column(OneOf(*SIDES), "The team that it is on, unless the options choose others.")
    hp: int = needed(Whole(1), "Its HP.", convert=fixed)
    skills: list[Skill] = needed(ListOf(Ref("skills", "skill"), most=6), "What it can do.", convert=distinct)
    passives: list[Held] = passives_column("Its passives.")
    icon: str = icon("hooded-figure")
    color: str = COLOR
