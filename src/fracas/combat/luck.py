"""Stand-ins for chance, for working out what a move could do without rolling for it."""

from __future__ import annotations

from typing import Final, final

from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

STRATA: Final = 7
_STRIDES: Final = [1, 3, 2, 5, 4, 6]


@final
class EveryWay(Rng):
    """Walks through every way that some rolls can fall. Run the move, read `weight`, then call `advance`."""

    def __init__(self) -> None:
        super().__init__()
        self.taken: list[int] = []
        self.ways: list[int] = []
        self.at: i64 = 0
        self.weight = 1.0

    def below(self, count: i64) -> i64:
        self.weight /= int(count)
        return self._branch(count)

    def odds(self, hits: i64, total: i64) -> bool:
        passed = self._branch(2) == 0
        self.weight *= int(hits if passed else total - hits) / int(total)
        return passed

    def advance(self) -> bool:
        """Sets up the next way. False when there is none."""
        self.at = 0
        self.weight = 1.0
        while self.taken and self.taken[-1] + 1 == self.ways[-1]:
            self.taken.pop()
            self.ways.pop()
        if self.taken:
            self.taken[-1] += 1
        return bool(self.taken)

    def _branch(self, count: i64) -> i64:
        if self.at == len(self.taken):
            self.taken.append(0)
            self.ways.append(count)
        self.at += 1
        return self.taken[self.at - 1]


@final
class EvenLuck(Rng):
    """Over STRATA runs, each roll falls once in each equal part of its range: a mean with little noise.

    Stratum 0 has every roll fall in the middle.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stratum: i64 = 0
        self.rolls: i64 = 0

    def begin(self, stratum: i64) -> None:
        self.stratum = stratum
        self.rolls = 0

    def below(self, count: i64) -> i64:
        stride: i64 = _STRIDES[self.rolls % len(_STRIDES)]
        part = (self.stratum * stride + STRATA // 2) % STRATA
        self.rolls += 1
        return (2 * part + 1) * count // (2 * STRATA)

    def odds(self, hits: i64, total: i64) -> bool:
        return self.below(total) < hits
