"""Lays each kind of result out as titled tables, some with a chart. Every format is written from these."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from xml.etree.ElementTree import Element

from fracas.lab.intervals import Rate
from fracas.lab.reports.charts import Bar, Point, intervals, matrix, plot
from fracas.lab.results import Balance, CellChange, Diff, Result, Sweep, Tuning
from fracas.lab.sweep import lines
from fracas.lab.wording import side_name

_RATE = ("rate", "low", "high", "games")
_LARGEST_MATRIX = 60


class Share(float):
    """Shown as a percentage."""


@dataclass(frozen=True)
class Section:
    """A `long` one is left out of the terminal's text."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | float | None]]
    chart: Element | None = None
    note: str = ""
    long: bool = False


def sections(result: Result) -> list[Section]:
    match result:
        case Balance():
            found = _balance(result)
        case Sweep():
            found = _sweep(result)
        case Diff():
            found = _diff(result)
        case Tuning():
            found = _tuning(result)
    return [section for section in found if section.rows]


def _cells(rate: Rate) -> tuple[float, float, float, int]:
    return Share(rate.rate), Share(rate.low), Share(rate.high), rate.games


def _balance(found: Balance) -> Iterator[Section]:
    if found.units:
        yield from _units(found)
    sides = [
        *(Bar(side_name(side, found.run.bots), rate) for side, rate in enumerate(found.sides)),
        Bar("draws", found.draws),
    ]
    yield Section(
        "Sides", ("name", *_RATE), [(bar.label, *_cells(bar.rate)) for bar in sides], intervals(sides)
    )
    yield Section("Length", ("name", "mean", "sd"), [(found.length.unit, found.length.mean, found.length.sd)])
    for question in dict.fromkeys(ending.question for ending in found.endings):
        bars = [Bar(each.answer, each.share) for each in found.endings if each.question == question]
        rows = [(bar.label, *_cells(bar.rate)) for bar in bars]
        yield Section(
            question, ("name", *_RATE), rows, intervals(bars), "As a share of all games.", len(bars) > 8
        )
    uses = [(skill.name, f"{skill.table}.{skill.id}", skill.uses) for skill in found.skills]
    note = f"Least used first, in the {found.watched:,} games that were watched."
    yield Section("Skills", ("name", "id", "uses"), uses, note=note, long=True)
    match_ups = [
        (" against ".join(each.units), each.games, each.first_seed, each.longest_seed, each.flags)
        for each in found.match_ups
    ]
    game = shlex.quote(found.run.source or found.run.game)
    note = (
        "A match-up's games have the seeds from its first on. To watch one, give this the same pack, and "
        f"open the file in the browser: fracas sim {game} FLAGS --only SEED --record FILE"
    )
    yield Section(
        "Games", ("name", "games", "first seed", "longest game", "flags"), match_ups, note=note, long=True
    )


def _units(found: Balance) -> Iterator[Section]:
    units = found.units
    chart = intervals(
        [Bar(unit.name, unit.wins, unit.verdict) for unit in units], [fmean(unit.wins.rate for unit in units)]
    )
    rows = [(unit.name, unit.id, unit.cost, *_cells(unit.wins), unit.verdict) for unit in units]
    priced = [Point(unit.cost, unit.wins, unit.name) for unit in units if unit.cost is not None]
    note = "Against each of the others at equal cost, from both sides." if priced else ""
    yield Section("Units", ("name", "id", "cost", *_RATE, "verdict"), rows, chart, note)
    if priced:
        chart = plot({"": priced}, {point.x: f"{point.x:g}" for point in priced}, "cost", joined=False)
        costs = sorted({point.x for point in priced})
        means = [
            (cost, Share(fmean(point.rate.rate for point in priced if point.x == cost))) for cost in costs
        ]
        note = "Above the line, a unit gives more than it costs."
        yield Section("Strength against cost", ("cost", "rate"), means, chart, note, long=True)
    rates = {(pair.first, pair.second): pair.wins for pair in found.pairings}
    rates |= {
        (b, a): Rate(1 - wins.rate, 1 - wins.high, 1 - wins.low, wins.games) for (a, b), wins in rates.items()
    }
    grid = matrix({unit.id: unit.name for unit in units}, rates) if len(units) <= _LARGEST_MATRIX else None
    pairs = [(pair.first, pair.second, *_cells(pair.wins)) for pair in found.pairings]
    yield Section(
        "Pairings", ("name", "against", *_RATE), pairs, grid, "Each row's wins against each column.", True
    )


def _sweep(found: Sweep) -> Iterator[Section]:
    values, plotted = [point.value for point in found.points], lines(found.points, found.run.bots)
    if not values:
        return
    series = {
        name: [Point(at, rate, f"{name} at {values[at]}") for at, rate in line]
        for name, line in plotted.items()
    }
    chart = plot(series, dict(enumerate(values)), found.varied, joined=True)
    rows = [(name, values[at], *_cells(rate)) for name, line in plotted.items() for at, rate in line]
    yield Section("Wins", ("name", "value", *_RATE), rows, chart)
    lengths = [(point.length.unit, point.value, point.length.mean, point.length.sd) for point in found.points]
    yield Section("Length", ("name", "value", "mean", "sd"), lengths, long=True)


def _changes(cells: Sequence[CellChange]) -> Section:
    rows = [
        (".".join(filter(None, (cell.table, cell.id, cell.column))), cell.before, cell.after)
        for cell in cells
    ]
    return Section("Cells", ("name", "before", "after"), rows)


def _diff(found: Diff) -> Iterator[Section]:
    columns = ("name", "before", "after", "least change", "most change", "p", "verdict")
    for title, kinds in (
        ("Win rates", ("side", "unit")),
        ("Length", ("length",)),
        ("Pairings", ("pairing",)),
    ):
        shifts = sorted((shift for shift in found.shifts if shift.kind in kinds), key=lambda shift: shift.p)
        number = float if title == "Length" else Share
        rows = [
            (
                each.name,
                *map(number, (each.before, each.after, each.low, each.high)),
                each.p,
                "real" if each.real else "noise",
            )
            for each in shifts
        ]
        bars = [
            Bar(
                each.name,
                Rate(each.after, max(0, each.before + each.low), min(1, each.before + each.high), 0),
                "strong" if each.real else "fair",
                each.before,
            )
            for each in shifts
        ]
        if title == "Win rates":
            yield Section(title, columns, rows, intervals(bars), "The hollow mark is the first pack's.")
        else:
            yield Section(title, columns, rows, long=title == "Pairings")
    yield _changes(found.cells)


def _tuning(found: Tuning) -> Iterator[Section]:
    bars = [Bar(aim.name, aim.after, was=aim.before.rate) for aim in found.aims]
    rows = [(aim.name, Share(aim.before.rate), *_cells(aim.after)) for aim in found.aims]
    note = "On seeds that the search never saw. The hollow mark is the rate before."
    yield Section("Win rates", ("name", "before", *_RATE), rows, intervals(bars, found.target), note)
    yield _changes(found.cells)
    trials = [(number, Share(loss)) for number, loss in enumerate(found.losses, 1)]
    note = "The root mean square distance from the middle of the target."
    yield Section("Trials", ("trial", "distance"), trials, note=note, long=True)
