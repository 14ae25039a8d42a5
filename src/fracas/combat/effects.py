"""The effects that change units."""

from __future__ import annotations

from typing import Final, cast

from fracas.combat.events import Crit
from fracas.combat.formulas import Constant
from fracas.combat.hooks import Happening, allows
from fracas.combat.language.vocabulary import AMOUNT, TO, Param, Sort
from fracas.combat.nodes import Effect, Number, Selector, row_of
from fracas.combat.queries import Listed
from fracas.combat.row import Row
from fracas.combat.scene import NO_CRIT, Context, rounded
from fracas.combat.status import Held, Status
from fracas.combat.triggers import CRIT, before
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import LIMIT, to_number
from fracas.kernel.native import i64, mypyc_attr

STATUS: Final = Param("status", Sort.STATUS, picked=True)
_FROM: Final = Param("from", Sort.UNITS, "target")


@mypyc_attr(allow_interpreted_subclasses=True)
class OnUnits(Effect):
    """Works out an amount once, then affects each selected unit that it reaches."""

    # Whether it is for a unit's side or the field, so that the unit can't avoid it.
    is_shared: bool = False
    # Whether its amount may be below 0.
    is_signed: bool = False

    def __init__(self, amount: Number, to: Selector) -> None:
        self.amount = amount
        self.to = to

    def run(self, context: Context) -> None:
        amount = self.amount.value(context)
        if amount < 0 and not self.is_signed:
            amount = 0
        if self.to.is_single:
            unit = self.to.first(context)
            if unit is not None:
                _touch(self, context, unit, amount)
        else:
            units = self.to.units(context)
            for unit in units:
                _touch(self, context, unit, amount)
                # A blast that covers its own actor still reaches everyone in it.
                if context.is_over() and context.actor not in units:
                    return

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        raise NotImplementedError


def _touch(effect: OnUnits, context: Context, unit: Unit, amount: i64) -> None:
    context.did_something = True
    if not context.avoidable or effect.is_shared or context.scene.reaches(context, unit):
        effect.affect(context, unit, amount)


@word("damage", AMOUNT, TO)
class Damage(OnUnits):
    """Deals damage, by the game's rules for a hit."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.damage(context, unit, amount)


@word("lose", AMOUNT, TO)
class Lose(OnUnits):
    """Takes this much HP, ignoring shields and reductions. It doesn't set off `hurt`."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        amount = rounded(context.scene, amount)
        context.scene.wound(unit, amount, amount, None, context.cause, context.attacker_of(unit))


@word("heal", AMOUNT, TO)
class Heal(OnUnits):
    """Restores HP to the living, up to their maximum."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.heal(unit, amount, context.cause, context.actor)


@word("kill", TO)
class Kill(OnUnits):
    """Kills outright."""

    def __init__(self, to: Selector) -> None:
        super().__init__(Constant(0), to)

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.kill(unit, context.cause, context.attacker_of(unit))


@word("reach", Param("units", Sort.UNITS), Param("effect", Sort.EFFECT), soft=True)
class Reach(OnUnits):
    """Runs an effect on each of the units that doesn't avoid it, as `target`. Nothing in it is
    avoided again.
    """

    def __init__(self, to: Selector, effect: Effect) -> None:
        super().__init__(Constant(0), to)
        self.effect = effect

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        target, avoidable = context.target, context.avoidable
        context.target, context.avoidable = unit, False
        self.effect.run(context)
        context.target, context.avoidable = target, avoidable


@word("apply", STATUS, Param("stacks", Sort.NUMBER, "1"), TO, Param("lasts", Sort.NUMBER, optional=True))
class Apply(OnUnits):
    """Gives stacks of a status (1 if not given), unless one of its tags is blocked. `lasts` takes the place
    of the status's own.
    """

    def __init__(self, statuses: Selector, stacks: Number, to: Selector, lasts: Number | None) -> None:
        super().__init__(stacks, to)
        self.statuses = statuses
        self.lasts = lasts
        if isinstance(statuses, Listed):
            holders = {cast(Row, row).cells.get("holder") for row in statuses.rows}
            self.is_shared = holders <= {"side", "field"}

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        scene, giver = context.scene, context.actor
        for item in self.statuses.items(context):
            status = cast(Status, row_of(item))
            fresh = Held(status, amount)
            fresh.source, fresh.aimed = giver.number, context.target.number
            fresh.lasts = status.lasts if self.lasts is None else self.lasts.value(context)
            own = context.held
            if own is not None and own.status is status:
                # A status that renews or spreads itself is still its first giver's.
                fresh.source, fresh.aimed, fresh.potency = own.source, own.aimed, own.potency
            elif status.potency is not None:
                measured = Context(scene, giver, unit, context.cause, fresh)
                fresh.potency = cast(Number, status.potency).value(measured)
            if self.lasts is None or fresh.lasts > 0:
                scene.give(unit, fresh, giver, context.cause)


def _held_of(context: Context, unit: Unit, item: object) -> list[Held]:
    """Those of a unit's that a query's item stands for: one copy, or every copy of a status."""
    status = cast(Status, row_of(item))
    return [held for held in context.scene.holding(unit, status) if held is item or held.status is item]


def picked_on(context: Context, unit: Unit, statuses: Selector) -> list[Held]:
    return [held for item in statuses.items(context) for held in _held_of(context, unit, item)]


@word("remove", STATUS, _FROM, Param("stacks", Sort.NUMBER, optional=True))
class Remove(OnUnits):
    """Takes off stacks of a status (all if not given)."""

    def __init__(self, statuses: Selector, source: Selector, stacks: Number | None) -> None:
        super().__init__(Constant(LIMIT) if stacks is None else stacks, source)
        self.statuses = statuses

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        for item in self.statuses.items(context):
            left = amount
            for held in _held_of(context, unit, item):
                taken = min(left, held.stacks)
                context.scene.reduce(unit, held, taken, context.cause)
                left -= taken


@word("transfer", STATUS, _FROM, Param("to", Sort.UNITS, "self"), soft=True)
class Transfer(OnUnits):
    """Moves a status to other units, with its stacks and its time."""

    def __init__(self, statuses: Selector, source: Selector, to: Selector) -> None:
        super().__init__(Constant(0), source)
        self.statuses = statuses
        self.takers = to

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        scene = context.scene
        for held in picked_on(context, unit, self.statuses):
            moved = held.clone()
            scene.reduce(unit, held, held.stacks, context.cause)
            for taker in self.takers.units(context):
                scene.give(taker, moved.clone(), context.actor, context.cause)


@word("cleanse", Param("tag", Sort.TAG), _FROM)
class Cleanse(OnUnits):
    """Removes every status with a tag."""

    def __init__(self, tag: i64, source: Selector) -> None:
        super().__init__(Constant(LIMIT), source)
        self.tag = tag

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        for held in unit.held + context.scene.shared(unit):
            if held.status.tags & (1 << self.tag):
                context.scene.reduce(unit, held, amount, context.cause)


@word("spend", in_status=True)
class Spend(Effect):
    """Takes stacks off this status (all if not given). Only a status's cells can use it."""

    stacks: Number | None

    def run(self, context: Context) -> None:
        assert context.held is not None
        stacks: i64 = LIMIT if self.stacks is None else self.stacks.value(context)
        context.scene.reduce(context.actor, context.held, stacks, context.cause)


@word("crit")
class Critical(Effect):
    """Multiplies the rest of this action's damage. After an action's first crit, no other is rolled."""

    factor: Number

    def run(self, context: Context) -> None:
        scene = context.scene
        if scene.crit != NO_CRIT:
            return
        factor = self.factor.value(context)
        if context.actor.listens >> before(CRIT) & 1:
            event = Happening(context.actor, context.target, factor, context.cause)
            if not allows(scene, CRIT, event):
                return
            factor = event.amount
        scene.crit = max(factor, 0)
        if scene.events is not None:
            scene.events.append(Crit(context.actor.number, to_number(scene.crit), context.cause))
