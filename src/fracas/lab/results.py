"""What the lab's tools find, as plain records. Their JSON has the same names.

A field called `example` is the number, from 1, of one of the result's `examples`: a game that shows it.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from fracas.kernel.records import Json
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
    digest: str = ""


@dataclass(frozen=True)
class Example:
    """One game. `step` counts its decisions and ticks to the moment that matters, or is 0.

    `fracas sim GAME FLAGS --only SEED --record FILE` makes its replay. A seed is text: JavaScript would
    round it.
    """

    options: dict[str, Json]
    bots: list[str]
    flags: str
    seed: str
    step: int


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
    example: int | None = None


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
    examples: list[Example] = field(default_factory=list)


@dataclass(frozen=True)
class Mean:
    """Its example is the watched game that had the most of it."""

    mean: float
    example: int | None


@dataclass(frozen=True)
class Source:
    """What a skill, a status or any other row does in a game. `how` is as in an event's cause."""

    table: str
    id: str
    how: str | None
    name: str
    uses: Mean
    damage: Mean
    healing: Mean
    kills: Mean


@dataclass(frozen=True)
class UnitDeeds:
    """For each time that one was `fielded`. What a status does counts for the unit that applied it."""

    table: str
    id: str
    name: str
    fielded: int
    dealt: Mean
    taken: Mean
    healed: Mean
    kills: Mean
    deaths: Mean


@dataclass(frozen=True)
class StatusUse:
    """How often it is `applied` in a game, and how long it `lasted` each time that a unit had it."""

    id: str
    name: str
    applied: Mean
    lasted: Mean


@dataclass(frozen=True)
class Waste:
    """What a row gives in a game that is over a resource's maximum, and its `share` of all that it gives."""

    resource: str
    resource_name: str
    table: str
    id: str
    name: str
    wasted: Mean
    share: float


@dataclass(frozen=True)
class MeasureResult:
    id: str
    name: str
    side: int
    value: Mean
    sd: float


@dataclass(frozen=True)
class Why:
    """Means are over the `watched` games. `time` is what statuses last in."""

    run: Run
    summary: list[str]
    sides: list[Rate]
    length: Length
    watched: int
    sources: list[Source]
    units: list[UnitDeeds]
    statuses: list[StatusUse]
    time: str
    waste: list[Waste]
    measures: list[MeasureResult]
    examples: list[Example]


@dataclass(frozen=True)
class TeamResult:
    """`share` is how often the equilibrium plays it, and `wins` is against the equilibrium.

    `counter` is the index of the team that does best against it, and `counter_wins` is how well.
    """

    side: int
    members: list[str]
    name: str
    cost: float
    share: float
    wins: Rate
    viable: bool
    example: int | None
    counter: int | None = None
    counter_wins: Rate | None = None
    counter_example: int | None = None


@dataclass(frozen=True)
class ChoiceResult:
    """A unit or a card. `share` is how often the equilibrium's team has it.

    `best` is how the best team that was found with it does against the equilibrium. `without` is the same
    for one without it, which is looked for only if nearly every team of the equilibrium has it.
    """

    side: int
    table: str
    id: str
    name: str
    cost: float
    share: float
    best: Rate | None
    without: Rate | None
    verdict: Literal["dominant", "played", "viable", "never", "unaffordable"]
    example: int | None


@dataclass(frozen=True)
class Payoff:
    """`wins` is the first's. Both are indexes of teams."""

    first: int
    second: int
    wins: Rate


@dataclass(frozen=True)
class Meta:
    """If both sides choose from the same, all `teams` and `choices` are side 0's, and `value` is a half.

    Otherwise `value` is side 0's win rate at the equilibrium. `viable` counts side 0's viable teams. With
    `exhaustive`, every possible team was played. `first_side` is how often side 0 wins between viable teams.
    """

    run: Run
    summary: list[str]
    budget: float | None
    value: float
    viable: int
    exhaustive: bool
    first_side: Rate
    teams: list[TeamResult]
    choices: list[ChoiceResult]
    table: list[Payoff]
    examples: list[Example]


@dataclass(frozen=True)
class CurvePlayer:
    """`wins` is of whole runs, in a game that has them."""

    bot: str
    name: str
    wins: Rate | None


@dataclass(frozen=True)
class FightResult:
    """Among the times that it was fought. `hp_left` is a share of the maximum, after a win."""

    wins: Rate
    hp_left: float | None
    length: float | None
    spike: bool
    lost_example: int | None
    won_example: int | None
    longest_example: int | None


@dataclass(frozen=True)
class CurveFight:
    """It has a result for each of the players."""

    id: str
    name: str
    results: list[FightResult]


@dataclass(frozen=True)
class Curve:
    """`unit` is what a fight's length is in."""

    run: Run
    summary: list[str]
    players: list[CurvePlayer]
    fights: list[CurveFight]
    unit: str
    examples: list[Example]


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
    # Of the points' units, by id.
    names: dict[str, str] = field(default_factory=dict)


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

    `real` allows for the number of things compared; `p` doesn't. `name` has ids, and `label` their names.
    """

    kind: Literal["side", "unit", "pairing", "length"]
    name: str
    before: float
    after: float
    low: float
    high: float
    p: float
    real: bool
    label: str = ""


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
    """A unit's win rate, a side's or a fight's, on seeds that the search never saw."""

    id: str
    name: str
    before: Rate
    after: Rate
    target: list[float]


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


Result: TypeAlias = Balance | Why | Meta | Curve | Sweep | Diff | Tuning
