"""The records of a preview's range of outcomes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Spread:
    low: float
    mean: float
    high: float


@dataclass(frozen=True)
class StatusOdds:
    """The chance that the unit ends up with more of this status than it has now."""

    status: str
    chance: float


@dataclass(frozen=True)
class UnitOutcome:
    unit: int
    hp: Spread
    shield: Spread
    dies: float
    gains: list[StatusOdds]


@dataclass(frozen=True)
class Forecast:
    """How a draft could turn out, for each unit that could change.

    When there are too many ways for it to go, they are sampled and `exact` is false.
    """

    units: list[UnitOutcome]
    exact: bool
