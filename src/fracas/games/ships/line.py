"""The words that Ships adds to the cell language, all about a ship's place in its line or its round."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.formulas import Fact
from fracas.combat.nodes import Context, Effect, Number, Selector
from fracas.combat.unit import Unit
from fracas.games.ships.battle import Battle
from fracas.games.ships.ship import Ship
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


@final
class Beside(Selector):
    """The ships at these offsets from the target in its fleet, living or sunk."""

    def __init__(self, offsets: list[int]) -> None:
        self.is_single = False
        self.offsets = offsets

    def units(self, context: Context) -> list[Unit]:
        fleet = context.scene.team(context.target.side)
        position = cast(Ship, context.target).position
        return [fleet[position + step] for step in self.offsets if 0 <= position + step < len(fleet)]


@final
class Splash(Effect):
    """Only the target can dodge a splash, and then there is none."""

    def __init__(self, amount: Number) -> None:
        self.amount = amount
        self.neighbors = Beside([-1, 1])

    def run(self, context: Context) -> None:
        scene = context.scene
        amount = self.amount.value(context)
        context.did_something = True
        if context.avoidable and not scene.reaches(context, context.target):
            return
        cause = context.cause
        context.cause = scene.vary(cause, "splash")
        for unit in self.neighbors.units(context):
            scene.damage(context, unit, amount)
        context.cause = cause


@final
class JustSunk(Fact):
    def of(self, context: Context, unit: Unit) -> i64:
        return ONE if cast(Ship, unit).sunk_in == cast(Battle, context.scene).round else 0
