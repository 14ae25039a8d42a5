"""Scripted luck. The rules must use exactly the rolls given, in order and at the odds stated."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from fracas.kernel.rng import Rng


@dataclass(frozen=True)
class Roll:
    """`asks` is a chance as a fraction, or the number of faces of a die."""

    asks: Fraction | int
    answer: bool | int
    optional: bool = False


def passes(percent: int, out_of: int = 100) -> Roll:
    return Roll(Fraction(percent, out_of), True)


def fails(percent: int, out_of: int = 100) -> Roll:
    return Roll(Fraction(percent, out_of), False)


def die(face: int, low: int, high: int) -> Roll:
    """An even roll from `low` to `high` that shows `face`."""
    return Roll(high - low + 1, face - low)


def choice(index: int, among: int) -> Roll:
    return Roll(among, index)


def maybe(roll: Roll) -> Roll:
    """A roll that can't change the result, so the rules are free to skip it."""
    return replace(roll, optional=True)


# In place of a script: every chance fails and every die shows its lowest face.
NO_LUCK = None

Rolls = Iterable[Roll] | None


class Script(Rng):
    def __init__(self, rolls: Rolls = ()) -> None:
        super().__init__()
        self.left = None if rolls is NO_LUCK else list(rolls)

    def below(self, count: int) -> int:
        return 0 if self.left is None else self._answer(count)

    def odds(self, hits: int, total: int) -> bool:
        return False if self.left is None else self._answer(Fraction(hits, total))

    def _answer(self, asked: Fraction | int) -> bool | int:
        while self.left and self.left[0].optional and self.left[0].asks != asked:
            self.left.pop(0)
        assert self.left, f"an unexpected roll of {asked}"
        roll = self.left.pop(0)
        assert roll.asks == asked, f"the script expects a roll of {roll.asks}, and the rules roll {asked}"
        return roll.answer

    def finish(self) -> None:
        unused = [roll for roll in self.left or () if not roll.optional]
        assert not unused, f"unused rolls: {unused}"
