"""What a cell compiles to: effects, numbers and selectors, run against a context."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from fracas.kernel.native import i64, mypyc_attr

if TYPE_CHECKING:
    from fracas.combat.events import Cause
    from fracas.combat.scene import Scene
    from fracas.combat.status import Held
    from fracas.combat.unit import Unit

UNDECIDED: Final = 0
LANDED: Final = 1
AVOIDED: Final = 2


@final
@mypyc_attr(free_list_len=1)
class Context:
    """One run of a cell: `actor` is its `self`, and `held` the status or passive that it belongs to.

    Every hit makes one, so compiled code reuses the last one's memory, at less than half the cost.
    """

    def __init__(self, scene: Scene, actor: Unit, target: Unit, cause: Cause, held: Held | None) -> None:
        self.scene = scene
        self.actor = actor
        self.target = target
        self.cause = cause
        self.held = held
        self.avoidable = False
        # Whether the cell is an action that ends when its actor dies.
        self.mortal = False
        # In a trigger, the other unit that set it off. Unlike `target`, it stays the same in a loop.
        self.attacker: Unit | None = None
        # Whether this hit reaches its target is decided once, by the first effect to touch it.
        self.hit: i64 = UNDECIDED
        self.did_something = False
        self.variables: dict[int, int] | None = None

    def is_over(self) -> bool:
        return self.mortal and not self.actor.alive

    def attacker_of(self, unit: Unit) -> Unit | None:
        """Who is to blame for what this cell does to a unit: nobody for a status's, or for its own doing."""
        return self.actor if self.held is None and self.actor is not unit else None


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """Part of a compiled cell. It never changes, so every copy of a match shares it."""

    def __deepcopy__(self, memo: object) -> Node:
        return self


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect(Node):
    def run(self, context: Context) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Number(Node):
    """A fixed-point value. As a condition, anything but zero is true."""

    def value(self, context: Context) -> i64:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Selector(Node):
    """Picks units. A subclass overrides `units`; one that picks at most one extends `Single` instead."""

    def __init__(self) -> None:
        self.is_single = False

    def units(self, context: Context) -> list[Unit]:
        raise NotImplementedError

    def first(self, context: Context) -> Unit | None:
        units = self.units(context)
        return units[0] if units else None


@mypyc_attr(allow_interpreted_subclasses=True)
class Single(Selector):
    """A selector of one unit or none, which effects can use without building a list."""

    def __init__(self) -> None:
        self.is_single = True

    def units(self, context: Context) -> list[Unit]:
        unit = self.first(context)
        return [] if unit is None else [unit]

    def first(self, context: Context) -> Unit | None:
        raise NotImplementedError
