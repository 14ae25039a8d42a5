"""The tables and charts of `balance`."""

import shlex
from collections.abc import Iterator
from statistics import fmean

from fracas.lab.reports.charts import Bar, Point, intervals, matrix, plot
from fracas.lab.reports.section import RATE, Section, Share, rate_cells
from fracas.lab.results import Balance
from fracas.lab.text import joined, say, term
from fracas.lab.wording import side_name

_LARGEST_MATRIX = 60


def of_balance(found: Balance) -> Iterator[Section]:
    if found.units:
        yield from _units(found)
    sides = [
        *(Bar(side_name(side, found.run.bots), rate) for side, rate in enumerate(found.sides)),
        Bar(term("draws"), found.draws),
    ]
    rows = [(bar.label, *rate_cells(bar.rate)) for bar in sides]
    yield Section(term("Sides"), ("name", *RATE), rows, intervals(sides))
    length = found.length
    yield Section(term("Length"), ("name", "mean", "sd"), [(length.unit, length.mean, length.sd)])
    for question in dict.fromkeys(ending.question for ending in found.endings):
        bars = [Bar(each.answer, each.share) for each in found.endings if each.question == question]
        rows = [(bar.label, *rate_cells(bar.rate)) for bar in bars]
        yield Section(question, ("name", *RATE), rows, intervals(bars), say("note.endings"), len(bars) > 8)
    uses = [(skill.name, f"{skill.table}.{skill.id}", skill.uses) for skill in found.skills]
    note = say("note.skills", games=f"{found.watched:,}")
    yield Section(term("Skills"), ("name", "id", "uses"), uses, note=note, long=True)
    names = {unit.id: unit.name for unit in found.units}
    match_ups = [
        (
            joined(map(names.get, each.units), say("against")),
            each.games,
            each.first_seed,
            each.longest_seed,
            each.flags,
        )
        for each in found.match_ups
    ]
    note = say("note.games", game=shlex.quote(found.run.source or found.run.game))
    columns = ("name", "games", "first seed", "longest game", "flags")
    yield Section(term("Games"), columns, match_ups, note=note, long=True)


def _units(found: Balance) -> Iterator[Section]:
    units, names = found.units, {unit.id: unit.name for unit in found.units}
    bars = [Bar(unit.name, unit.wins, unit.verdict, example=unit.example) for unit in units]
    chart = intervals(bars, [fmean(unit.wins.rate for unit in units)])
    rows = [
        (unit.name, unit.id, unit.cost, *rate_cells(unit.wins, unit.example), term(unit.verdict))
        for unit in units
    ]
    priced = [Point(unit.cost, unit.wins, unit.name) for unit in units if unit.cost is not None]
    note = say("note.priced") if priced else ""
    yield Section(term("Units"), ("name", "id", "cost", *RATE, "verdict"), rows, chart, note)
    if priced:
        chart = plot(
            [("", priced)], {point.x: f"{point.x:g}" for point in priced}, term("cost"), joined=False
        )
        costs = sorted({point.x for point in priced})
        means = [
            (cost, Share(fmean(point.rate.rate for point in priced if point.x == cost))) for cost in costs
        ]
        yield Section(term("Strength against cost"), ("cost", "rate"), means, chart, say("note.cost"), True)
    rates = {(pair.first, pair.second): pair.wins for pair in found.pairings}
    rates |= {(b, a): wins.opposite for (a, b), wins in rates.items()}
    grid = matrix(names, names, rates) if len(units) <= _LARGEST_MATRIX else None
    pairs = [(names[pair.first], names[pair.second], *rate_cells(pair.wins)) for pair in found.pairings]
    yield Section(term("Pairings"), ("name", "against", *RATE), pairs, grid, say("note.matrix"), True)
