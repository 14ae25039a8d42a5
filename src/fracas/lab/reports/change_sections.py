"""The tables and charts of the tools that change cells: `sweep`, `diff` and `tune`."""

from collections.abc import Iterator, Sequence

from fracas.lab.intervals import Rate
from fracas.lab.reports.charts import Bar, Point, intervals, plot
from fracas.lab.reports.section import RATE, Row, Section, Share, rate_cells
from fracas.lab.results import CellChange, Diff, Sweep, Tuning
from fracas.lab.sweep import lines
from fracas.lab.text import say, term
from fracas.lab.tune_summary import is_met


def of_sweep(found: Sweep) -> Iterator[Section]:
    values, plotted = [point.value for point in found.points], lines(found)
    if not values:
        return
    series = [
        (name, [Point(at, rate, say("at", name=name, value=values[at])) for at, rate in line])
        for name, line in plotted
    ]
    chart = plot(series, dict(enumerate(values)), found.varied, joined=True)
    rows = [(name, values[at], *rate_cells(rate)) for name, line in plotted for at, rate in line]
    yield Section(term("Wins"), ("name", "value", *RATE), rows, chart)
    lengths = [(point.length.unit, point.value, point.length.mean, point.length.sd) for point in found.points]
    yield Section(term("Length"), ("name", "value", "mean", "sd"), lengths, long=True)


def _changes(cells: Sequence[CellChange]) -> Section:
    rows = [
        (
            ".".join(filter(None, (cell.table, cell.id, cell.column))),
            cell.before,
            cell.after if cell.column else term(cell.after),
        )
        for cell in cells
    ]
    return Section(term("Cells"), ("name", "before", "after"), rows)


def of_diff(found: Diff) -> Iterator[Section]:
    columns = ("name", "before", "after", "least change", "most change", "p", "verdict")
    for title, kinds in (
        ("Win rates", ("side", "unit")),
        ("Length", ("length",)),
        ("Pairings", ("pairing",)),
    ):
        shifts = sorted((shift for shift in found.shifts if shift.kind in kinds), key=lambda shift: shift.p)
        number = float if title == "Length" else Share
        rows: list[Row] = [
            (
                each.label,
                *map(number, (each.before, each.after, each.low, each.high)),
                each.p,
                term("real" if each.real else "noise"),
            )
            for each in shifts
        ]
        bars = [
            Bar(
                each.label,
                Rate(each.after, max(0, each.before + each.low), min(1, each.before + each.high), 0),
                "strong" if each.real else "fair",
                each.before,
            )
            for each in shifts
        ]
        if title == "Win rates":
            yield Section(term(title), columns, rows, intervals(bars), say("note.diff"))
        else:
            yield Section(term(title), columns, rows, long=title == "Pairings")
    yield _changes(found.cells)


def of_tuning(found: Tuning) -> Iterator[Section]:
    bars = [
        Bar(aim.name, aim.after, "fair" if is_met(aim) else "strong", aim.before.rate, aim.target)
        for aim in found.aims
    ]
    rows: list[Row] = [
        (aim.name, Share(aim.before.rate), *rate_cells(aim.after), *map(Share, aim.target))
        for aim in found.aims
    ]
    columns = ("name", "before", *RATE, "wanted from", "wanted to")
    yield Section(term("Win rates"), columns, rows, intervals(bars), say("note.tuned"))
    yield _changes(found.cells)
    trials = [(number, Share(loss)) for number, loss in enumerate(found.losses, 1)]
    yield Section(term("Trials"), ("trial", "distance"), trials, note=say("note.trials"), long=True)
