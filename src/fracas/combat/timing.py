"""Statuses in real time, whose stacks are the seconds that they have left."""

from fracas.combat.scene import Scene
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64


def wear(scene: Scene, unit: Unit, moment: i64, tick: i64, rate: i64) -> None:
    """Takes one tick off each status that fades at this moment. Only a status's end is an event."""
    # Ticks differ by a ten-thousandth, so that any `rate` of them in a row make exactly a second.
    share = tick * ONE // rate - (tick - 1) * ONE // rate
    at: i64 = 0
    while at < len(unit.held):
        held = unit.held[at]
        if held.status.fades == moment:
            if held.stacks > share + 1:
                held.stacks -= share
            else:
                scene.reduce(unit, held, held.stacks, scene.vary(held.status.cause, "fade"))
        if held.stacks > 0:
            at += 1
