"""One ship in a match."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.cooldowns import Cooldowns, Slots
from fracas.combat.row import Row
from fracas.combat.unit import Unit
from fracas.games.ships.tables import ShipKind
from fracas.kernel.errors import require
from fracas.kernel.native import i64
from fracas.kernel.parts import Sparse, Unsaved, stateful


@stateful
@final
class Ship(Unit):
    """`number` counts across both fleets and `position` within its own."""

    cooldowns: Final[Cooldowns]
    disabled: Slots = 0
    sunk_in: Sparse[i64] = -1
    # No weapon is disabled until its HP is below this.
    sound_at: Unsaved[i64] = 0

    def __init__(self, kind: ShipKind, number: i64, side: i64, position: i64, max_hp: i64) -> None:
        super().__init__(number, side, max_hp, kind.carries)
        self.kind: Final = kind
        self.position = position
        self.sound_at = kind.most_hp_needed
        self.cooldowns = Cooldowns(kind.first_waits.copy(), kind.first_cooling)

    def row(self) -> Row:
        return self.kind

    def restored(self) -> None:
        super().restored()
        fits = len(self.cooldowns.waits) == len(self.kind.skills)
        require(
            fits and self.disabled | self.cooldowns.unready() <= self.kind.every_slot,
            f"the weapons of ship {self.number}",
        )
