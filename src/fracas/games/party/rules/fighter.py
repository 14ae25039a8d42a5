"""One character in a battle."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.cooldowns import Cooldowns
from fracas.combat.row import Row
from fracas.combat.unit import Unit
from fracas.games.party.rules.lineup import Lineup
from fracas.games.party.rules.stats import MAX_HP, MAX_MP
from fracas.kernel.errors import require
from fracas.kernel.parts import Count, stateful


@stateful
@final
class Fighter(Unit):
    """`number` counts across both formations in slot order. It is `due` until its turn this round."""

    mp: Count
    max_mp: Count
    cooldowns: Final[Cooldowns]
    due: bool = False

    def __init__(self, lineup: Lineup, number: Count) -> None:
        sheet = lineup.sheets[number]
        super().__init__(
            number, 0 if number < lineup.first_count else 1, sheet.stats[MAX_HP], sheet.character.carries
        )
        self.lineup = lineup
        self.sheet = sheet
        self.mp = self.max_mp = sheet.stats[MAX_MP]
        self.cooldowns = Cooldowns([0] * len(sheet.skills), 0)

    def row(self) -> Row:
        return self.sheet.character

    def restored(self) -> None:
        super().restored()
        require(self.mp <= self.max_mp, f"the MP of unit {self.number}")
        cooldowns, skills = self.cooldowns, self.sheet.skills
        fits = len(cooldowns.waits) == len(skills) and cooldowns.unready() == cooldowns.cooling
        fits = fits and all(cooldowns.waits[at] <= skill.cooldown for at, skill in enumerate(skills))
        require(fits, f"the cooldowns of unit {self.number}")
