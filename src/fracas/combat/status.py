"""Statuses and passives: tags, stat modifiers and triggers that a unit carries."""

from __future__ import annotations

from enum import Enum
from typing import Annotated, Any, Final, final

from fracas.combat.columns import COLOR, FORMULA, Choice, Code, Moment, Tags, column, icon, table
from fracas.combat.events import Holding
from fracas.combat.language.vocabulary import Sort
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.kernel.copying import fields_of
from fracas.kernel.fixed import LIMIT, ONE, to_number
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Count, Sparse, stateful
from fracas.kernel.state import Part
from fracas.packs.icons import Icon
from fracas.packs.kinds import Flag, ListOf, Number, Ref, Word

# The number of no unit, and of no side.
NOBODY: Final = -1

# The bit of `modifies` for `forbid`, which works as a stat that is asked about each skill.
FORBIDDEN: Final = 61

# The columns that only something with stacks has.
COUNTING: Final = (
    *("tags", "harmful", "fades", "lasts", "max", "stacking", "group"),
    *("holder", "potency", "absorbs", "portrait"),
)


class Stacking(Enum):
    ADD = "add"
    REFRESH = "refresh"
    REPLACE = "replace"
    STRONGEST = "strongest"
    SEPARATE = "separate"


class Holder(Enum):
    UNIT = "unit"
    SIDE = "side"
    FIELD = "field"


@table("statuses", "status", required=False, named=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Status(Row):
    """What a unit can gain and lose.

    Tags, stats and triggers are bit masks, so most checks on a unit are one `&`. The lists hold a scene's
    `Modifier`s and `Reaction`s, which can't be named here, since those run on units that hold statuses.
    """

    tags: i64 = column(Tags(), "Words of your choice, for `blocks` and `cleanse`.")
    harmful: bool = column(Flag(), "Shown as a threat, and avoided by bots.", default=False)
    fades: i64 = column(Moment(), "When it loses a stack, or a turn if it `lasts`; blank for never.", blank=0)
    lasts: i64 = column(
        Number(0.0001, 1e9),
        "How many times it fades before it ends. Its stacks then stay as they are.",
        blank=0,
    )
    max: i64 = column(Number(0.0001, 1e9), "The most stacks; blank for no limit.", blank=LIMIT)
    stacking: Stacking = column(
        Choice(Stacking),
        "When it is applied again, the stacks `add` up, or `refresh` keeps the larger number. The "
        "new one may "
        "`replace` the old, always or only if it is the `strongest`, or be a `separate` copy.",
        default="add",
    )
    group: str = column(Word(), "A word of your choice. It ends any other status of that group.", blank="")
    holder: Holder = column(
        Choice(Holder),
        "What it sits on. One of a side or the field acts on every unit there, and has one count for all.",
        default="unit",
    )
    potency: Any = column(
        FORMULA, "Worked out when it is applied, with its giver as `self`. Its cells read it as `potency`."
    )
    absorbs: bool = column(Flag(), "A shield: its stacks take damage in place of HP.", default=False)
    blocks: i64 = column(Tags(), "Tags of statuses that can't be applied meanwhile.")
    modifiers: list[Any] = column(Code(Sort.MODIFIERS, steady=True), "Changes to stats.", blank=[])
    triggers: list[Any] = column(Code(Sort.TRIGGERS), "Effects that run at certain moments.", blank=[])
    portrait: str | None = column(Icon(), "An icon that its carrier is shown with meanwhile.")
    icon: str = icon("sparkles")
    color: str = COLOR

    is_shared: bool = False
    # What it does for its carrier, and what it does for other units or hears of them.
    modifies: i64 = 0
    listens: i64 = 0
    radiates: i64 = 0
    overhears: i64 = 0

    def prepare(self, book: Rulebook) -> None:
        self.is_shared = self.holder is not Holder.UNIT
        for modifier in self.modifiers:
            if modifier.aura is None:
                self.modifies |= 1 << modifier.stat
            else:
                self.radiates |= 1 << modifier.stat
        for reaction in self.triggers:
            self.listens |= reaction.hears_own << reaction.trigger
            self.overhears |= (reaction.hears_allies or reaction.hears_enemies) << reaction.trigger


@table("passives", "passive", without=COUNTING, required=False, named=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Passive(Status):
    """What a unit always has."""

    everyone: bool = column(Flag(), "Every unit has it, which makes it a rule of the game.", default=False)


@stateful
@final
class Held(Part):
    """A status on a unit. `stacks` is whatever the row counts: turns, charges or shield points.

    `source` is the unit that applied it, and `aimed` that unit's target then. `side` is for a side's status.
    """

    lasts: Sparse[Count] = 0
    potency: Sparse[i64] = 0
    source: Sparse[i64] = -1
    aimed: Sparse[i64] = -1
    side: Sparse[i64] = -1

    def __init__(self, status: Status, stacks: Annotated[i64, range(1, LIMIT + 1)]) -> None:
        self.status = status
        self.stacks = stacks
        # For a passive, a list of just itself, since it is often all that hears an event.
        self.alone: list[Held] | None = None

    def become(self, source: Held) -> None:
        self.stacks, self.lasts, self.potency = source.stacks, source.lasts, source.potency
        self.source, self.aimed, self.side = source.source, source.aimed, source.side

    def covers(self, side: i64) -> bool:
        """For a status of a side or the field."""
        return self.side == NOBODY or self.side == side

    def shown(self) -> Holding:
        return Holding(self.status.id, to_number(self.stacks), lasts=to_number(self.lasts) or None)

    def __reduce__(self) -> tuple[object, ...]:
        return Held, (self.status, self.stacks), fields_of(self)


def passives_column(description: str, most: int = 12) -> Any:
    return column(ListOf(Ref("passives", "passive"), most=most), description, convert=_held)


def _held(passives: list[Status]) -> list[Held]:
    return [Held(passive, ONE) for passive in passives]
