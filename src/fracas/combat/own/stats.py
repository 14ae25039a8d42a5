"""A pack's own stats and pools: their table, what a unit has of each, and the words that change a pool."""

from __future__ import annotations

from enum import Enum
from typing import Any, Final, cast, final

from fracas.combat.columns import COLOR, FORMULA, Choice, Code, column, icon, needed, table
from fracas.combat.effects import OnUnits
from fracas.combat.events import Cause, PoolChanged
from fracas.combat.formulas import Constant
from fracas.combat.hooks import Happening, allows, announce
from fracas.combat.language.vocabulary import AMOUNT, Param, Sort
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import UNSET, Context, Scene
from fracas.combat.selectors import Actor
from fracas.combat.stats import stat
from fracas.combat.triggers import CHARGED, DRAINED, either_way
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import LIMIT, ONE, bounded, from_number, to_number, whole
from fracas.kernel.native import i64, mypyc_attr
from fracas.packs import kinds
from fracas.packs.kinds import Flag, OneOf

# In a list of pools, one that is still at its start.
_UNTOUCHED: Final = -1


class Role(Enum):
    OFFENSE = "offense"
    DEFENSE = "defense"
    BURDEN = "burden"
    NONE = "none"


@table("stats", "stat", required=False, named=True, mark="kind")
@mypyc_attr(allow_interpreted_subclasses=True)
class Stat(Row):
    """The pack's own numbers about a unit. Each row makes a column of its name on the table of units."""

    kind: str = needed(
        OneOf("stat", "pool"), "A stat is worked out from its base and modifiers. A pool is filled and spent."
    )
    base: Number | None = column(
        FORMULA, "A stat's value for a unit whose own cell is blank, or what a pool starts with. Blank is 0."
    )
    max: Number | None = column(
        FORMULA, "The most that it can be. For a pool, a unit's own cell takes the place of this."
    )
    min: i64 = column(kinds.Number(), "The least that a stat can be. A pool stops at 0.", blank=-LIMIT)
    whole: bool = column(Flag(), "It is rounded to a whole number.", default=False)
    needed: bool = column(Flag(), "A new unit can't leave its cell blank.", default=False)
    holder: str = column(OneOf("unit", "side"), "A side shares one pool among its units.", default="unit")
    shown: str = column(
        OneOf("bar", "chip", "tooltip", "no"), "How a unit's card shows it. Only a pool is a bar.", blank=""
    )
    role: Role = column(Choice(Role), "What more of it means, for bots.", default="defense")
    triggers: list[Any] = column(
        Code(Sort.TRIGGERS),
        "Hooks that every unit has. `charged` and `drained` hear of this pool only.",
        blank=[],
    )
    icon: str = icon("sparkles")
    color: str = COLOR

    # What modifiers know it by. For a pool, they change its maximum.
    number: i64 = 0
    # Its `max` if that is a constant, and UNSET if it must be worked out.
    ceiling: i64 = LIMIT
    is_pool: bool = False
    is_shared: bool = False

    def prepare(self, book: Rulebook) -> None:
        self.number = len(book.vocabulary.stats) + self.index
        self.is_pool, self.is_shared = self.kind == "pool", self.holder == "side"
        if self.max is not None:
            self.ceiling = self.max.amount if isinstance(self.max, Constant) else UNSET
        self.shown = self.shown or ("bar" if self.is_pool and not self.is_shared else "chip")

    def written(self, row: Row | None) -> i64:
        """A unit's own cell, or UNSET."""
        cell = None if row is None else row.cells.get(self.id)
        return UNSET if cell is None else from_number(cell)

    def counted(self, value: i64) -> i64:
        return whole(value) * ONE if self.whole else value


def value_of(scene: Scene, unit: Unit, own: Stat) -> i64:
    if own.is_pool:
        return _amount_in(scene, unit, own, capacity_of(scene, unit, own))
    base = scene.base_of(unit, own.number)
    if base == UNSET:
        base = _written_or(scene, unit, own, own.base, 0)
    elif base <= own.ceiling and not unit.modified >> own.number & 1 and gained(unit, own) == 0:
        return base
    base += gained(unit, own)
    value = max(own.counted(stat(scene, unit, own.number, base)), own.min)
    return value if own.max is None else min(value, _formula(scene, unit, own, own.max))


def gained(unit: Unit, own: Stat) -> i64:
    """What `gain` and `drain` have added to a stat's base."""
    ledger = unit.ledger
    if ledger is None or own.index >= len(ledger.gains):
        return 0
    return ledger.gains[own.index]


def plain_value_of(scene: Scene, unit: Unit, own: Stat) -> i64:
    """A stat without its modifiers."""
    deriving, scene.deriving = scene.deriving, True
    value = value_of(scene, unit, own)
    scene.deriving = deriving
    return value


def capacity_of(scene: Scene, unit: Unit, pool: Stat) -> i64:
    """A side's pool holds what its first unit's would."""
    if pool.is_shared:
        unit = scene.leader(unit.side)
    base = scene.base_of(unit, pool.number)
    if base == UNSET:
        base = _written_or(scene, unit, pool, pool.max, LIMIT)
    return max(pool.counted(stat(scene, unit, pool.number, base)), 0)


def _written_or(scene: Scene, unit: Unit, own: Stat, formula: Number | None, blank: i64) -> i64:
    if not scene.knows_cells and (written := own.written(unit.row())) != UNSET:
        return written
    return blank if formula is None else _formula(scene, unit, own, formula)


def _formula(scene: Scene, unit: Unit, own: Stat, formula: Number) -> i64:
    if isinstance(formula, Constant):
        return formula.amount
    value: i64 = 0
    scene.begin_search()
    if scene.look(own.cause):
        value = formula.value(Context(scene, unit, unit, own.cause, None))
    scene.end_search()
    return value


def _amount_in(scene: Scene, unit: Unit, pool: Stat, capacity: i64) -> i64:
    amounts: list[i64] | None = None
    if not pool.is_shared and unit.ledger is not None:
        amounts = unit.ledger.pools
    elif pool.is_shared and scene.commons is not None and unit.side < len(scene.commons.pools):
        amounts = scene.commons.pools[unit.side]
    if amounts is not None and pool.index < len(amounts) and amounts[pool.index] != _UNTOUCHED:
        return min(amounts[pool.index], capacity)
    owner = scene.leader(unit.side) if pool.is_shared else unit
    start: i64 = 0 if pool.base is None else _formula(scene, owner, pool, pool.base)
    return min(max(pool.counted(start), 0), capacity)


def store(scene: Scene, unit: Unit, pool: Stat, amount: i64) -> None:
    if pool.is_shared:
        sides = scene.open_commons().pools
        sides += [[] for _ in range(unit.side + 1 - len(sides))]
        amounts = sides[unit.side]
    else:
        amounts = unit.open_ledger().pools
    while len(amounts) <= pool.index:
        amounts.append(_UNTOUCHED)
    amounts[pool.index] = amount
    unit.touched = True


def fill(scene: Scene, unit: Unit, pool: object, change: i64, actor: Unit, cause: Cause) -> None:
    """Adds to a pool or takes from it. `pool` is a `Stat`, or the name of one that the game keeps."""
    which: i64 = CHARGED if change > 0 else DRAINED
    if not unit.listens & either_way(which):
        _change(scene, unit, pool, change, cause)
        return
    event = Happening(actor, unit, abs(change), cause)
    event.row = pool if isinstance(pool, Stat) else None
    if change != 0 and allows(scene, which, event):
        event.amount = abs(
            _change(scene, event.target, pool, event.amount if change > 0 else -event.amount, cause)
        )
        if event.amount:
            announce(scene, which, event)


def _change(scene: Scene, unit: Unit, pool: object, change: i64, cause: Cause) -> i64:
    if not isinstance(pool, Stat):
        return scene.change_pool(unit, cast(str, pool), change, cause)
    if pool.is_pool:
        capacity = capacity_of(scene, unit, pool)
        had = _amount_in(scene, unit, pool, capacity)
    else:
        capacity = pool.ceiling if pool.max is None else _formula(scene, unit, pool, pool.max)
        had = plain_value_of(scene, unit, pool)
    least: i64 = 0
    if not pool.is_pool:
        least = pool.min
    has = min(max(had + pool.counted(change), least), capacity)
    if scene.trace is not None and change > 0 and has >= had:
        scene.trace.filled(pool.id, has - had, max(had + pool.counted(change) - has, 0), cause)
    if has != had:
        if pool.is_pool:
            store(scene, unit, pool, has)
        else:
            _add_gain(unit, pool, has - had)
        if scene.events is not None:
            if scene.trace is not None and has - had != change:
                scene.trace.note("rounded" if has - had == pool.counted(change) else "room", has - had)
            numbers = to_number(has - had), to_number(has), to_number(capacity)
            scene.events.append(PoolChanged(unit.number, pool.id, numbers[0], numbers[1], numbers[2], cause))
    return has - had


def _add_gain(unit: Unit, own: Stat, change: i64) -> None:
    gains = unit.open_ledger().gains
    while len(gains) <= own.index:
        gains.append(0)
    gains[own.index] = bounded(gains[own.index] + change)
    unit.touched = True


@final
class Start(Effect):
    """Fixes what a pool starts with, so that it no longer follows its formula."""

    def __init__(self, pool: Stat) -> None:
        self.pool = pool

    def run(self, context: Context) -> None:
        store(context.scene, context.actor, self.pool, value_of(context.scene, context.actor, self.pool))


@final
class OwnStat(Fact):
    def __init__(self, units: Selector, own: Stat) -> None:
        self.units = units
        self.own = own
        self.is_of_actor = isinstance(units, Actor)

    def value(self, context: Context) -> i64:
        if self.is_of_actor:
            return value_of(context.scene, context.actor, self.own)
        if self.units.is_single or not self.own.is_shared:
            return super().value(context)
        one_of_each_side = {unit.side: unit for unit in self.units.units(context)}
        return min(sum([self.of(context, unit) for unit in one_of_each_side.values()]), LIMIT)

    def of(self, context: Context, unit: Unit) -> i64:
        return value_of(context.scene, unit, self.own)


@final
class Capacity(Fact):
    def __init__(self, units: Selector, pool: Stat) -> None:
        self.units = units
        self.pool = pool

    def of(self, context: Context, unit: Unit) -> i64:
        return capacity_of(context.scene, unit, self.pool)


@final
class GameStat(Fact):
    def __init__(self, units: Selector, which: i64) -> None:
        self.units = units
        self.which = which

    def of(self, context: Context, unit: Unit) -> i64:
        base = context.scene.base_of(unit, self.which)
        return stat(context.scene, unit, self.which, 0 if base == UNSET else base)


_POOL: Final = Param("resource", Sort.POOL)


# Older packs have the sentence `phrase.gain`, which can only be about the unit itself.
@word("gain", _POOL, AMOUNT, Param("to", Sort.UNITS, "self"), soft=True, phrase="give")
class Gain(OnUnits):
    """Adds to a pool, up to its maximum, or for the rest of the fight to one of the pack's own stats. `to`
    defaults to `self`.
    """

    def __init__(self, pool: object, amount: Number, to: Selector) -> None:
        super().__init__(amount, to)
        self.pool = pool

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        fill(context.scene, unit, self.pool, amount, context.actor, context.cause)


@word("drain", _POOL, AMOUNT, Param("from", Sort.UNITS, "target"), soft=True)
class Drain(OnUnits):
    """Takes from a pool, down to 0, or for the rest of the fight from one of the pack's own stats."""

    def __init__(self, pool: object, amount: Number, source: Selector) -> None:
        super().__init__(amount, source)
        self.pool = pool

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        fill(context.scene, unit, self.pool, -amount, context.actor, context.cause)


@word(
    "reset",
    Param("resource", Sort.POOL),
    Param("amount", Sort.NUMBER, "0"),
    Param("whose", Sort.UNITS, "self"),
    soft=True,
)
class Reset(OnUnits):
    """Sets a pool or one of the pack's own stats to an amount, or to 0. `whose` defaults to `self`."""

    def __init__(self, pool: object, amount: Number, whose: Selector) -> None:
        super().__init__(amount, whose)
        self.is_signed = isinstance(pool, Stat)
        self.pool = pool

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        scene, pool = context.scene, self.pool
        if isinstance(pool, Stat):
            amount -= value_of(scene, unit, pool) if pool.is_pool else plain_value_of(scene, unit, pool)
        else:
            fill(scene, unit, pool, -LIMIT, context.actor, context.cause)
        if amount != 0:
            fill(scene, unit, pool, amount, context.actor, context.cause)
