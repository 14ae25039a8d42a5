"""The effects that arrange other effects: sequence, condition, chance and repetition."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.effects import Critical
from fracas.combat.events import Rolled
from fracas.combat.language.vocabulary import OF, Param, Sort
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.scene import NO_CRIT, UNDECIDED, Context, Variables
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import ONE, to_number, whole
from fracas.kernel.native import i64

_CHANCE: Final = Param("chance", Sort.CHANCE)
_EFFECT: Final = Param("effect", Sort.EFFECT)


@final
class Steps(Effect):
    def __init__(self, steps: list[Effect]) -> None:
        self.steps = steps

    def run(self, context: Context) -> None:
        for step in self.steps:
            step.run(context)
            if context.is_over():
                return


def in_order(steps: list[Effect]) -> Effect:
    return steps[0] if len(steps) == 1 else Steps(steps)


@final
class Assign(Effect):
    def __init__(self, slot: i64, amount: Number) -> None:
        self.slot = slot
        self.amount = amount

    def run(self, context: Context) -> None:
        amount = self.amount.value(context)
        if context.variables is None:
            context.variables = Variables(self.slot, amount)
        else:
            context.variables.put(self.slot, amount)


@word("if")
class If(Effect):
    """Runs one effect or the other."""

    condition: Number
    then: Effect
    otherwise: Effect | None

    def run(self, context: Context) -> None:
        if self.condition.value(context):
            self.then.run(context)
        elif self.otherwise is not None:
            self.otherwise.run(context)


@word("chance", _CHANCE, more=(_EFFECT,), rolls=True)
class Chance(Effect):
    """Runs all the effects, or none.

    A roll for a crit is not made once the action has crit, here or in `Pick`.
    """

    def __init__(self, chance: Number, effects: list[Effect]) -> None:
        self.chance = chance
        self.effect = in_order(effects)
        self.is_crit_roll = isinstance(self.effect, Critical)

    def run(self, context: Context) -> None:
        scene = context.scene
        if self.is_crit_roll and scene.crit != NO_CRIT:
            return
        chance = self.chance.value(context)
        passed = scene.rng.chance(chance)
        if scene.events is not None and chance > 0:
            scene.events.append(Rolled(context.actor.number, to_number(chance), passed, context.cause))
        if passed:
            self.effect.run(context)


@word("pick", more=(_CHANCE, _EFFECT), rolls=True)
class Pick(Effect):
    """Runs at most one effect. `pick(40%, crit(2), 20%, crit(3))` does nothing 40% of the time."""

    def __init__(self, branches: list[tuple[Number, Effect]]) -> None:
        self.branches = branches
        self.is_crit_roll = all(isinstance(effect, Critical) for _, effect in branches)

    def run(self, context: Context) -> None:
        if self.is_crit_roll and context.scene.crit != NO_CRIT:
            return
        rest: i64 = ONE
        for number, effect in self.branches:
            chance = number.value(context)
            if chance >= rest or (chance > 0 and context.scene.rng.odds(chance, rest)):
                effect.run(context)
                return
            rest -= max(chance, 0)


@word("one_of", more=(_EFFECT,), rolls=True)
class OneOf(Effect):
    """Runs one effect, chosen evenly."""

    def __init__(self, effects: list[Effect]) -> None:
        self.effects = effects

    def run(self, context: Context) -> None:
        self.effects[context.scene.rng.pick(len(self.effects))].run(context)


@word("repeat", Param("times", Sort.NUMBER), more=(_EFFECT,))
class Repeat(Effect):
    """Runs the effects several times. `times` is rounded to a whole number."""

    def __init__(self, times: Number, effects: list[Effect]) -> None:
        self.times = times
        self.effect = in_order(effects)

    def run(self, context: Context) -> None:
        left = whole(self.times.value(context))
        while left > 0 and not context.is_over() and context.scene.burn_fuel(context.cause):
            self.effect.run(context)
            left -= 1


@word("each", *OF, more=(_EFFECT,))
class Each(Effect):
    """Runs the effects once for each unit, as `target`. Each run counts as one hit."""

    def __init__(self, units: Selector, effects: list[Effect]) -> None:
        self.units = units
        self.effect = in_order(effects)

    def run(self, context: Context) -> None:
        target, hit = context.target, context.hit
        if self.units.is_single:
            only = self.units.first(context)
            if only is not None:
                self._run_on(only, context)
        else:
            for unit in self.units.units(context):
                if not self._run_on(unit, context):
                    break
        context.target = target
        context.hit = hit

    def _run_on(self, unit: Unit, context: Context) -> bool:
        if context.is_over() or not context.scene.burn_fuel(context.cause):
            return False
        context.target = unit
        context.hit = UNDECIDED
        self.effect.run(context)
        return True
