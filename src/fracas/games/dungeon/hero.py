"""The two units of a run: the hero, and the enemy before it."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.unit import Unit
from fracas.games.dungeon.rows import Character, Enemy, Item
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

BOTH_SKILLS: Final = 0b11


@final
class Hero(Unit):
    """Its resources are whole numbers. `ready` has a bit for each skill's slot."""

    def __init__(self, character: Character) -> None:
        super().__init__(0, 0, character.max_hp * ONE, character.passives)
        self.character = character
        self.hp = character.hp * ONE
        self.armor = character.armor
        self.xp: i64 = 0
        self.supply = character.supply
        self.currency = character.currency
        # Replaced and never changed, so that clones share it.
        self.bag: list[Item] = character.bag
        self.ready: i64 = BOTH_SKILLS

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

    def clone(self) -> Hero:
        copy = Hero(self.character)
        copy.become(self)
        copy.armor = self.armor
        copy.xp = self.xp
        copy.supply = self.supply
        copy.currency = self.currency
        copy.bag = self.bag
        copy.ready = self.ready
        return copy


@final
class Foe(Unit):
    """`phase` counts from 0."""

    def __init__(self, enemy: Enemy, floor: i64, phase: i64) -> None:
        super().__init__(1, 1, enemy.hp[floor] * ONE, enemy.abilities)
        self.enemy = enemy
        self.floor = floor
        self.phase = phase
        self.attack: i64 = enemy.damage[floor] * ONE

    def clone(self) -> Foe:
        copy = Foe(self.enemy, self.floor, self.phase)
        copy.become(self)
        return copy
