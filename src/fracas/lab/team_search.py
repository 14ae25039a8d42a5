"""Finds the teams that matter, by the double oracle method.

It keeps a table of teams, and solves it. It then looks for the team that does best against that
equilibrium, adds it to the table, and solves again, until nothing that it finds does better.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate

from fracas.lab.balance import LEEWAY
from fracas.lab.equilibrium import maximin
from fracas.lab.intervals import Rate, critical
from fracas.lab.payoffs import Duel, Mix, Payoffs
from fracas.lab.teams import Shop, Team

# If a side has no more teams than this, they are all in the table from the start.
MOST_LISTED = 32

_FIRST_TEAMS = 3
_MOST_PAIRS = 300
_VARIANTS = 40
_FEW_VARIANTS = 8
# The games that a candidate has played after each heat of a race. A quarter go on to the next.
_HEATS = (4, 12, 32)
_ADMITTED = 2
# The games against the equilibrium that show whether a new team beats it.
_CHALLENGE_GAMES = 100
# The games of each pair in the table, until the search is over.
_ROUGH_GAMES = 16
# A team outside the equilibrium is measured this many times more roughly than one in it.
_ROUGHNESS = 2.5


class TeamSearch:
    """`shops` has one for each side, or one for both. `mixes` and `value` are the table's equilibrium."""

    def __init__(self, shops: Sequence[Shop], payoffs: Payoffs) -> None:
        self.shops, self.payoffs, self.setup = shops, payoffs, payoffs.setup
        self.sides = range(len(shops))
        self.table: list[list[Team]] = [[] for _ in shops]
        self.mixes: list[Mix] = [{} for _ in shops]
        self.value = 0.5
        self.listed = [shop.every_team(MOST_LISTED) for shop in shops]
        # Teams that were measured only against the equilibrium.
        self.outsiders: list[list[Team]] = [[] for _ in shops]
        # Whether the last search found nothing that beats the equilibrium.
        self.is_settled = False

    def rival_side(self, side: int) -> int:
        return len(self.shops) - 1 - side

    def par(self, side: int) -> float:
        return 1 - self.value if side else self.value

    def rate(self, side: int, team: Team) -> Rate:
        return self.payoffs.rate(side, team, self.mixes[self.rival_side(side)])

    def share_with(self, side: int, id: str) -> float:
        return min(1.0, sum(share for team, share in self.mixes[side].items() if id in team))

    def run(self, rounds: int, dominant: float) -> None:
        """A ware that the equilibrium takes as often as `dominant` is also done without."""
        shops = zip(self.shops, self.listed, strict=True)
        self._admit([listed or [shop.filled(()) for _ in range(_FIRST_TEAMS)] for shop, listed in shops])
        searched = [side for side in self.sides if self.listed[side] is None]
        is_wide = True
        for _ in range(rounds if searched else 0):
            if self.payoffs.crew.stopped:
                return
            is_beaten = self._challenge(
                [self._responses(side, is_wide) if side in searched else [] for side in self.sides]
            )
            self.is_settled = is_wide and not is_beaten
            if self.is_settled:
                break
            is_wide = not is_beaten
        self._refine()
        if searched and not self.payoffs.crew.stopped:
            self._admit(self._counters(searched))
            self._refine()
            self._try_every_ware(searched, dominant)

    def _admit(self, teams: Sequence[Iterable[Team]]) -> None:
        table = [[*dict.fromkeys([*old, *new])] for old, new in zip(self.table, teams, strict=True)]
        games = self.setup.games or _ROUGH_GAMES
        self.payoffs.play({Duel(0, one, other): games for one in table[0] for other in table[-1]})
        if not self.payoffs.crew.stopped:
            self.table = table
            self.outsiders = [
                [team for team in self.outsiders[side] if team not in table[side]] for side in self.sides
            ]
            self._solve()

    def _solve(self) -> None:
        for side in reversed(self.sides):
            teams, rivals = self.table[side], self.table[self.rival_side(side)]
            wins = [[self.payoffs.rate(side, team, {rival: 1}).rate for rival in rivals] for team in teams]
            shares, value = maximin(wins)
            self.mixes[side] = {team: share for team, share in zip(teams, shares, strict=True) if share}
        self.value = 0.5 if self.payoffs.symmetric else value

    def _challenge(self, teams: Sequence[Sequence[Team]]) -> bool:
        """Admits them. True if any beat the equilibrium that they were found for, on new seeds."""
        mixes, pars = [*self.mixes], [self.par(side) for side in self.sides]
        self.payoffs.play(
            {
                Duel(side, team, rival): self.setup.games or math.ceil(_CHALLENGE_GAMES * share)
                for side in self.sides
                for team in teams[side]
                for rival, share in mixes[self.rival_side(side)].items()
            }
        )
        self._admit(teams)
        return any(
            self.payoffs.rate(side, team, mixes[self.rival_side(side)]).rate > pars[side] + LEEWAY
            for side in self.sides
            for team in teams[side]
        )

    def _responses(self, side: int, is_wide: bool, mix: Mix | None = None) -> list[Team]:
        """The best new teams against a mix. A wide search tries every ware and every pair of them."""
        shop, mix = self.shops[side], mix or self.mixes[self.rival_side(side)]
        leaders = self._leaders(side)
        teams = [shop.variant(leaders) for _ in range(_VARIANTS)]
        teams += shop.specialists(_MOST_PAIRS) if is_wide else [shop.filled(()) for _ in range(_FEW_VARIANTS)]
        (best,) = self._race(side, [[team for team in teams if team not in self.table[side]]], mix)
        teams = [*best[:_ADMITTED], *(shop.variant(best[:4]) for _ in range(_VARIANTS if best else 0))]
        return self._race(side, [[team for team in teams if team not in self.table[side]]], mix)[0][
            :_ADMITTED
        ]

    def _leaders(self, side: int) -> list[Team]:
        best = sorted(self.table[side], key=lambda team: -self.rate(side, team).rate)
        return [*dict.fromkeys([*self.mixes[side], *best[:3]])]

    def _race(self, side: int, fields: Sequence[Sequence[Team]], mix: Mix) -> list[list[Team]]:
        """Each field's finalists, best first. The games are then forgotten, as they flatter the winners."""
        trial, left = self.payoffs.fresh(), [[*dict.fromkeys(teams)] for teams in fields]
        for heat, games in enumerate(_HEATS):
            left = [teams[: max(len(teams) // 4, _ADMITTED)] if heat else teams for teams in left]
            drawn = _spread(mix, games // (1 + trial.symmetric))
            trial.play(
                {
                    Duel(side, team, rival): n * (1 + trial.symmetric)
                    for teams in left
                    for team in teams
                    for rival, n in drawn.items()
                }
            )
            for teams in left:
                teams.sort(
                    key=lambda team: (-trial.rate(side, team, drawn).rate, -trial.hp_lead(side, team, drawn))
                )
        return left

    def _counters(self, sides: Collection[int]) -> list[list[Team]]:
        """To each rival's most played team."""
        found: list[list[Team]] = [[] for _ in self.sides]
        for side in sides:
            mix = self.mixes[self.rival_side(side)]
            if len(mix) > 1:
                found[side] = self._responses(side, False, {max(mix, key=mix.__getitem__): 1})[:1]
        return found

    def _try_every_ware(self, sides: Collection[int], dominant: float) -> None:
        """Finds the best team with each ware that the equilibrium lacks, and without each that it needs."""
        for side in sides:
            shop, leaders = self.shops[side], self._leaders(side)
            fields = []
            for id in shop.affordable:
                if not (share := self.share_with(side, id)):
                    fields.append([shop.variant(leaders, needed=id) for _ in range(_FEW_VARIANTS)])
                elif share >= dominant and len(shop.affordable) > 1:
                    others = [team for team in self.table[side] if id not in team]
                    fields.append([shop.variant(leaders + others, banned=[id]) for _ in range(_VARIANTS)])
            best = (teams[0] for teams in self._race(side, fields, self.mixes[self.rival_side(side)]))
            self.outsiders[side] = [team for team in dict.fromkeys(best) if team not in self.table[side]]
        self._refine()
        while any(winners := [self._winners(side) for side in self.sides]) and not self.payoffs.crew.stopped:
            self.is_settled = False
            self._admit(winners)
            self._refine()

    def _winners(self, side: int) -> list[Team]:
        """Outsiders that surely beat the equilibrium."""
        return [
            team for team in self.outsiders[side] if self.rate(side, team).low > self.par(side) + LEEWAY / 2
        ]

    def _refine(self) -> None:
        """Plays on until the equilibrium's teams, and any that may be viable, are known well enough."""
        while not self.payoffs.crew.stopped and (wanted := self._unsure()):
            self.payoffs.play(wanted)
            self._solve()

    def _unsure(self) -> dict[Duel, int]:
        wanted, least = {}, self.setup.games or _ROUGH_GAMES
        for side in self.sides:
            for team in (*self.table[side], *self.outsiders[side]):
                enough = self._games_for(side, team)
                for rival, share in self.mixes[self.rival_side(side)].items():
                    duel = Duel(side, team, rival)
                    played = self.payoffs.games(duel)
                    games = max(min(math.ceil(enough * share), 2 * played), least)
                    if games > played and not (self.payoffs.symmetric and team == rival):
                        wanted[duel] = games
        return wanted

    def _games_for(self, side: int, team: Team) -> float:
        """The most that it could need against the equilibrium, or 0 if it has played enough."""
        rate, precision = self.rate(side, team), self.setup.precision
        if team not in self.mixes[side]:
            precision *= _ROUGHNESS
            if rate.rate <= self.par(side) and not rate.low < self.par(side) - LEEWAY < rate.high:
                return 0
        is_known = rate.margin <= precision or self.setup.games
        return 0 if is_known else (critical(self.setup.confidence) / precision / 2) ** 2


def _spread(mix: Mix, draws: int) -> dict[Team, int]:
    """How many of so many even draws fall on each of its teams."""
    ends = [*zip(mix, accumulate(mix.values()), strict=True)]
    drawn = [
        next((team for team, end in ends if end > (at + 0.5) / draws), ends[-1][0]) for at in range(draws)
    ]
    return {team: drawn.count(team) for team in drawn}
