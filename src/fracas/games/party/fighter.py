"""One character in a battle."""

from __future__ import annotations

from typing import final

from fracas.combat.cooldowns import Cooldowns
from fracas.combat.unit import Unit
from fracas.games.party.rows import MAX_HP, MAX_MP
from fracas.games.party.sheets import Sheet
from fracas.kernel.native import i64


@final
class Fighter(Unit):
    """`number` counts across both formations in slot order. It is `due` until its turn this round."""

    def __init__(self, sheet: Sheet, number: i64, side: i64) -> None:
        super().__init__(number, side, sheet.stats[MAX_HP], sheet.character.passives)
        self.sheet = sheet
        self.max_mp: i64 = sheet.stats[MAX_MP]
        self.mp = self.max_mp
        self.cooldowns = Cooldowns([0] * len(sheet.skills), 0)
        self.due = False

    def clone(self) -> Fighter:
        copy = Fighter(self.sheet, self.number, self.side)
        copy.become(self)
        return copy

    def become(self, source: Unit) -> None:
        assert isinstance(source, Fighter)
        super().become(source)
        self.max_mp = source.max_mp
        self.mp = source.mp
        self.cooldowns.become(source.cooldowns)
        self.due = source.due
