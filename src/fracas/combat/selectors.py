"""The selectors of the cell language: which units an effect or a number is about.

The living are those with HP. Where deaths are taken in batches, a unit can have none and not yet have died.
"""

from __future__ import annotations

from fracas.combat.language.vocabulary import OF
from fracas.combat.nodes import Selector, Single
from fracas.combat.row import Row
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word


@word("self")
class Actor(Single):
    """The unit that acts, or that carries the status."""

    def first(self, context: Context) -> Unit | None:
        return context.actor

    def row(self, context: Context) -> Row | None:
        return context.actor.row()


@word("target")
class Target(Single):
    """The unit being hit. With no target it is `self`."""

    def first(self, context: Context) -> Unit | None:
        return context.target


@word("attacker")
class Attacker(Single):
    """In a `hurt` or `death` trigger, the unit whose action caused it, even inside `each`. It selects nobody
    if there was no attacker.
    """

    def first(self, context: Context) -> Unit | None:
        return context.attacker


@word("allies")
class Allies(Selector):
    """The living units of self's side, self included."""

    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in context.scene.team(context.actor.side) if unit.hp > 0]


@word("enemies")
class Enemies(Selector):
    """The living units of the other side."""

    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in context.scene.rivals(context.actor.side) if unit.hp > 0]

    def first(self, context: Context) -> Unit | None:
        for unit in context.scene.rivals(context.actor.side):
            if unit.hp > 0:
                return unit
        return None

    def item(self, context: Context) -> object:
        return self.first(context)


@word("living", *OF)
class Living(Selector):
    """Those of the units that are alive."""

    among: Selector

    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in self.among.units(context) if unit.hp > 0]


@word("others", soft=True)
class Others(Selector):
    """The living units of self's side, but for self."""

    def units(self, context: Context) -> list[Unit]:
        actor = context.actor
        return [unit for unit in context.scene.team(actor.side) if unit.hp > 0 and unit is not actor]


@word("everyone", soft=True)
class Everyone(Selector):
    """Every living unit."""

    def units(self, context: Context) -> list[Unit]:
        return [unit for unit in context.scene.units() if unit.hp > 0]


@word("weakest", *OF)
class Weakest(Single):
    """The first of the units with the least HP."""

    among: Selector

    def first(self, context: Context) -> Unit | None:
        weakest: Unit | None = None
        for unit in self.among.units(context):
            if weakest is None or unit.hp < weakest.hp:
                weakest = unit
        return weakest
