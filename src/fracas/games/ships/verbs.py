"""The words that Ships adds to the cell language, all about a ship's place in its line or its round."""

from __future__ import annotations

from functools import partial
from typing import Final, cast, final

from fracas.combat.language.vocabulary import Sort, Verb
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.games.ships.rules.ship import Ship
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


@final
class Beside(Selector):
    """The ships at these offsets from the target in its fleet, living or sunk."""

    def __init__(self, offsets: list[int]) -> None:
        self.offsets = offsets

    def units(self, context: Context) -> list[Unit]:
        fleet = context.scene.team(context.target.side)
        position = cast(Ship, context.target).position
        return [fleet[position + step] for step in self.offsets if 0 <= position + step < len(fleet)]


_NEIGHBORS: Final = Beside([-1, 1])


@word("splash")
class Splash(Effect):
    """Damages the target's neighbours, which can't dodge. If the target dodges, there is no splash."""

    amount: Number

    def run(self, context: Context) -> None:
        scene = context.scene
        amount = self.amount.value(context)
        context.did_something = True
        if context.avoidable and not scene.reaches(context, context.target):
            return
        cause = context.cause
        context.cause = scene.vary(cause, "splash")
        for unit in _NEIGHBORS.units(context):
            scene.damage(context, unit, amount)
        context.cause = cause


@word("sunk_in", soft=True)
class SunkIn(Fact):
    """The round in which the ship sank, or -1 if it is afloat."""

    def of(self, context: Context, unit: Unit) -> i64:
        return cast(Ship, unit).sunk_in * ONE


WORDS: Final = [
    Verb("left", Sort.UNITS, partial(Beside, [-1]), "The ship before the target in its fleet, sunk or not."),
    Verb("right", Sort.UNITS, partial(Beside, [1]), "The ship after the target in its fleet, sunk or not."),
    Verb("neighbors", Sort.UNITS, partial(Beside, [-1, 1]), "`left` and `right`."),
]
