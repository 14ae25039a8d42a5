"""Anything that has HP and carries statuses."""

from __future__ import annotations

from typing import Annotated, final

from fracas.combat.events import Holding
from fracas.combat.row import Row
from fracas.combat.status import Held, Status
from fracas.kernel.copying import reduced
from fracas.kernel.errors import require
from fracas.kernel.fixed import LIMIT
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Count, Shared, Sparse, stateful, stateful_base
from fracas.kernel.state import Part

# What a pool holds, or -1 while it is at its start.
Amount = Annotated[i64, range(-1, LIMIT + 1)]


@stateful
@final
class Ledger(Part):
    """A unit's own pools, what its stats have gained, the limited skills that it has used, and its last
    skill with its `streak` of uses.
    """

    pools: list[Amount]
    gains: list[i64]
    used: Shared[list[str]]
    last: str = ""
    streak: Count = 0

    def __init__(self) -> None:
        self.pools = []
        self.gains = []
        self.used = []

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self)


@stateful_base
@mypyc_attr(allow_interpreted_subclasses=True)
class Unit(Part):
    """`held` is in the order applied. `passives` never change, so clones share them."""

    hp: Count
    max_hp: Annotated[i64, range(1, LIMIT + 1)]
    held: list[Held]
    # Only a pack that has a use for one pays for it.
    ledger: Sparse[Ledger | None] = None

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
        # As `listens`, but without the relay.
        self.hears: i64 = 0
        self.overhears: i64 = 0
        self.blocks: i64 = 0
        if passives:
            self.index_statuses()

    def row(self) -> Row | None:
        """Its row in the table of units, for the columns that a pack adds there."""
        return None

    def open_ledger(self) -> Ledger:
        ledger = self.ledger
        if ledger is None:
            ledger = self.ledger = Ledger()
        return ledger

    def index_statuses(self) -> None:
        """Call after adding to or removing from `held`."""
        self.modified = self.listens = self.hears = self.overhears = self.blocks = 0
        for held in self.held:
            self._index(held)
        for held in self.passives:
            self._index(held)

    def _index(self, held: Held) -> None:
        status = held.status
        if held.stacks > 0:
            self.hears |= status.listens
            self.overhears |= status.overhears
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
        return [held.shown() for held in self.held]

    def restored(self) -> None:
        require(self.hp <= self.max_hp, f"the HP of unit {self.number}")
        require(not any(held.status.is_shared for held in self.held), f"the statuses of unit {self.number}")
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
            self.held = [held.clone() for held in source.held]
        if self.ledger is not None or source.ledger is not None:
            self.ledger = None if source.ledger is None else source.ledger.clone()
        self.modified = source.modified
        self.listens = source.listens
        self.hears = source.hears
        self.overhears = source.overhears
        self.blocks = source.blocks
        self.touched = False
