"""A unit's stats, which are always derived from what it carries, and never stored."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.events import Cause
from fracas.combat.formulas import Constant
from fracas.combat.hooks import relay_of
from fracas.combat.nodes import Number, Selector
from fracas.combat.scene import UNSET, Context, Scene
from fracas.combat.status import Held, Status
from fracas.combat.unit import Unit
from fracas.kernel.fixed import LIMIT, ONE, bounded, multiply
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.numbering import Numbering

# A stat is its base, or the last `set`, plus every `add`, times every `scale`, and then held within
# `at_least` and `at_most`.
OPERATIONS: Final = Numbering()
SET: Final = OPERATIONS.add("set")
ADD: Final = OPERATIONS.add("add")
SCALE: Final = OPERATIONS.add("scale")
AT_LEAST: Final = OPERATIONS.add("at_least")
AT_MOST: Final = OPERATIONS.add("at_most")


@final
class Modifier:
    """One with an `aura` is for those units, and not for its carrier."""

    def __init__(
        self, stat: i64, operation: i64, amount: Number, condition: Number | None, aura: Selector | None
    ) -> None:
        self.stat = stat
        self.operation = operation
        self.amount = amount
        self.condition = condition
        self.aura = aura
        # Its amount, if it always holds and never changes. Most do, and need no context.
        self.constant: i64 = UNSET
        if isinstance(amount, Constant) and condition is None and aura is None:
            self.constant = amount.amount


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class _Sum:
    """A stat of one unit, as its modifiers come in."""

    def __init__(self, scene: Scene, unit: Unit, which: i64, base: i64) -> None:
        self.scene = scene
        self.unit = unit
        self.which = which
        self.base = base
        self.added: i64 = 0
        self.factor: i64 = ONE
        self.low: i64 = -LIMIT
        self.high: i64 = LIMIT

    def take(self, carrier: Unit, held: Held, radiated: bool) -> None:
        for modifier in cast("list[Modifier]", held.status.modifiers):
            if modifier.stat != self.which or radiated != (modifier.aura is not None):
                continue
            if modifier.constant != UNSET:
                self._apply(modifier.operation, modifier.constant, held.status)
            else:
                self._work_out(
                    modifier, Context(self.scene, carrier, carrier, held.status.cause, held), held.status
                )

    def _work_out(self, modifier: Modifier, context: Context, status: Status) -> None:
        if modifier.aura is not None and self.unit not in modifier.aura.units(context):
            return
        context.target = self.unit
        if modifier.condition is None or modifier.condition.value(context):
            self._apply(modifier.operation, modifier.amount.value(context), status)

    def _apply(self, operation: i64, amount: i64, status: Status) -> None:
        if operation == ADD:
            self.added = bounded(self.added + amount)
        elif operation == SCALE:
            self.factor = multiply(self.factor, amount)
        elif operation == AT_LEAST:
            self.low = max(self.low, amount)
        elif operation == AT_MOST:
            self.high = min(self.high, amount)
        else:
            self.base = amount
        if self.scene.trace is not None:
            self.scene.trace.modified(self.which, OPERATIONS[operation], amount, status.cause)

    def total(self) -> i64:
        amount = bounded(self.base + self.added)
        return min(max(amount if self.factor == ONE else multiply(amount, self.factor), self.low), self.high)


def stat(scene: Scene, unit: Unit, which: i64, base: i64 = 0) -> i64:
    if not unit.modified & (1 << which):
        return base
    return _modified(scene, unit, which, base)


def _modified(scene: Scene, unit: Unit, which: i64, base: i64) -> i64:
    if scene.deriving:
        return base
    scene.deriving = True
    if scene.trace is not None:
        scene.trace.modified(which, "base", base)
    so_far = _Sum(scene, unit, which, base)
    for held in scene.carried(unit):
        if held.status.modifies >> which & 1 and held.stacks > 0:
            so_far.take(unit, held, False)
    relay = relay_of(unit)
    if relay is not None and relay.radiates >> which & 1:
        for carrier, held in _auras(scene, which):
            so_far.take(carrier, held, True)
    scene.deriving = False
    total = so_far.total()
    if scene.trace is not None:
        scene.trace.modified(which, "total", total)
    return total


def _auras(scene: Scene, which: i64) -> list[tuple[Unit, Held]]:
    return [
        (unit, held)
        for unit in scene.units()
        if unit.alive
        for held in scene.carried(unit)
        if held.status.radiates >> which & 1 and held.stacks > 0
    ]


def source_of(scene: Scene, unit: Unit, which: i64) -> Cause:
    """The first row that modifies a stat, which something does."""
    own = [held for held in scene.carried(unit) if held.status.modifies >> which & 1 and held.stacks > 0]
    return (own[0] if own else _auras(scene, which)[0][1]).status.cause
