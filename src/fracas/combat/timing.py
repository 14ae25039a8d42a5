"""Statuses in real time, which count the seconds that they have left."""

from fracas.combat.scene import Scene
from fracas.combat.status import Held
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


def wear(scene: Scene, unit: Unit, statuses: list[Held], moment: i64, tick: i64, rate: i64) -> None:
    """Takes one tick off each of the statuses that fades at this moment. Only a status's end is an event."""
    # Ticks differ by a ten-thousandth, so that any `rate` of them in a row make exactly a second.
    share = tick * ONE // rate - (tick - 1) * ONE // rate
    for held in statuses.copy():
        if held.status.fades == moment:
            if (held.lasts or held.stacks) <= share + 1:
                scene.wear(unit, held, held.lasts or held.stacks)
            elif held.lasts:
                held.lasts -= share
            else:
                held.stacks -= share
