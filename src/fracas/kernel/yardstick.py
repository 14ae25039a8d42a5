"""What a game tells the balance lab: which match-ups to play, and what to count in them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeAlias

from fracas.kernel.errors import BadOption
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


@dataclass(frozen=True)
class Ware:
    """Something that a side can take into a match."""

    table: str
    id: str
    cost: float = 1


@dataclass(frozen=True)
class Market:
    """What one side chooses before a match: at most `most` of the `wares`, which cost at most `budget`.

    With no `budget` it takes just one, and with no `wares` it has no choice. `copies` limits each ware.
    """

    wares: tuple[Ware, ...]
    budget: float | None = None
    most: int = 1
    copies: int | None = None
    # Whether the order of a team's members matters.
    ordered: bool = False
    # "team", "fleet" or "deck".
    noun: str = "team"


@dataclass(frozen=True)
class Encounter:
    """One of a campaign's fights. `parts` are the rows of its enemies, and `place` that of where it is."""

    row: RowKey
    parts: tuple[RowKey, ...] = ()
    place: RowKey | None = None


@dataclass(frozen=True)
class Campaign:
    """`encounters` are in order. There is one bout for a whole run, or one for each encounter."""

    encounters: Sequence[Encounter]
    bouts: Sequence[Bout]


@dataclass(frozen=True)
class Fight:
    """How the player fared in an `encounter`, which is an index. `hp` is a share, in ten-thousandths."""

    encounter: int
    won: bool
    hp: int
    length: int
    # The step of the game at which it began.
    step: int = 0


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

    def markets(self, pack: Pack, options: Options) -> Sequence[Market]:
        """What each of two sides chooses from, for `meta`. Here that is one of the units of its bouts."""
        bouts = self.bouts(pack, options)
        sides = (sorted({id for bout in bouts for id in bout.units[side : side + 1]}) for side in (0, 1))
        return [Market(tuple(Ware(*self.row_of(pack, id)) for id in ids)) for ids in sides]

    def match(self, pack: Pack, options: Options, first: Sequence[str], second: Sequence[str]) -> Options:
        """The options of a match between two teams of wares' ids. A side with no choice has none."""
        for bout in self.bouts(pack, options):
            if bout.units == (*first, *second):
                return bout.options
        raise BadOption(f"there is no match-up of {' and '.join((*first, *second))}")

    def campaign(self, pack: Pack, options: Options) -> Campaign | None:
        """The fights that one player goes through, if the game has such a thing."""
        return None

    def fights(self, pack: Pack, state: State, steps: Iterable[int]) -> Iterator[Fight]:
        """Those of one of the campaign's games. Each of `steps` plays one move, and says how many have been.

        It may stop before the game's end if that will never come.
        """
        raise NotImplementedError

    def holdup(self, state: State) -> str:
        """Why a game that was stopped had not ended, if the game can tell."""
        return ""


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
