"""Varies one cell or option, on the same seeds at each value."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fracas.kernel.errors import BadOption, unknown
from fracas.kernel.registry import find_game
from fracas.lab.cells import find_cells, read_values, with_values
from fracas.lab.crew import Crew
from fracas.lab.intervals import Rate
from fracas.lab.results import Sweep, SweepPoint
from fracas.lab.study import Setup, Study
from fracas.lab.text import say
from fracas.lab.wording import STOPPED, length_of, run_of, side_name, unit_name

_MOST_TOLD = 4


def sweep(setup: Setup, varied: str, crew: Crew | None = None, units: Sequence[str] = ()) -> Sweep:
    """`varied` is `TABLE.ID.COLUMN=VALUES` or `OPTION=VALUES`. An option of words needs no values.

    It follows `units`; by default those that the cell's row is or belongs to, or else all of them.
    """
    crew = crew or Crew()
    name, _, values = (part.strip() for part in varied.partition("="))
    if "." in name:
        cell, *others = find_cells(setup.pack, name)
        if others:
            raise BadOption("a sweep varies one cell; name its row in place of *")
        units = units or setup.owners(cell.table, cell.id)
        texts = read_values(values, cell.text(setup.pack))
        setups = {text: replace(setup, pack=with_values(setup.pack, {cell: text})) for text in texts}
    else:
        setups = {
            text: replace(setup, options={**setup.options, name: text})
            for text in _option_values(setup, name, values)
        }
    studies = {text: Study(each, units) for text, each in setups.items()}
    points = [_point(text, study) for text, study in studies.items() if study.run(crew).complete]
    complete = len(points) == len(studies)
    run = run_of(
        next(iter(studies.values())), sum(study.total().games for study in studies.values()), complete
    )
    cuts = [
        say("sweep.cut", name=name, value=text, cut=cut)
        for text, study in studies.items()
        for cut in study.total().cuts()
    ]
    names: dict[str, str] = {unit: unit_name(setup.pack, unit) for point in points for unit in point.units}
    found = Sweep(run, [], name, points, names)
    return replace(found, summary=[*([] if complete else [STOPPED]), *_summary(found), *cuts])


def lines(swept: Sweep) -> list[tuple[str, list[tuple[int, Rate]]]]:
    """What to plot, by name: each unit, or else side 0, with the index of each point that has it."""
    found: dict[str, list[tuple[int, Rate]]] = {}
    for at, point in enumerate(swept.points):
        # Where each value brings a unit of its own, they make one line.
        own = {} if list(point.units) == [point.value] else point.units
        for name, rate in (own or {side_name(0, swept.run.bots): point.sides[0]}).items():
            found.setdefault(name, []).append((at, rate))
    return [(swept.names.get(name, name), line) for name, line in found.items()]


def _option_values(setup: Setup, name: str, values: str) -> list[str]:
    options = {option.name: option for option in find_game(setup.pack.game).options}
    if name not in options:
        raise BadOption(f"{unknown('option', name, options)} (a cell is written TABLE.ID.COLUMN)")
    if not values and options[name].kind == "word":
        return [*setup.pack.rows(options[name].table)] or [*options[name].words]
    return read_values(values)


def _point(value: str, study: Study) -> SweepPoint:
    units = {unit: study.rate(parts) for unit, parts in study.units.items()}
    return SweepPoint(value, [study.rate(parts) for parts in study.sides], units, length_of(study))


def _summary(found: Sweep) -> Iterator[str]:
    name, points, told = found.varied, found.points, []
    for follower, line in lines(found):
        (low_at, low), *_, (high_at, high) = sorted(line * 2, key=lambda entry: entry[1].rate)
        if high.low > low.high:
            even = min(line, key=lambda entry: abs(entry[1].rate - 0.5))[0]
            sentence = say(
                "sweep.crossing" if low.rate <= 0.5 <= high.rate else "sweep.range",
                who=follower,
                name=name,
                low=f"{low.rate:.0%}",
                low_at=points[low_at].value,
                high=f"{high.rate:.0%}",
                high_at=points[high_at].value,
                even=points[even].value,
            )
            told.append((high.rate - low.rate, sentence))
    yield from (sentence for _, sentence in sorted(told, reverse=True)[:_MOST_TOLD])
    if len(points) == 1:
        yield say("sweep.one", name=name, value=points[0].value)
    elif points and not told:
        yield say("sweep.flat", name=name)
