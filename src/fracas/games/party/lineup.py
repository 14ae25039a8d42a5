"""Two formations ready to fight. One lineup starts any number of matches."""

from __future__ import annotations

from typing import final

from fracas.combat.nodes import Context
from fracas.games.party.battle import muster
from fracas.games.party.rows import Rulebook
from fracas.games.party.sheets import Recruit, sheets_of
from fracas.kernel.fixed import multiply, whole
from fracas.kernel.rng import Rng


@final
class Lineup:
    """`battle_id` is None for a skirmish, which has draws and no XP. `opening` is never played on."""

    def __init__(
        self,
        rulebook: Rulebook,
        first: list[Recruit],
        second: list[Recruit],
        battle_id: str | None,
        backdrop: str,
    ) -> None:
        self.battle_id = battle_id
        self.backdrop = backdrop
        self.opening = muster(rulebook, Rng(), sheets_of(rulebook, first), sheets_of(rulebook, second))
        self.xp = 0
        if battle_id is not None:
            for enemy in self.opening.second:
                context = Context(self.opening, enemy, enemy, enemy.sheet.character.cause, None)
                self.xp += max(
                    whole(multiply(rulebook.xp_yield.value(context), enemy.sheet.recruit.factor)), 0
                )
