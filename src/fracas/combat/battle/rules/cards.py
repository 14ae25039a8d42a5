"""A card in a pile."""

from __future__ import annotations

from typing import final

from fracas.combat.battle.tables import Skill
from fracas.combat.row import Copy, Row
from fracas.kernel.parts import frozen


@frozen
@final
class Card(Copy):
    """It is known by its identity, and its pile says where it is, so every copy of a match shares it."""

    def __init__(self, skill: Skill) -> None:
        self.skill = skill

    def original(self) -> Row:
        return self.skill
