"""One ship in a match."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.cooldowns import Cooldowns
from fracas.combat.unit import Unit
from fracas.games.ships.rows import ShipKind
from fracas.kernel.native import i64


@final
class Ship(Unit):
    """`number` counts across both fleets and `position` within its own."""

    def __init__(self, kind: ShipKind, number: i64, side: i64, position: i64, max_hp: i64) -> None:
        super().__init__(number, side, max_hp, kind.passives)
        self.kind: Final = kind
        self.position = position
        self.cooldowns: Final = Cooldowns(kind.first_waits.copy(), kind.first_cooling)
        self.disabled: i64 = 0
        self.sunk_in: i64 = -1

    def clone(self) -> Ship:
        copy = Ship(self.kind, self.number, self.side, self.position, self.max_hp)
        copy.become(self)
        return copy

    def become(self, source: Unit) -> None:
        assert isinstance(source, Ship)
        super().become(source)
        self.cooldowns.become(source.cooldowns)
        self.disabled = source.disabled
        self.sunk_in = source.sunk_in
