"""The lab's statistics."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean


@dataclass(frozen=True)
class Rate:
    """A share of games from 0 to 1, and its confidence interval."""

    rate: float
    low: float
    high: float
    games: int

    @property
    def margin(self) -> float:
        return max(self.rate - self.low, self.high - self.rate)

    @property
    def opposite(self) -> "Rate":
        return Rate(1 - self.rate, 1 - self.high, 1 - self.low, self.games)

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


def critical(confidence: float) -> float:
    """How many standard errors either way hold this share of a normal distribution."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


def rate_of(parts: Sequence[tuple[float, int]], confidence: float) -> Rate:
    """The mean of several match-ups' rates, each given as its score and its games, with Wilson's interval.

    Each weighs the same however many games it has. The interval takes them for one match-up, and a shared
    draw for a coin toss; both can only widen it.
    """
    played = [(score, games) for score, games in parts if games]
    if not played:
        return Rate(0.5, 0.0, 1.0, 0)
    rate = fmean(score / games for score, games in played)
    size = len(played) ** 2 / math.fsum(1 / games for _, games in played)
    weight = critical(confidence) ** 2 / size
    centre = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    low, high = max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))
    return Rate(rate, low, high, sum(games for _, games in played))


def weighted_rate(parts: Sequence[tuple[float, int, float]], even: float, confidence: float) -> Rate:
    """The mean of match-ups that each have a score, games and a weight. The weight `even` is known to be 50%.

    Each has its own variance, with Agresti and Coull's adjustment, so a one-sided match-up needs few games.
    """
    played = [part for part in parts if part[1]]
    whole, z = even + math.fsum(weight for _, _, weight in played), critical(confidence)
    if not whole:
        return Rate(0.5, 0.0, 1.0, 0)
    rate = min(1.0, (even / 2 + math.fsum(weight * score / games for score, games, weight in played)) / whole)
    variance = 0.0
    for score, games, weight in played:
        adjusted = (score + z**2 / 2) / (games + z**2)
        variance += (weight / whole) ** 2 * adjusted * (1 - adjusted) / (games + z**2)
    half = z * math.sqrt(variance)
    return Rate(rate, max(0.0, rate - half), min(1.0, rate + half), sum(games for _, games, _ in played))


def chance_of_noise(total: float, squares: float) -> float:
    """The p-value of paired differences with this sum and sum of squares, if each could as well be reversed.

    For wins and losses this is McNemar's test.
    """
    return 2 * NormalDist().cdf(-abs(total) / math.sqrt(squares)) if squares else 1.0
