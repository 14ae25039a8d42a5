"""A bot's scratch copy of a fight, on which it tries moves and takes them back."""

from __future__ import annotations

from fracas.combat.holding import Commons
from fracas.combat.luck import STRATA, EvenLuck
from fracas.combat.scene import Scene
from fracas.combat.unit import Unit
from fracas.kernel.native import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Trial:
    """`scene` is a copy of the fight that rolls with `luck`. A subclass holds the move to try."""

    def __init__(self, scene: Scene, luck: EvenLuck) -> None:
        self.scene = scene
        self.units = units = scene.units()
        self.commons = _copy_of(scene.commons)
        self.luck = luck
        self.before = [unit.clone() for unit in units]
        self.worths: list[int] = [self.worth(unit) for unit in units]

    def play(self) -> None:
        """Makes the move."""
        raise NotImplementedError

    def worth(self, unit: Unit) -> i64:
        """What a unit is worth to the bot's side as it now stands; negative for a rival."""
        raise NotImplementedError

    def gain(self) -> i64:
        """What the move is worth on average. The copy is left as it was."""
        total = self._gain_once(0)
        if self.luck.rolls == 0:
            return total
        for stratum in range(1, STRATA):
            total += self._gain_once(stratum)
        return total // STRATA

    def guess(self) -> i64:
        """As `gain`, but quicker: what the move is worth with middling luck."""
        return self._gain_once(0)

    def keep(self) -> None:
        """Makes the move for good, with middling luck."""
        self.luck.begin(0)
        self.play()
        self.commons = _copy_of(self.scene.commons)
        for at, unit in enumerate(self.units):
            if unit.touched:
                unit.touched = False
                self.before[at].become(unit)
                self.worths[at] = self.worth(unit)

    def _gain_once(self, stratum: i64) -> i64:
        self.luck.begin(stratum)
        self.play()
        gain: i64 = 0
        for at, unit in enumerate(self.units):
            if unit.touched:
                gain += self.worth(unit) - self.worths[at]
        for at, unit in enumerate(self.units):
            if unit.touched:
                unit.become(self.before[at])
        self.scene.commons = _copy_of(self.commons)
        return gain


def _copy_of(commons: Commons | None) -> Commons | None:
    return None if commons is None else commons.clone()
