"""What the lab's four tools find, as plain records. Their JSON has the same names."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from fracas.lab.intervals import Rate


@dataclass(frozen=True)
class Run:
    """`complete` is false if it was stopped early. `precision` is null if the number of games was fixed."""

    game: str
    pack: str
    bots: list[str]
    seed: int
    precision: float | None
    confidence: float
    games: int
    complete: bool
    # The pack's folder or template, unless it is the game's own.
    source: str = ""


@dataclass(frozen=True)
class Length:
    mean: float
    sd: float
    unit: str


@dataclass(frozen=True)
class UnitResult:
    """`verdict` is "strong" or "weak" if the whole interval is over 5 points from the mean of its peers."""

    id: str
    name: str
    cost: float | None
    wins: Rate
    verdict: Literal["strong", "weak", "fair"]


@dataclass(frozen=True)
class Pairing:
    """`wins` is the first's, over both orders of the sides."""

    first: str
    second: str
    wins: Rate


@dataclass(frozen=True)
class SkillUse:
    table: str
    id: str
    name: str
    uses: int


@dataclass(frozen=True)
class Ending:
    question: str
    answer: str
    share: Rate


@dataclass(frozen=True)
class MatchUp:
    """Its games have the seeds from `first_seed` on. Seeds are text: JavaScript would round them.

    `fracas sim GAME FLAGS --only SEED --record FILE` makes a replay of one.
    """

    units: list[str]
    flags: str
    games: int
    wins: list[int]
    draws: int
    first_seed: str
    longest_seed: str


@dataclass(frozen=True)
class Balance:
    """In every win rate, a draw is shared equally. `skills` are counted in the `watched` games."""

    run: Run
    summary: list[str]
    sides: list[Rate]
    draws: Rate
    length: Length
    units: list[UnitResult]
    pairings: list[Pairing]
    watched: int
    skills: list[SkillUse]
    endings: list[Ending]
    match_ups: list[MatchUp]


@dataclass(frozen=True)
class SweepPoint:
    value: str
    sides: list[Rate]
    units: dict[str, Rate]
    length: Length


@dataclass(frozen=True)
class Sweep:
    run: Run
    summary: list[str]
    varied: str
    points: list[SweepPoint]


@dataclass(frozen=True)
class CellChange:
    """With no `column`, the row was added or removed."""

    table: str
    id: str
    column: str | None
    before: str
    after: str


@dataclass(frozen=True)
class Shift:
    """A win rate, or the mean length, in each pack. `low` and `high` bound the change.

    `real` allows for the number of things compared; `p` doesn't.
    """

    kind: Literal["side", "unit", "pairing", "length"]
    name: str
    before: float
    after: float
    low: float
    high: float
    p: float
    real: bool


@dataclass(frozen=True)
class Diff:
    run: Run
    summary: list[str]
    after: str
    different: bool
    cells: list[CellChange]
    shifts: list[Shift]


@dataclass(frozen=True)
class Aim:
    """A unit's win rate, or a side's, on seeds that the search never saw."""

    name: str
    before: Rate
    after: Rate


@dataclass(frozen=True)
class Tuning:
    """`losses` has each trial's distance from the target. `met` means that every confirmed rate is in it."""

    run: Run
    summary: list[str]
    target: list[float]
    met: bool
    cells: list[CellChange]
    aims: list[Aim]
    losses: list[float]


Result: TypeAlias = Balance | Sweep | Diff | Tuning
