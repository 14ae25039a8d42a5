"""What is counted about games. All are whole-number sums, so the order of adding makes no difference."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import mul
from typing import Any, TypeAlias

from fracas.kernel.fixed import ONE
from fracas.lab.text import say

# What is counted: its kind, and then what it is about.
Key: TypeAlias = tuple[Any, ...]
# For each count in one game: its total, how many times it grew, the most that it grew by, and that step.
Readings: TypeAlias = dict[Key, list[int]]


@dataclass(frozen=True)
class Amounts:
    """An amount from each game, in ten-thousandths: their sum, and their squares'."""

    games: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, amounts: Sequence[int]) -> "Amounts":
        return cls(len(amounts), sum(amounts), sum(map(mul, amounts, amounts)))

    @property
    def mean(self) -> float:
        return self.total / (max(self.games, 1) * ONE)

    @property
    def sd(self) -> float:
        return _sd(self.games, self.total, self.squares) / ONE

    def __add__(self, other: "Amounts") -> "Amounts":
        return Amounts(self.games + other.games, self.total + other.total, self.squares + other.squares)


def _sd(games: int, total: int, squares: int) -> float:
    return math.sqrt((games * squares - total**2) / (games * (games - 1))) if games > 1 else 0.0


@dataclass
class Figure:
    """A count, over the `games` in which it grew. `best` is its most in one, with that seed and step."""

    total: int = 0
    times: int = 0
    games: int = 0
    squares: int = 0
    best: tuple[int, int, int] | None = None

    @property
    def sd(self) -> float:
        return _sd(self.games, self.total, self.squares)

    def add(self, other: "Figure") -> None:
        self.total += other.total
        self.times += other.times
        self.games += other.games
        self.squares += other.squares
        if other.best is not None and (self.best is None or other.best > self.best):
            self.best = other.best


@dataclass
class Tally:
    """`uses` and `figures` are from the `watched` games, and `endings` is by question and answer.

    `unfinished` games were stopped at the cap on length. They are neither wins nor draws, and their lengths
    count as far as they got. `warnings` counts the games in which each limit cut the rules short.
    """

    wins: list[int] = field(default_factory=list)
    draws: int = 0
    games: int = 0
    lengths: int = 0
    squared_lengths: int = 0
    seconds: float = 0.0
    watched: int = 0
    uses: Counter[tuple[str, str]] = field(default_factory=Counter)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    # The length and the seed of the longest game.
    longest: tuple[int, int] = (-1, 0)
    unfinished: int = 0
    warnings: Counter[str] = field(default_factory=Counter)
    # Each side's total HP as the games ended. It is empty for a game without HP.
    hp_left: list[Amounts] = field(default_factory=list)
    figures: dict[Key, Figure] = field(default_factory=dict)
    # The seed of each side's first win.
    first_wins: dict[int, int] = field(default_factory=dict)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def mean_length(self) -> float:
        return self.lengths / max(self.games, 1)

    @property
    def length_sd(self) -> float:
        return _sd(self.games, self.lengths, self.squared_lengths)

    def score(self, side: int) -> float:
        """Its wins, and its share of each draw."""
        return self.wins[side] + self.draws / len(self.wins)

    def cuts(self) -> list[str]:
        """A sentence for each way in which a limit cut these games short."""
        of = f"{self.games:,}"
        said: list[str] = [
            say("cut", n=f"{games:,}", of=of, warning=text) for text, games in sorted(self.warnings.items())
        ]
        return said + [say("cut.unfinished", n=f"{self.unfinished:,}", of=of)] * bool(self.unfinished)

    def note(self, readings: Readings, seed: int) -> None:
        for key, (total, times, _, step) in readings.items():
            figure = self.figures.get(key) or self.figures.setdefault(key, Figure())
            figure.add(Figure(total, times, 1, total * total, (total, seed, step)))

    def add(self, other: "Tally") -> None:
        self.wins = [
            ours + theirs for ours, theirs in zip(self.wins or [0] * len(other.wins), other.wins, strict=True)
        ]
        self.draws += other.draws
        self.games += other.games
        self.unfinished += other.unfinished
        self.warnings.update(other.warnings)
        self.lengths += other.lengths
        self.squared_lengths += other.squared_lengths
        self.hp_left = [
            ours + theirs for ours, theirs in zip_longest(self.hp_left, other.hp_left, fillvalue=Amounts())
        ]
        self.watched += other.watched
        self.uses.update(other.uses)
        self.endings.update(other.endings)
        self.longest = max(self.longest, other.longest)
        for key, figure in other.figures.items():
            self.figures.setdefault(key, Figure()).add(figure)
        for side, seed in other.first_wins.items():
            self.first_wins[side] = min(seed, self.first_wins.get(side, seed))


@dataclass
class Gap:
    """The differences, game by game, between two packs on the same seeds: their sum, and their squares'."""

    total: int = 0
    squares: int = 0

    def add(self, other: "Gap") -> None:
        self.total += other.total
        self.squares += other.squares

    def note(self, difference: int) -> None:
        self.total += difference
        self.squares += difference**2


@dataclass
class Count:
    """A tally for each pack that played. With two, `gaps` has each side's score, and then the length.

    A gap in score is in shares of a draw: a win is as many as there are sides.
    """

    tallies: list[Tally] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.tallies[0].games if self.tallies else 0

    def add(self, other: "Count") -> None:
        self.tallies = self.tallies or [Tally() for _ in other.tallies]
        self.gaps = self.gaps or [Gap() for _ in other.gaps]
        for tally, more in zip(self.tallies, other.tallies, strict=True):
            tally.add(more)
        for gap, wider in zip(self.gaps, other.gaps, strict=True):
            gap.add(wider)
