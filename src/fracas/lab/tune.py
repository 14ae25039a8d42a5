"""Searches for cell values that bring win rates into a target, and confirms them on fresh seeds."""

import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean, pstdev
from typing import Any

from fracas.extras import install_command
from fracas.kernel.errors import BadOption, CellError, printable
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.cells import Cell, Span, cell_changes, find_cells, read_span, with_values
from fracas.lab.crew import Crew
from fracas.lab.intervals import Rate
from fracas.lab.results import Aim, Tuning
from fracas.lab.study import Setup, Study
from fracas.lab.wording import STOPPED, counted, listed, run_of, side_name
from fracas.packs.numbers import read_number

# A trial is measured this many times more roughly than the result.
_ROUGHNESS = 2
# The share of the trials that follow each unit's own error, before Optuna's sampler takes over.
_STEERED = 0.7
_DAMPING = 0.6


@dataclass(frozen=True)
class _Dial:
    """A cell, whose setting counts steps from the low end. `owner` is the one unit that it belongs to."""

    cell: Cell
    span: Span
    start: float
    owner: str | None


def tune(
    setup: Setup,
    cells: Sequence[str],
    target: tuple[float, float] = (0.45, 0.55),
    trials: int = 40,
    crew: Crew | None = None,
    units: Sequence[str] = (),
) -> tuple[Tuning, Pack]:
    """Each of `cells` is `TABLE.ID.COLUMN=RANGE`. The target is for `units`, or all, or else side 0."""
    if not 0 <= target[0] < target[1] <= 1:
        raise BadOption("the target is a range of win rates with the lower first, such as 45..55")
    if trials < 1:
        raise BadOption("the search needs a trial")
    crew = crew or Crew()
    played = crew.played
    search = _Search(setup, _dials(setup, cells), target, units, crew)
    pack = search.run(trials)
    # Every trial has a seed of its own, after the setup's.
    before, after = (Study(replace(setup, pack=each), units).run(crew) for each in (setup.pack, pack))
    complete = before.complete and after.complete
    aims = [Aim(name, rate, _rates(after)[name]) for name, rate in _rates(before).items()] if complete else []
    met = complete and all(target[0] <= aim.after.rate <= target[1] for aim in aims)
    changes = list(cell_changes(setup.pack, pack))
    summary = [f"{counted(len(changes), 'cell')} changed, after {counted(len(search.losses), 'trial')}."]
    summary += _summary(aims, target) if complete else [STOPPED, "These values have not been confirmed."]
    summary += after.total().cuts()
    run = run_of(before, crew.played - played, complete)
    return Tuning(run, summary, list(target), met, changes, aims, search.losses), pack


def _dials(setup: Setup, cells: Sequence[str]) -> list[_Dial]:
    dials: dict[Cell, _Dial] = {}
    for written in cells:
        address, _, bounds = written.partition("=")
        found = find_cells(setup.pack, address)
        for cell in found:
            owners = setup.owners(cell.table, cell.id)
            absent = cell.table == find_game(setup.pack.game).yardstick.units and not owners
            # A `*` leaves out cells with no such number, and units that the match-ups don't have.
            if len(found) > 1 and (absent or not cell.holds_number(setup.pack)):
                continue
            now = cell.text(setup.pack)
            try:
                value = read_number(now)[0]
            except CellError:
                raise BadOption(
                    printable(f'{cell} holds "{now}"; add #1 to tune the first number in it')
                ) from None
            span = read_span(bounds, now, 200)
            start = min(max(float((value - span.low) / span.step), 0), span.steps)
            dials[cell] = _Dial(cell, span, start, owners[0] if len(owners) == 1 else None)
    if not any(dial.span.steps for dial in dials.values()):
        examples = "ships.big.hp=10..30, or skills.*.effect#1=x0.5..x2 for a number inside a cell"
        raise BadOption(f"there is nothing to tune; give a cell and a range, such as {examples}")
    return list(dials.values())


def _rates(study: Study) -> dict[str, Rate]:
    return {
        name: study.rate(parts)
        for name, parts in (study.units or {side_name(0, study.bots): study.sides[0]}).items()
    }


class _Search:
    """A sampler alone needs thousands of trials for twenty cells, since it sees only one number from each.

    But a trial gives every unit's rate. So the early trials are queued: each moves a unit's cells against
    that unit's error, in the direction that a probe of each cell has shown.
    """

    def __init__(
        self, setup: Setup, dials: list[_Dial], target: tuple[float, float], units: Sequence[str], crew: Crew
    ) -> None:
        self.setup = replace(setup, precision=min(0.5, setup.precision * _ROUGHNESS))
        self.dials = dials
        self.centre = fmean(target)
        self.units = units
        self.crew = crew
        self.losses: list[float] = []
        study = Study(setup, units)
        self.aimed, self.compared = list(_rates(study)), list(study.units)

    def run(self, trials: int) -> Pack:
        optuna = _optuna()
        study = optuna.create_study(
            sampler=optuna.samplers.TPESampler(seed=self.setup.seed % 2**32, multivariate=True)
        )
        settings = [dial.start for dial in self.dials]
        slopes = [self._slope(dial) for dial in self.dials]
        steered = math.ceil(trials * _STEERED) if any(slopes) else 1
        refusal = None
        for number in range(trials):
            if number < steered:
                study.enqueue_trial(
                    {str(dial.cell): round(at) for dial, at in zip(self.dials, settings, strict=True)}
                )
            trial = study.ask()
            chosen = {dial: trial.suggest_int(str(dial.cell), 0, dial.span.steps) for dial in self.dials}
            try:
                rates = self._measure(chosen, self.units, number + 1)
            except BadOption as error:
                refusal, steered = error, 0
                study.tell(trial, state=optuna.trial.TrialState.FAIL)
                continue
            if self.crew.stopped:
                break
            self.losses.append(math.sqrt(fmean((rate.rate - self.centre) ** 2 for rate in rates.values())))
            study.tell(trial, self.losses[-1])
            settings = list(
                self._steer(settings, slopes, rates, _DAMPING * (1 - 0.7 * min(1, number / max(steered, 1))))
            )
        if not self.losses:
            if refusal:
                raise refusal
            return self.setup.pack
        return self._pack({dial: study.best_params[str(dial.cell)] for dial in self.dials})

    def _follower(self, dial: _Dial) -> str | None:
        """The rate that a cell is steered by."""
        return self.aimed[0] if len(self.aimed) == 1 else dial.owner if dial.owner in self.aimed else None

    def _slope(self, dial: _Dial) -> float:
        """The change in its follower's rate over the cell's whole range; 0 if that isn't clear."""
        follower = self._follower(dial)
        if follower is None or not dial.span.steps:
            return 0.0
        focus = [follower] if follower in self.compared else []
        with suppress(BadOption):
            low, high = (self._measure({dial: at}, focus, 1)[follower] for at in (0, dial.span.steps))
            if low.high < high.low or high.high < low.low:
                return high.rate - low.rate
        return 0.0

    def _steer(
        self, settings: Sequence[float], slopes: Sequence[float], rates: Mapping[str, Rate], gain: float
    ) -> Iterator[float]:
        pull: dict[str | None, float] = {}
        for dial, slope in zip(self.dials, slopes, strict=True):
            pull[self._follower(dial)] = pull.get(self._follower(dial), 0) + abs(slope)
        for dial, at, slope in zip(self.dials, settings, slopes, strict=True):
            if slope and (follower := self._follower(dial)):
                error = self.centre - rates[follower].rate
                # Rates level off towards the ends of a range, so they are steeper between than a probe shows.
                at += gain * error * math.copysign(dial.span.steps, slope) / (2 * max(pull[follower], 0.25))
            yield min(max(at, 0), dial.span.steps)

    def _measure(self, settings: Mapping[_Dial, int], focus: Sequence[str], number: int) -> dict[str, Rate]:
        setup = replace(self.setup, pack=self._pack(settings), seed=self.setup.seed + number)
        return _rates(Study(setup, focus).run(self.crew))

    def _pack(self, settings: Mapping[_Dial, int]) -> Pack:
        return with_values(self.setup.pack, {dial.cell: dial.span.text(at) for dial, at in settings.items()})


def _optuna() -> Any:
    try:
        import optuna
    except ImportError:
        raise BadOption(f"tuning needs Optuna; run: {install_command('tune')}") from None
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    warnings.filterwarnings("ignore", category=optuna.exceptions.ExperimentalWarning)
    return optuna


def _summary(aims: Sequence[Aim], target: tuple[float, float]) -> Iterator[str]:
    band = f"{100 * target[0]:g}-{100 * target[1]:g}%"
    outside = [
        f"{aim.name} ({aim.after.rate:.0%})" for aim in aims if not target[0] <= aim.after.rate <= target[1]
    ]
    if len(aims) > 1:
        was, now = ([100 * getattr(aim, when).rate for aim in aims] for when in ("before", "after"))
        yield (
            f"On fresh seeds, the gap from best to worst went from {max(was) - min(was):.0f} points "
            f"to {max(now) - min(now):.0f}, and the standard deviation "
            f"from {pstdev(was):.1f} to {pstdev(now):.1f}."
        )
    else:
        yield f"On fresh seeds, {aims[0].name} went from {aims[0].before} to {aims[0].after}."
    yield (
        f"Still outside {band}: {listed(outside)}. Try more trials, wider ranges or more cells."
        if outside
        else f"The target of {band} is met."
    )
