"""The selectors of the cell language: which units an effect or a number is about."""

from __future__ import annotations

from typing import final

from fracas.combat.nodes import Context, Selector, Single
from fracas.combat.unit import Unit


@final
class Actor(Single):
    def first(self, context: Context) -> Unit | None:
        return context.actor


@final
class Target(Single):
    def first(self, context: Context) -> Unit | None:
        return context.target


@final
class Attacker(Single):
    def first(self, context: Context) -> Unit | None:
        return context.attacker


@final
class Allies(Selector):
    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in context.scene.team(context.actor.side) if unit.alive]


@final
class Enemies(Selector):
    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in context.scene.rivals(context.actor.side) if unit.alive]


@final
class Living(Selector):
    def __init__(self, among: Selector) -> None:
        self.is_single = False
        self.among = among

    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in self.among.units(context) if unit.alive]


@final
class AnyOne(Single):
    def __init__(self, among: Selector) -> None:
        self.is_single = True
        self.among = among

    def first(self, context: Context) -> Unit | None:
        units = self.among.units(context)
        return units[context.scene.rng.pick(len(units))] if units else None


@final
class Weakest(Single):
    def __init__(self, among: Selector) -> None:
        self.is_single = True
        self.among = among

    def first(self, context: Context) -> Unit | None:
        weakest: Unit | None = None
        for unit in self.among.units(context):
            if weakest is None or unit.hp < weakest.hp:
                weakest = unit
        return weakest
