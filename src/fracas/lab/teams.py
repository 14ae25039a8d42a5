"""Makes the teams that a market allows: all of them, or at random, or by changing others."""

import math
import random
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, cycle, islice
from typing import TypeAlias

from fracas.kernel.yardstick import Market

# The ids of its members. It is always full: nothing more could be added to it.
Team: TypeAlias = tuple[str, ...]

_MOST_VISITS = 5000
# Costs can be fractions, and their sums inexact.
_SLACK = 1e-9


class Shop:
    def __init__(self, market: Market, seed: int) -> None:
        self.market = market
        self.costs = {ware.id: ware.cost for ware in market.wares}
        self.budget = math.inf if market.budget is None else market.budget + _SLACK
        self.affordable = [id for id, cost in self.costs.items() if cost <= self.budget]
        self._places = {id: at for at, id in enumerate(self.costs)}
        self._rng = random.Random(seed)

    def cost(self, team: Iterable[str]) -> float:
        return sum(self.costs[id] for id in team)

    def _open(self, team: Sequence[str], among: Iterable[str]) -> list[str]:
        """Those that could be added."""
        if len(team) >= self.market.most:
            return []
        money, copies = self.budget - self.cost(team), self.market.copies
        return [id for id in among if self.costs[id] <= money and (copies is None or team.count(id) < copies)]

    def _tidy(self, team: Sequence[str]) -> Team:
        return tuple(team if self.market.ordered else sorted(team, key=self._places.__getitem__))

    def every_team(self, most: int) -> list[Team] | None:
        """None if there are more than `most`."""
        found: list[Team] = []
        partial: list[Team] = [()]
        for _ in range(_MOST_VISITS):
            if not partial or len(found) > most:
                break
            team = partial.pop()
            more = self._open(team, self.affordable)
            found += [team] * (not more)
            # Where order doesn't matter, members are added in the market's, so each team comes once.
            least = self._places[team[-1]] if team and not self.market.ordered else 0
            partial += [(*team, id) for id in reversed(more) if self._places[id] >= least]
        return None if partial or len(found) > most else found

    def filled(self, wanted: Iterable[str], banned: Collection[str] = ()) -> Team:
        """As many of `wanted` as fit, in order, and then others at random."""
        team: list[str] = []
        for id in wanted:
            team += self._open(team, [id] * (id not in banned))
        allowed = [id for id in self.affordable if id not in banned]
        while more := self._open(team, allowed):
            team.append(self._rng.choice(more))
        return self._tidy(team)

    def _repeated(self, ids: Sequence[str]) -> list[str]:
        cheapest = min(self.costs[id] for id in ids)
        fitting = self.market.most if cheapest <= 0 else min(self.market.most, self.budget // cheapest)
        return [*islice(cycle(ids), int(fitting) * len(ids))]

    def specialists(self, most_pairs: int) -> list[Team]:
        """A team of each ware, and of each pair of them. Two that are strong only together show here."""
        pairs = [*combinations(self.affordable, 2)] if self.market.most > 1 else []
        pairs = pairs if len(pairs) <= most_pairs else self._rng.sample(pairs, most_pairs)
        return [self.filled(self._repeated(ids)) for ids in (*((id,) for id in self.affordable), *pairs)]

    def variant(self, among: Sequence[Team], needed: str = "", banned: Collection[str] = ()) -> Team:
        """One of these teams, a little changed."""
        rng, team = self._rng, [*self._rng.choice(among)]
        if not team:
            return self.filled([needed] * bool(needed), banned)
        one, other, at = rng.choice(team), needed or rng.choice(self.affordable), rng.randrange(len(team))
        match rng.randrange(5 if self.market.ordered else 4):
            case 0:
                team = self._with(team, other)
            case 1:
                team = [other if id == one else id for id in team] + [other] * len(team)
            case 2:
                team = self._with(team, needed or one)
            case 3:
                mate = rng.choice(among)
                team = [id for id in (*team, *mate) if rng.random() < 0.6] + team
            case _:
                team.insert(rng.randrange(len(team)), team.pop(at))
        made = self.filled(team, banned)
        return self.filled(self._with([*made], needed), banned) if needed and needed not in made else made

    def _with(self, team: list[str], id: str) -> list[str]:
        """It takes the place of members drawn at random, until it fits."""
        at = len(team)
        while team and not self._open(team, [id]):
            at = self._rng.randrange(len(team))
            del team[at]
        return [*team[:at], id, *team[at:]]
