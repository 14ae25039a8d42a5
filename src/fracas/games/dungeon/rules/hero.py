"""The two units of a run: the hero, and the enemy before it."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.combat.row import Row
from fracas.combat.unit import Unit
from fracas.games.dungeon.tables import Character, Enemy, Item
from fracas.kernel.fixed import LIMIT, ONE
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Shared, stateful

BOTH_SKILLS: Final = 0b11
MOST_AMOUNT: Final = LIMIT // ONE


@stateful
@final
class Hero(Unit):
    """Its resources are whole numbers. `ready` has a bit for each skill's slot."""

    armor: Count
    xp: Count = 0
    supply: Count
    currency: Annotated[i64, range(MOST_AMOUNT + 1)]
    bag: Shared[list[Item]]
    ready: Annotated[i64, range(BOTH_SKILLS + 1)] = BOTH_SKILLS

    def __init__(self, character: Character) -> None:
        super().__init__(0, 0, character.max_hp * ONE, character.carries)
        self.character = character
        self.hp = character.hp * ONE
        self.armor = character.armor
        self.supply = character.supply
        self.currency = character.currency
        self.bag = character.bag

    def row(self) -> Row:
        return self.character

    def amount(self, resource: str) -> i64:
        if resource == "currency":
            return self.currency
        if resource == "xp":
            return self.xp
        if resource == "supply":
            return self.supply
        return self.armor if resource == "armor" else (self.hp if resource == "hp" else self.max_hp) // ONE

    def can_pay(self, resource: str, price: i64) -> bool:
        """The last HP can't be spent."""
        if resource == "hp" or resource == "max_hp":
            return (self.hp if resource == "hp" else self.max_hp) > price * ONE
        return self.amount(resource) >= price

    def holds(self, item: Item) -> bool:
        return item in self.bag


@stateful
@final
class Foe(Unit):
    """`phase` counts from 0."""

    def __init__(self, enemy: Enemy, floor: Count, phase: Count) -> None:
        super().__init__(1, 1, enemy.on_floor[floor].hp * ONE, enemy.carries)
        self.enemy = enemy
        self.floor = floor
        self.phase = phase
        self.attack: i64 = enemy.on_floor[floor].damage * ONE

    def row(self) -> Row:
        return self.enemy
