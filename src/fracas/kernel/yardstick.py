"""What a game tells the balance lab: which match-ups to play, and what to count in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeAlias

from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State

# A table and the id of one of its rows.
RowKey: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Bout:
    """One match-up. `units` has the id of what each side is made of, from side 0, or is empty."""

    options: Options
    units: tuple[str, ...] = ()


class Yardstick:
    """This one plays the options as they are given, and counts wins and length."""

    # The table whose rows are compared, and what `State.length` counts.
    units = ""
    length = "turns"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        """`options` are checked, and have their defaults."""
        return [Bout(options)]

    def row_of(self, pack: Pack, unit: str) -> RowKey:
        """The row that one of a bout's `units` is."""
        return self.units, unit

    def parts(self, pack: Pack, unit: str) -> Sequence[RowKey]:
        """The rows that it is made of, itself included."""
        return [self.row_of(pack, unit)]

    def cost(self, pack: Pack, unit: str) -> float | None:
        return None

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        """Those that could be used in a bout."""
        return ()

    def used(self, event: Event) -> RowKey | None:
        """The skill, if this event is the use of one."""
        return None

    def ending(self, state: State) -> Mapping[str, str]:
        """What to count about a finished game, by question: `{"Where runs die": "Floor 2"}`."""
        return {}


@cache
def equal_cost(first: float, second: float, most: int) -> tuple[int, int]:
    """The fewest of each, up to `most`, whose costs are equal, or else as near as can be."""
    if first <= 0 or second <= 0:
        return 1, 1
    ratio = Fraction(first) / Fraction(second)

    def gap(counts: tuple[int, ...]) -> Fraction:
        share = ratio * counts[0] / counts[1]
        return max(share, 1 / share)

    ours, theirs = min(product(range(1, most + 1), repeat=2), key=gap)
    return ours, theirs
