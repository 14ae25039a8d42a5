"""The tables and charts of `meta`."""

from collections.abc import Iterator, Sequence

from fracas.lab.reports.charts import Bar, intervals, matrix
from fracas.lab.reports.section import RATE, Linked, Section, Share, rate_cells, share_of
from fracas.lab.results import Meta, TeamResult
from fracas.lab.text import joined, say, term

_MOODS = {"dominant": "strong", "never": "weak"}
_LARGEST_MATRIX = 16


def of_meta(found: Meta) -> Iterator[Section]:
    for side in sorted({team.side for team in found.teams}):
        yield from _of_side(found, side)
    numbered = {at: joined([f"{at + 1}. ", team.name], "") for at, team in enumerate(found.teams)}
    rates = {(each.first, each.second): each.wins for each in found.table}
    if all(team.side == 0 for team in found.teams):
        rates |= {(b, a): wins.opposite for (a, b), wins in rates.items()}
    down, across = (sorted({pair[at] for pair in rates})[:_LARGEST_MATRIX] for at in (0, 1))
    chart = (
        matrix({at: numbered[at] for at in down}, {at: str(at + 1) for at in across}, rates)
        if rates
        else None
    )
    rows = [(numbered[each.first], numbered[each.second], *rate_cells(each.wins)) for each in found.table]
    yield Section(term("Payoff table"), ("name", "against", *RATE), rows, chart, say("note.payoffs"), True)


def _of_side(found: Meta, side: int) -> Iterator[Section]:
    def title(english: str) -> str:
        return say("meta.second_title", title=term(english)) if side else term(english)

    teams = [(at, team) for at, team in enumerate(found.teams, 1) if team.side == side]
    played = [(at, team) for at, team in teams if team.share]
    rows = [
        (
            at,
            team.name,
            Linked(Share(team.share), team.example),
            None if team.counter is None else found.teams[team.counter].name,
            Linked(share_of(team.counter_wins), team.counter_example),
        )
        for at, team in played
    ]
    columns = ("number", "name", "how often", "best counter", "counter wins")
    yield Section(title("The equilibrium"), columns, rows, note=say("note.equilibrium"), is_open=True)
    choices = [each for each in found.choices if each.side == side]
    bars = [
        Bar(each.name, each.best, _MOODS.get(each.verdict, "fair"), example=each.example)
        for each in choices
        if each.best
    ]
    yield Section(
        title("Choices"),
        ("name", "verdict", "cost", "how often", "best with it", "best without it"),
        [
            (
                each.name,
                term(each.verdict),
                each.cost,
                Share(each.share),
                Linked(share_of(each.best), each.example),
                share_of(each.without),
            )
            for each in choices
        ],
        intervals(bars, [1 - found.value if side else found.value]),
        say("note.choices"),
        is_open=True,
    )
    yield _others(title("Other teams"), [(at, team) for at, team in teams if not team.share])


def _others(title: str, teams: Sequence[tuple[int, TeamResult]]) -> Section:
    rows = [
        (
            at,
            team.name,
            team.cost,
            *rate_cells(team.wins, team.example),
            term("viable" if team.viable else "weak"),
        )
        for at, team in teams
    ]
    return Section(
        title, ("number", "name", "cost", *RATE, "verdict"), rows, note=say("note.others"), long=True
    )
