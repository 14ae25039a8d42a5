"""A unit's stats, which are always derived from what it carries, and never stored."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.nodes import Number
from fracas.combat.scene import Context, Scene
from fracas.combat.unit import Unit
from fracas.kernel.fixed import LIMIT, ONE, bounded, multiply
from fracas.kernel.native import i64
from fracas.kernel.numbering import Numbering

# A stat is its base plus every `add`, times every `scale`, then held within `at_least` and `at_most`.
_OPERATIONS: Final = Numbering()
ADD: Final = _OPERATIONS.add("add")
SCALE: Final = _OPERATIONS.add("scale")
AT_LEAST: Final = _OPERATIONS.add("at_least")
AT_MOST: Final = _OPERATIONS.add("at_most")


@final
class Modifier:
    def __init__(self, stat: i64, operation: i64, amount: Number, condition: Number | None = None) -> None:
        self.stat = stat
        self.operation = operation
        self.amount = amount
        self.condition = condition


def stat(scene: Scene, unit: Unit, which: i64, base: i64 = 0) -> i64:
    if not unit.modified & (1 << which):
        return base
    return _modified(scene, unit, which, base)


def _modified(scene: Scene, unit: Unit, which: i64, base: i64) -> i64:
    factor: i64 = ONE
    low: i64 = -LIMIT
    high: i64 = LIMIT
    for held in unit.carried():
        if not held.status.modifies & (1 << which):
            continue
        context = Context(scene, unit, unit, held.status.cause, held)
        for modifier in cast("list[Modifier]", held.status.modifiers):
            if modifier.stat != which:
                continue
            if modifier.condition is not None and not modifier.condition.value(context):
                continue
            amount = modifier.amount.value(context)
            if modifier.operation == ADD:
                base = bounded(base + amount)
            elif modifier.operation == SCALE:
                factor = multiply(factor, amount)
            elif modifier.operation == AT_LEAST:
                low = max(low, amount)
            else:
                high = min(high, amount)
    return min(max(multiply(base, factor), low), high)
