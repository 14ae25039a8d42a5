"""What a draft could bring, found by playing it on a copy under the real rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from fracas.combat.luck import EveryWay
from fracas.combat.outcomes import Forecast, Spread, StatusOdds, UnitOutcome
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.rng import Rng

# Fewer runs for more units, so that a preview takes about as long in any battle.
_MOST_RUNS: Final = 240
_FEWEST_RUNS: Final = 12
_UNIT_RUNS: Final = 6000


class _Range:
    def __init__(self) -> None:
        self.values: dict[int, float] = {}

    def add(self, value: int, weight: float) -> None:
        self.values[value] = self.values.get(value, 0.0) + weight

    def spread(self) -> Spread:
        mean = sum([value * weight for value, weight in self.values.items()]) / ONE
        return Spread(to_number(min(self.values)), round(mean, 2), to_number(max(self.values)))


class _Tally:
    """How one unit ends up, over all the runs."""

    def __init__(self, before: Unit) -> None:
        self.before = before
        self.hp = _Range()
        self.shield = _Range()
        self.dies = 0.0
        self.gains: dict[str, float] = {}

    def add(self, after: Unit, weight: float) -> None:
        self.hp.add(after.hp, weight)
        self.shield.add(after.shield(), weight)
        if not after.alive:
            self.dies += weight
        elif after.touched:
            for status in dict.fromkeys([held.status for held in after.held]):
                if after.stacks(status) > self.before.stacks(status):
                    self.gains[status.id] = self.gains.get(status.id, 0.0) + weight

    def changes(self) -> bool:
        same = list(self.hp.values) == [self.before.hp] and list(self.shield.values) == [self.before.shield()]
        return self.before.alive and (not same or bool(self.gains))

    def outcome(self) -> UnitOutcome:
        gains = [StatusOdds(status, round(chance, 4)) for status, chance in self.gains.items()]
        return UnitOutcome(
            self.before.number, self.hp.spread(), self.shield.spread(), round(self.dies, 4), gains
        )


def forecast(units: list[Unit], play: Callable[[Rng], list[Unit]], rng: Rng) -> Forecast:
    """`play` runs the draft on a copy with the luck given, and returns the copy's units.

    Exact if the rolls can fall in few enough ways to try them all; otherwise sampled with `rng`.
    """
    runs = max(_FEWEST_RUNS, min(_MOST_RUNS, _UNIT_RUNS // len(units)))
    ways = EveryWay()
    tallies = [_Tally(unit) for unit in units]
    for _ in range(runs):
        after = play(ways)
        _count(tallies, after, ways.weight)
        if not ways.advance():
            return _report(tallies, True)
    tallies = [_Tally(unit) for unit in units]
    for _ in range(runs):
        _count(tallies, play(rng), 1 / runs)
    return _report(tallies, False)


def _count(tallies: list[_Tally], after: list[Unit], weight: float) -> None:
    for tally, unit in zip(tallies, after, strict=True):
        tally.add(unit, weight)


def _report(tallies: list[_Tally], exact: bool) -> Forecast:
    return Forecast([tally.outcome() for tally in tallies if tally.changes()], exact)
