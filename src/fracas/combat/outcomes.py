"""The records of a preview's range of outcomes."""

from fracas.kernel.records import Record


class Spread(Record):
    low: float
    mean: float
    high: float


class StatusOdds(Record):
    """The chance that the unit ends up with more of this status than it has now."""

    status: str
    chance: float


class UnitOutcome(Record):
    unit: int
    hp: Spread
    shield: Spread
    dies: float
    gains: list[StatusOdds]


class Forecast(Record):
    """How a draft could turn out, for each unit that could change.

    When there are too many ways for it to go, they are sampled and `exact` is false.
    """

    units: list[UnitOutcome]
    exact: bool
