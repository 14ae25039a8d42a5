"""Anything that has HP and carries statuses."""

from __future__ import annotations

from typing import Annotated

from fracas.combat.events import Holding
from fracas.combat.status import Held, Status
from fracas.kernel.copying import reduced
from fracas.kernel.errors import require
from fracas.kernel.fixed import LIMIT, to_number
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Count, stateful_base
from fracas.kernel.state import Part


@stateful_base
@mypyc_attr(allow_interpreted_subclasses=True)
class Unit(Part):
    """`held` is in the order applied. `passives` never change, so clones share them."""

    hp: Count
    max_hp: Annotated[i64, range(1, LIMIT + 1)]
    held: list[Held]

    def __init__(self, number: i64, side: i64, max_hp: i64, passives: list[Held]) -> None:
        self.number = number
        self.side = side
        self.hp = max_hp
        self.max_hp = max_hp
        self.alive = True
        self.held = []
        self.passives = passives
        # Set by every change, so that whoever tries a move on a copy need only look at what it touched.
        self.touched = False
        self.modified: i64 = 0
        self.listens: i64 = 0
        self.blocks: i64 = 0
        if passives:
            self.index_statuses()

    def index_statuses(self) -> None:
        """Call after adding to or removing from `held`."""
        self.modified = self.listens = self.blocks = 0
        for held in self.held:
            self._index(held.status)
        for held in self.passives:
            self._index(held.status)

    def _index(self, status: Status) -> None:
        self.modified |= status.modifies
        self.listens |= status.listens
        self.blocks |= status.blocks

    def carried(self) -> list[Held]:
        """Its statuses, then its passives. To be read at once: it may be one of the unit's own lists."""
        if not self.passives:
            return self.held
        return self.held + self.passives if self.held else self.passives

    def stacks(self, status: Status) -> i64:
        total: i64 = 0
        for held in self.held:
            if held.status is status:
                total += held.stacks
        return total

    def shield(self) -> i64:
        total: i64 = 0
        for held in self.held:
            if held.status.absorbs:
                total += held.stacks
        return total

    def statuses(self) -> list[Holding]:
        return [Holding(held.status.id, to_number(held.stacks)) for held in self.held]

    def restored(self) -> None:
        require(self.hp <= self.max_hp, f"the HP of unit {self.number}")
        self.alive = self.hp > 0
        self.index_statuses()

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self)

    def become(self, source: Unit) -> None:
        """Takes on the state of another copy of the same unit."""
        self.hp = source.hp
        self.max_hp = source.max_hp
        self.alive = source.alive
        if self.held or source.held:
            self.held = [Held(held.status, held.stacks) for held in source.held]
        self.modified = source.modified
        self.listens = source.listens
        self.blocks = source.blocks
        self.touched = False
