"""A plugin's own scene, unit and verb, in plain Python, mixed with the engine's in one cell."""

from fracas.combat.effects import OnUnits
from fracas.combat.events import Cause
from fracas.combat.language.cells import Cell
from fracas.combat.language.core import AMOUNT, CORE, TO
from fracas.combat.language.vocabulary import Sort, Verb
from fracas.combat.nodes import Context
from fracas.combat.scene import Scene
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE, divide, to_number
from fracas.kernel.pack import Pack
from fracas.kernel.rng import stream


class Knight(Unit):
    pass


class Joust(Scene):
    def damage(self, context, unit, amount):
        self.wound(unit, amount, amount, context.actor, context.cause)


class Shrink(OnUnits):
    def affect(self, context, unit, amount):
        unit.hp = divide(unit.hp, amount)


cell = Cell(CORE.extend([Verb("shrink", Sort.EFFECT, Shrink, "Divides HP.", (AMOUNT, TO))]), Sort.EFFECT)
knights = [Knight(side, side, 10 * ONE, []) for side in (0, 1)]
effect = cell.compile("shrink(2, self); damage(self.hp); shrink(2)", Pack("joust", "joust", {}), {})
effect.run(Context(Joust(stream(1, "joust")), *knights, Cause("moves", "charge"), None))
print([to_number(knight.hp) for knight in knights])
