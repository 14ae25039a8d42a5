"""How teams have done against each other, in games that are played when they are asked for."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeAlias

from fracas.kernel.options import read_options
from fracas.kernel.registry import find_game
from fracas.kernel.yardstick import Bout
from fracas.lab.crew import Crew, Order
from fracas.lab.intervals import Rate, rate_of, weighted_rate
from fracas.lab.playing import Batch
from fracas.lab.study import Setup
from fracas.lab.tally import Tally
from fracas.lab.teams import Team

# Teams, each with how often it is played.
Mix: TypeAlias = Mapping[Team, float]


class Duel(NamedTuple):
    """A `team` on a `side`, against a `rival`. If the sides choose alike, it is played from both."""

    side: int
    team: Team
    rival: Team


class Payoffs:
    def __init__(self, setup: Setup, crew: Crew, symmetric: bool) -> None:
        self.setup, self.crew, self.symmetric = setup, crew, symmetric
        self._game = find_game(setup.pack.game)
        self._options = read_options(self._game.options, setup.options, setup.pack)
        self._numbers = count()
        self._bouts: dict[tuple[Team, Team], tuple[Batch, Tally]] = {}
        # Of all that was played, here and in any copy.
        self.total = Tally()
        self.bots: list[str] = []

    def fresh(self) -> "Payoffs":
        """An empty one, whose games have other seeds."""
        other = Payoffs(self.setup, self.crew, self.symmetric)
        other._numbers, other.total, other.bots = self._numbers, self.total, self.bots
        return other

    def _seatings(self, duel: Duel) -> Iterator[tuple[tuple[Team, Team], int]]:
        """Each order of the teams, with the side that the duel's own then has. A mirror match is even."""
        for side in ((0, 1) if duel.team != duel.rival else ()) if self.symmetric else (duel.side,):
            yield (duel.rival, duel.team) if side else (duel.team, duel.rival), side

    def play(self, wanted: Mapping[Duel, int]) -> None:
        """Brings each duel up to at least this many games."""
        needed: dict[tuple[Team, Team], int] = {}
        for duel, games in wanted.items():
            for teams, _ in self._seatings(duel):
                needed[teams] = max(needed.get(teams, 0), -(-games // (1 + self.symmetric)))
        bouts = [(*self._bout(teams), games) for teams, games in needed.items()]
        orders = [
            Order(at, (batch,), range(tally.games, games)) for at, (batch, tally, games) in enumerate(bouts)
        ]
        for at, played in self.crew.play(orders):
            bouts[at][1].add(played.tallies[0])
            self.total.add(played.tallies[0])

    def _bout(self, teams: tuple[Team, Team]) -> tuple[Batch, Tally]:
        if teams not in self._bouts:
            options = self._game.yardstick.match(self.setup.pack, self._options, *teams)
            self._bouts[teams] = self.setup.batch(Bout(options), next(self._numbers)), Tally()
            self.bots[:] = self.bots or self._bouts[teams][0].bots
        return self._bouts[teams]

    def _played(self, duel: Duel) -> Iterator[tuple[Batch, Tally, int]]:
        for teams, side in self._seatings(duel):
            if teams in self._bouts and self._bouts[teams][1].games:
                yield *self._bouts[teams], side

    def games(self, duel: Duel) -> int:
        return sum(tally.games for _, tally, _ in self._played(duel))

    def rate(self, side: int, team: Team, mix: Mix) -> Rate:
        parts = [
            (tally.score(own), tally.finished, share / (1 + self.symmetric))
            for rival, share in mix.items()
            for _, tally, own in self._played(Duel(side, team, rival))
        ]
        return weighted_rate(parts, mix.get(team, 0) * self.symmetric, self.setup.confidence)

    def first_side_rate(self, duels: Iterable[Duel]) -> Rate:
        """How often side 0 wins these, whichever team it is."""
        tallies = {batch.seed: tally for duel in duels for batch, tally, _ in self._played(duel)}
        return rate_of(
            [(tally.score(0), tally.finished) for tally in tallies.values()], self.setup.confidence
        )

    def hp_lead(self, side: int, team: Team, mix: Mix) -> float:
        """How much more HP it ends with. This tells apart two teams that win equally often."""
        return sum(
            share * (tally.hp_left[own].mean - tally.hp_left[1 - own].mean)
            for rival, share in mix.items()
            for _, tally, own in self._played(Duel(side, team, rival))
            if tally.hp_left
        )

    def example(self, side: int, team: Team, mix: Mix) -> tuple[Batch, int] | None:
        """A game that it wins, against the most played team that it ever beat; or else one that it loses."""
        rivals = sorted(mix, key=lambda rival: -mix[rival])
        played = [each for rival in rivals for each in self._played(Duel(side, team, rival))]
        wins = ((batch, tally.first_wins[own]) for batch, tally, own in played if own in tally.first_wins)
        return next(wins, None) or next(((batch, batch.seed_of(0)) for batch, _, _ in played), None)
