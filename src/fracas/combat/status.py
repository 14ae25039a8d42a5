"""Statuses and passives: tags, stat modifiers and triggers that a unit carries."""

from __future__ import annotations

from typing import Annotated, Any, Final, final

from fracas.combat.columns import COLOR, Code, Moment, Tags, column, icon, table
from fracas.combat.language.vocabulary import Names, Sort
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.kernel.fixed import LIMIT, ONE
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import stateful
from fracas.packs.kinds import Flag, ListOf, Number, Ref

CORE_NAMES: Final = Names()
GAIN: Final = CORE_NAMES.trigger(
    "gain", "This status has just been applied. A passive can't use this trigger."
)
HURT: Final = CORE_NAMES.trigger(
    "hurt",
    "The unit's shield or HP has taken damage, even a killing blow. `target` is the attacker, if there is"
    " one.",
)
HEALED: Final = CORE_NAMES.trigger("healed", "The unit has been healed, even if it was at full HP.")
DEATH: Final = CORE_NAMES.trigger(
    "death", "The unit has just died, and any `hurt` is over. `attacker` is its killer."
)

# The columns that only something with stacks has.
COUNTING: Final = ("tags", "harmful", "fades", "max", "separate", "absorbs")


@table("statuses", "status", required=False, named=True)
@mypyc_attr(allow_interpreted_subclasses=True)
class Status(Row):
    """What a unit can gain and lose.

    Tags, stats and triggers are bit masks, so most checks on a unit are one `&`. The lists hold a scene's
    `Modifier`s and `Reaction`s, which can't be named here, since those run on units that hold statuses.
    """

    tags: i64 = column(Tags(), "Words of your choice, for `blocks` and `cleanse`.")
    harmful: bool = column(Flag(), "Shown as a threat, and avoided by bots.", default=False)
    fades: i64 = column(Moment(), "When it loses a stack; blank for never.", blank=0)
    max: i64 = column(Number(0.0001, 1e9), "The most stacks; blank for no limit.", blank=LIMIT)
    separate: bool = column(Flag(), "Each application is its own copy, and stacks don't add.", default=False)
    absorbs: bool = column(Flag(), "A shield: its stacks take damage in place of HP.", default=False)
    blocks: i64 = column(Tags(), "Tags of statuses that can't be applied meanwhile.")
    modifiers: list[Any] = column(Code(Sort.MODIFIERS, steady=True), "Changes to stats.", blank=[])
    triggers: list[Any] = column(Code(Sort.TRIGGERS), "Effects that run at certain moments.", blank=[])
    icon: str = icon("sparkles")
    color: str = COLOR

    modifies: i64 = 0
    listens: i64 = 0

    def prepare(self, book: Rulebook) -> None:
        for modifier in self.modifiers:
            self.modifies |= 1 << modifier.stat
        for reaction in self.triggers:
            self.listens |= 1 << reaction.trigger


@table("passives", "passive", without=COUNTING, required=False, named=True)
class Passive(Status):
    """What a unit always has."""


@stateful
@final
class Held:
    """A status on a unit. `stacks` is whatever the row counts: turns, charges or shield points."""

    def __init__(self, status: Status, stacks: Annotated[i64, range(1, LIMIT + 1)]) -> None:
        self.status = status
        self.stacks = stacks

    def __reduce__(self) -> tuple[object, ...]:
        return Held, (self.status, self.stacks)


def passives_column(description: str, most: int = 12) -> Any:
    return column(ListOf(Ref("passives", "passive"), most=most), description, convert=_held)


def _held(passives: list[Status]) -> list[Held]:
    return [Held(passive, ONE) for passive in passives]
