"""What a round could bring, found by playing it on a copy under the real rules."""

from __future__ import annotations

from typing import Final

from fracas.combat.luck import EveryWay
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.rules import play_round
from fracas.games.ships.ship import Ship
from fracas.games.ships.views import Forecast, ShipOutcome, Spread, StatusOdds
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.rng import Rng

# Fewer runs for more ships, so that a preview takes about as long in any battle.
_MOST_RUNS: Final = 240
_FEWEST_RUNS: Final = 12
_SHIP_RUNS: Final = 6000


class _Range:
    def __init__(self) -> None:
        self.values: dict[int, float] = {}

    def add(self, value: int, weight: float) -> None:
        self.values[value] = self.values.get(value, 0.0) + weight

    def spread(self) -> Spread:
        mean = sum([value * weight for value, weight in self.values.items()]) / ONE
        return Spread(to_number(min(self.values)), round(mean, 2), to_number(max(self.values)))


class _Tally:
    """How one ship ends up, over all the runs."""

    def __init__(self, before: Ship) -> None:
        self.before = before
        self.hp = _Range()
        self.shield = _Range()
        self.sinks = 0.0
        self.gains: dict[str, float] = {}

    def add(self, after: Ship, weight: float) -> None:
        self.hp.add(after.hp, weight)
        self.shield.add(after.shield(), weight)
        if not after.alive:
            self.sinks += weight
        elif after.touched:
            for status in dict.fromkeys([held.status for held in after.held]):
                if after.stacks(status) > self.before.stacks(status):
                    self.gains[status.id] = self.gains.get(status.id, 0.0) + weight

    def changes(self) -> bool:
        same = list(self.hp.values) == [self.before.hp] and list(self.shield.values) == [self.before.shield()]
        return self.before.alive and (not same or bool(self.gains))

    def outcome(self) -> ShipOutcome:
        gains = [StatusOdds(status, round(chance, 4)) for status, chance in self.gains.items()]
        return ShipOutcome(
            self.before.number, self.hp.spread(), self.shield.spread(), round(self.sinks, 4), gains
        )


def forecast(book: OrderBook, rng: Rng) -> Forecast:
    """Exact if the rolls can fall in few enough ways to try them all; otherwise sampled with `rng`."""
    ships = book.battle.ships()
    runs = max(_FEWEST_RUNS, min(_MOST_RUNS, _SHIP_RUNS // len(ships)))
    ways = EveryWay()
    tallies = [_Tally(ship) for ship in ships]
    for _ in range(runs):
        after = _play(book, ways)
        _count(tallies, after, ways.weight)
        if not ways.advance():
            return _report(tallies, True)
    tallies = [_Tally(ship) for ship in ships]
    for _ in range(runs):
        _count(tallies, _play(book, rng), 1 / runs)
    return _report(tallies, False)


def _play(book: OrderBook, rng: Rng) -> list[Ship]:
    battle = book.battle.clone(rng)
    aimed = [o for o in book.clone(battle).orders if o.ability is None or o.targets or not o.ability.targets]
    play_round(battle, aimed)
    return battle.ships()


def _count(tallies: list[_Tally], after: list[Ship], weight: float) -> None:
    for tally, ship in zip(tallies, after, strict=True):
        tally.add(ship, weight)


def _report(tallies: list[_Tally], exact: bool) -> Forecast:
    return Forecast([tally.outcome() for tally in tallies if tally.changes()], exact)
