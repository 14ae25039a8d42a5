"""What will players find? The strongest teams under a budget, their counters, and the equilibrium."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from fracas.kernel.errors import BadOption, printable
from fracas.kernel.options import read_options
from fracas.kernel.registry import find_game
from fracas.kernel.yardstick import Market
from fracas.lab.balance import LEEWAY
from fracas.lab.crew import Crew
from fracas.lab.equilibrium import require_solver
from fracas.lab.examples import Examples
from fracas.lab.intervals import Rate
from fracas.lab.names import name_of
from fracas.lab.payoffs import Duel, Mix, Payoffs
from fracas.lab.results import ChoiceResult, Meta, Payoff, TeamResult
from fracas.lab.study import Setup
from fracas.lab.team_search import TeamSearch
from fracas.lab.teams import Shop, Team
from fracas.lab.text import capitalized, counted, joined, listed, say
from fracas.lab.wording import STOPPED, noted, run_with

ROUNDS = 10
# A choice can be dominant if the equilibrium takes it at least this often.
DOMINANT = 0.9

_DECISIVE = 0.65
_MOST_BUDGET = 1_000_000_000


def meta(
    setup: Setup,
    crew: Crew | None = None,
    budget: float | None = None,
    copies: int | None = None,
    rounds: int = ROUNDS,
) -> Meta:
    """`copies` is the most of one unit or card in a team. The search for counters has at most `rounds`."""
    crew, markets = crew or Crew(), _markets(setup, budget, copies)
    if rounds < 1:
        raise BadOption("the search needs a round")
    require_solver()
    is_symmetric = markets[0] == markets[1]
    shops = [Shop(market, 2 * setup.seed + side) for side, market in enumerate(markets[: 2 - is_symmetric])]
    search = TeamSearch(shops, Payoffs(setup, crew, is_symmetric))
    search.run(rounds, DOMINANT)
    report, total = _Report(search), search.payoffs.total
    teams = [report.team(side, team) for side, team in report.teams]
    found = Meta(
        run=run_with(setup, search.payoffs.bots, total.games, not crew.stopped),
        summary=[],
        budget=markets[0].budget,
        value=search.value,
        viable=sum(team.viable for team in teams if team.side == 0),
        exhaustive=None not in search.listed,
        first_side=report.first_side(),
        teams=teams,
        choices=[choice for side in search.sides if teams for choice in report.choices(side)],
        table=list(report.table()),
        examples=report.examples.found,
    )
    summary = _summary(found, [shop.market.noun for shop in shops], search.is_settled)
    return replace(found, summary=[*([STOPPED] * crew.stopped), *summary, *total.cuts()])


def _markets(setup: Setup, budget: float | None, copies: int | None) -> list[Market]:
    game, pack = find_game(setup.pack.game), setup.pack
    markets = [*game.yardstick.markets(pack, read_options(game.options, setup.options, pack))]
    if not markets[0].wares:
        raise BadOption(f"a side of {pack.name} has nothing to choose before a match; use balance or sweep")
    if copies is not None and copies < 1:
        raise BadOption(f"a team has 1 or more copies of each of its members, not {copies}")
    if budget is not None and not abs(budget) <= _MOST_BUDGET:
        raise BadOption(f"a budget is a number up to {_MOST_BUDGET:,}, not {budget:g}")
    if budget is not None and markets[0].budget is None:
        raise BadOption(f"a side of {pack.name} makes one choice, which has no price; leave out the budget")
    for side, market in enumerate(markets):
        if market.wares and market.budget is not None:
            money = market.budget if budget is None else budget
            markets[side] = replace(market, budget=money, copies=copies or market.copies)
            cheapest = min(market.wares, key=lambda ware: ware.cost)
            if cheapest.cost > money:
                name = printable(name_of(pack, cheapest.table, cheapest.id))
                raise BadOption(
                    f"a budget of {money:g} buys nothing: the cheapest choice, {name}, costs "
                    f"{cheapest.cost:g}; raise the budget"
                )
    return markets


class _Report:
    def __init__(self, search: TeamSearch) -> None:
        self.search, self.payoffs, self.pack = search, search.payoffs, search.setup.pack
        self.examples = Examples()
        self._rates = {
            (side, team): search.rate(side, team)
            for side in search.sides
            for team in (*search.table[side], *search.outsiders[side])
            if team and (team in search.table[side] or search.rate(side, team).games)
        }
        self.teams = sorted(
            self._rates, key=lambda each: (each[0], -self._share(*each), -self._rates[each].rate)
        )

    def _share(self, side: int, team: Team) -> float:
        return self.search.mixes[side].get(team, 0.0)

    def _is_viable(self, side: int, team: Team) -> bool:
        wins, par = self._rates[side, team], self.search.par(side)
        return self._share(side, team) > 0 or wins.rate >= par - LEEWAY or wins.high >= par

    def _example(self, side: int, team: Team, mix: Mix | None = None) -> int | None:
        found = self.payoffs.example(side, team, mix or self.search.mixes[self.search.rival_side(side)])
        found = found or self.payoffs.example(
            side, team, dict.fromkeys(self.search.table[self.search.rival_side(side)], 1)
        )
        return self.examples.add(*found) if found else None

    def team(self, side: int, team: Team) -> TeamResult:
        search, shop = self.search, self.search.shops[side]
        tables = {ware.id: ware.table for ware in shop.market.wares}
        runs = [(id, len([*same])) for id, same in groupby(team)]
        if not shop.market.ordered:
            runs = Counter(team).most_common()
        names = (joined([f"{n}× "] * (n > 1) + [name_of(self.pack, tables[id], id)], "") for id, n in runs)
        result = TeamResult(
            side,
            [*team],
            joined(names, " + "),
            round(shop.cost(team), 4),
            self._share(side, team),
            self._rates[side, team],
            self._is_viable(side, team),
            self._example(side, team),
        )
        other = search.rival_side(side)
        rivals = [each for each in search.table[other] if each and (other, each) != (side, team)]
        if not rivals or team not in search.table[side]:
            return result
        # By the low end of its interval, so that a few lucky games don't make a counter.
        best = max(rivals, key=lambda rival: self.payoffs.rate(other, rival, {team: 1}).low)
        return replace(
            result,
            counter=self.teams.index((other, best)),
            counter_wins=self.payoffs.rate(other, best, {team: 1}),
            counter_example=self._example(other, best, {team: 1}),
        )

    def _best(self, side: int, id: str, has: bool) -> Team | None:
        teams = [team for own, team in self.teams if own == side and (id in team) == has]
        return max(
            teams, key=lambda team: (self._is_viable(side, team), self._rates[side, team].rate), default=None
        )

    def choices(self, side: int) -> list[ChoiceResult]:
        search, shop, found = self.search, self.search.shops[side], []
        for ware in shop.market.wares:
            share, best = search.share_with(side, ware.id), self._best(side, ware.id, True)
            other = self._best(side, ware.id, False) if share >= DOMINANT else None
            verdict: Literal["dominant", "played", "viable", "never", "unaffordable"] = "never"
            if ware.id not in shop.affordable:
                verdict = "unaffordable"
            elif share:
                verdict = "dominant" if other and not self._is_viable(side, other) else "played"
            elif best and self._is_viable(side, best):
                verdict = "viable"
            elif best is None:
                continue
            name = name_of(self.pack, ware.table, ware.id)
            rates = self._rates[side, best] if best else None, self._rates[side, other] if other else None
            example = self._example(side, best) if best else None
            found.append(
                ChoiceResult(side, ware.table, ware.id, name, ware.cost, share, *rates, verdict, example)
            )
        return sorted(found, key=lambda each: (-round(each.share, 6), -(each.best.rate if each.best else 0)))

    def first_side(self) -> Rate:
        viable = [(side, team) for side, team in self.teams if self._is_viable(side, team)]
        mixes, other = self.search.mixes, self.search.rival_side
        return self.payoffs.first_side_rate(
            Duel(*each, rival) for each in viable for rival in mixes[other(each[0])]
        )

    def table(self) -> Iterator[Payoff]:
        inside = [
            (at, side, team) for at, (side, team) in enumerate(self.teams) if team in self.search.table[side]
        ]
        for first, side, team in inside:
            for second, other, rival in inside:
                if side == 0 and other == self.search.rival_side(0) and first < second:
                    yield Payoff(first, second, self.payoffs.rate(0, team, {rival: 1}))


def _summary(found: Meta, nouns: Sequence[str], is_settled: bool) -> Iterator[str]:
    if not found.teams:
        return
    # If one side wins whatever the other does, there is nothing to say about that other's choice.
    is_one_sided = len(nouns) > 1 and found.value > 1 - LEEWAY
    for side, noun in enumerate(nouns[: 2 - is_one_sided]):
        teams = [team for team in found.teams if team.side == side]
        choices = [each for each in found.choices if each.side == side]
        sentences = _about_side(found, teams, choices, noun) if teams else ()
        yield from (say("meta.second", sentence=each) if side else each for each in sentences)
    if len(nouns) > 1:
        yield say("meta.one_sided" if is_one_sided else "meta.value", rate=f"{found.value:.0%}")
    elif found.first_side.low > _DECISIVE or found.first_side.high < 1 - _DECISIVE:
        yield say("meta.first_side", rate=f"{found.first_side.rate:.0%}")
    if found.run.complete:
        yield say(
            "meta.exhaustive" if found.exhaustive else "meta.settled" if is_settled else "meta.unsettled"
        )


def _about_side(
    found: Meta, teams: Sequence[TeamResult], choices: Sequence[ChoiceResult], noun: str
) -> Iterator[str]:
    played, top, one = [team for team in teams if team.share], teams[0], say(f"noun.{noun}")
    if dominant := [each for each in choices if each.verdict == "dominant"]:
        rates = [f"{each.without.rate:.0%}" for each in dominant if each.without]
        key = "meta.dominant" if len(dominant) == 1 else "meta.dominant_together"
        yield say(key, names=listed([each.name for each in dominant]), noun=one, rates=listed(rates))
    else:
        yield say("meta.no_dominant")
    if len(played) == 1:
        yield say("meta.pure", noun=one, team=top.name)
    else:
        shares = [noted(team.name, f"{team.share:.0%}") for team in played[:3]]
        yield say("meta.mixed", teams=counted(len(played), noun), top=joined(shares, say("semicolon")))
    if top.counter is not None and top.counter_wins is not None:
        key = "meta.counter" if top.counter_wins.rate > 0.5 else "meta.no_counter"
        yield say(
            key, team=top.name, counter=found.teams[top.counter].name, rate=f"{top.counter_wins.rate:.0%}"
        )
    if never := [each.name for each in reversed(choices) if each.verdict == "never"]:
        yield say("meta.never", names=listed(never))
    if dear := [each.name for each in choices if each.verdict == "unaffordable"]:
        yield say("meta.unaffordable", names=listed(dear))
    usable = sum(each.verdict not in ("never", "unaffordable") for each in choices)
    viable = sum(team.viable for team in teams)
    yield capitalized(
        say("meta.viable", n=usable, of=len(choices), viable=viable, teams=counted(len(teams), noun))
    )
