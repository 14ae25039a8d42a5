"""The effects that change units."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Crit
from fracas.combat.formulas import Constant
from fracas.combat.language.vocabulary import AMOUNT, TO, Param, Sort
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.scene import NO_CRIT, Context
from fracas.combat.status import Status
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import LIMIT, ONE, to_number
from fracas.kernel.native import i64, mypyc_attr

_STATUS: Final = Param("status", Sort.STATUS)
_FROM: Final = Param("from", Sort.UNITS, "target")


@mypyc_attr(allow_interpreted_subclasses=True)
class OnUnits(Effect):
    """Works out an amount once, then affects each selected unit that it reaches."""

    def __init__(self, amount: Number, to: Selector) -> None:
        self.amount = amount
        self.to = to

    def run(self, context: Context) -> None:
        amount = max(self.amount.value(context), 0)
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
    if not context.avoidable or context.scene.reaches(context, unit):
        effect.affect(context, unit, amount)


@word("damage", AMOUNT, TO)
class Damage(OnUnits):
    """Deals damage, by the game's rules for a hit."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.damage(context, unit, amount)


@word("lose", AMOUNT, TO)
class Lose(OnUnits):
    """Takes exactly this much HP, ignoring shields and reductions. It doesn't set off `hurt`."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.wound(unit, amount, amount, None, context.cause, context.attacker_of(unit))


@word("heal", AMOUNT, TO)
class Heal(OnUnits):
    """Restores HP to the living, up to their maximum."""

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.heal(unit, amount, context.cause)


@word("kill", TO)
class Kill(OnUnits):
    """Kills outright."""

    def __init__(self, to: Selector) -> None:
        super().__init__(Constant(0), to)

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.kill(unit, context.cause, context.attacker_of(unit))


@word("apply", _STATUS, Param("stacks", Sort.NUMBER, "1"), TO)
class Apply(OnUnits):
    """Adds stacks of a status (1 if not given), unless one of its tags is blocked."""

    def __init__(self, status: Status, stacks: Number, to: Selector) -> None:
        super().__init__(stacks, to)
        self.status = status

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        context.scene.apply(unit, self.status, amount, context.cause)


@word("apply_any", Param("to", Sort.UNITS), more=(_STATUS,), rolls=True)
class ApplyAny(OnUnits):
    """Adds a stack of one of the statuses, chosen evenly among those below their `max`."""

    def __init__(self, to: Selector, statuses: list[Status]) -> None:
        super().__init__(Constant(ONE), to)
        self.statuses = statuses

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        scene = context.scene
        open_statuses = [each for each in self.statuses if each.separate or unit.stacks(each) < each.max]
        if open_statuses:
            scene.apply(unit, open_statuses[scene.rng.pick(len(open_statuses))], amount, context.cause)


@word("remove", _STATUS, _FROM, Param("stacks", Sort.NUMBER, optional=True))
class Remove(OnUnits):
    """Takes off stacks of a status (all if not given)."""

    def __init__(self, status: Status, source: Selector, stacks: Number | None) -> None:
        super().__init__(Constant(LIMIT) if stacks is None else stacks, source)
        self.status = status

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        for held in unit.held.copy():
            if held.status is self.status:
                taken = min(amount, held.stacks)
                context.scene.reduce(unit, held, taken, context.cause)
                amount -= taken


@word("cleanse", Param("tag", Sort.TAG), _FROM)
class Cleanse(OnUnits):
    """Removes every status with a tag."""

    def __init__(self, tag: i64, source: Selector) -> None:
        super().__init__(Constant(LIMIT), source)
        self.tag = tag

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        for held in unit.held.copy():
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
        if scene.crit == NO_CRIT:
            scene.crit = max(self.factor.value(context), 0)
            if scene.events is not None:
                scene.events.append(Crit(context.actor.number, to_number(scene.crit), context.cause))
