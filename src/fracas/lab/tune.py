"""Searches for cell values that bring win rates into a target, and confirms them on fresh seeds."""

import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from fracas.extras import install_command
from fracas.kernel.errors import BadOption, CellError, printable
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.cells import Cell, Span, cell_changes, find_cells, read_span, with_values
from fracas.lab.crew import Crew
from fracas.lab.goals import Difficulty, Fairness, Goal
from fracas.lab.intervals import Rate
from fracas.lab.names import name_of
from fracas.lab.results import Aim, Tuning
from fracas.lab.study import Setup
from fracas.lab.text import say
from fracas.lab.tune_summary import Turned, is_met, summary
from fracas.lab.wording import STOPPED, run_with
from fracas.packs.numbers import read_number

# A trial is measured this many times more roughly than the result.
_ROUGHNESS = 2
# The share of the trials that follow each unit's own error, before Optuna's sampler takes over.
_STEERED = 0.7
_DAMPING = 0.6
# An aim's steps grow while it keeps missing on the same side, and shrink when they overshoot.
_BOLDER, _BOLDEST, _MEEKER = 1.6, 6.0, 0.5


@dataclass(frozen=True)
class _Dial:
    """A cell, whose setting counts steps from the low end. `owners` are the aims that it belongs to."""

    cell: Cell
    span: Span
    start: float
    owners: tuple[str, ...]


def tune(
    setup: Setup,
    cells: Sequence[str],
    target: tuple[float, float] = (0.45, 0.55),
    trials: int = 40,
    crew: Crew | None = None,
    units: Sequence[str] = (),
    curve: Sequence[float] = (),
) -> tuple[Tuning, Pack]:
    """Each of `cells` is `TABLE.ID.COLUMN=RANGE`.

    The target is for `units`: by default those that the cells belong to, or else all, or else side 0. With a
    `curve` of win rates, they are a campaign's fights, and the target gives only the width of each band.
    """
    if not 0 <= target[0] < target[1] <= 1:
        raise BadOption("the target is a range of win rates with the lower first, such as 45..55")
    if trials < 1:
        raise BadOption("the search needs a trial")
    crew = crew or Crew()
    played = crew.played
    goal = Difficulty(setup, target, curve) if curve else Fairness(setup, target)
    dials = _dials(setup, cells, goal)
    owned = dict.fromkeys(aim for dial in dials for aim in dial.owners)
    focus = [*map(goal.called, units)] or [*owned] * all(dial.owners for dial in dials)
    search = _Search(setup, dials, goal, focus, crew)
    pack = search.run(trials)
    # Every trial has a seed of its own, after the setup's.
    before, after = (goal.study(replace(setup, pack=each), focus).run(crew) for each in (setup.pack, pack))
    complete = before.complete and after.complete
    was, now = goal.rates(before, focus), goal.rates(after, focus)
    aims = [Aim(str(id), goal.name(id), was[id], now[id], [*goal.band(id)]) for id in was if complete]
    turned = list(_turned(dials, setup.pack, pack))
    said = [*summary(aims, turned, len(search.losses))] if complete else [STOPPED, say("tune.unconfirmed")]
    run = run_with(setup, list(before.bots), crew.played - played, complete)
    met, changes = complete and all(map(is_met, aims)), list(cell_changes(setup.pack, pack))
    return Tuning(run, said + after.total().cuts(), list(target), met, changes, aims, search.losses), pack


def _turned(dials: Sequence[_Dial], before: Pack, after: Pack) -> Iterator[Turned]:
    for dial in dials:
        cell = dial.cell
        if cell.text(before) != cell.text(after):
            column = cell.column.name + (f"#{cell.place}" if cell.place else "")
            row = name_of(before, cell.table, cell.id)
            yield Turned([*dial.owners], row, column, cell.text(before), cell.text(after))


def _dials(setup: Setup, cells: Sequence[str], goal: Goal) -> list[_Dial]:
    dials: dict[Cell, _Dial] = {}
    for written in cells:
        address, _, bounds = written.partition("=")
        found = find_cells(setup.pack, address)
        for cell in found:
            owners = goal.owners((cell.table, cell.id))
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
            dials[cell] = _Dial(cell, span, start, tuple(owners))
    if not any(dial.span.steps for dial in dials.values()):
        examples = "ships.big.hp=10..30, or skills.*.effect#1=x0.5..x2 for a number inside a cell"
        raise BadOption(f"there is nothing to tune; give a cell and a range, such as {examples}")
    return list(dials.values())


class _Search:
    """A sampler alone needs thousands of trials for twenty cells, since it sees only one number from each.

    But a trial gives every unit's rate. So the early trials are queued: each moves a unit's cells against
    that unit's error, in the direction that a probe of each cell has shown.
    """

    def __init__(
        self, setup: Setup, dials: list[_Dial], goal: Goal, focus: Sequence[str], crew: Crew
    ) -> None:
        self.setup = replace(setup, precision=min(0.5, setup.precision * _ROUGHNESS))
        self.dials = dials
        self.goal = goal
        self.focus = focus
        self.crew = crew
        self.losses: list[float] = []
        # For each aim, which side of its centre it last was on, and what its steps are multiplied by.
        self._paces: dict[str, tuple[bool, float]] = {}
        # The middle of each aim's band.
        self.centres = {aim: fmean(goal.band(aim)) for aim in goal.rates(goal.study(setup, focus), focus)}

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
                rates = self._measure(chosen, self.focus, number + 1)
            except BadOption as error:
                refusal, steered = error, 0
                study.tell(trial, state=optuna.trial.TrialState.FAIL)
                continue
            if self.crew.stopped:
                break
            self.losses.append(math.sqrt(fmean((rates[aim].rate - self.centres[aim]) ** 2 for aim in rates)))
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
        aims = [aim for aim in self.centres if len(self.centres) == 1 or aim in dial.owners]
        return aims[0] if len(aims) == 1 else None

    def _slope(self, dial: _Dial) -> float:
        """The change in its follower's rate over the cell's whole range; 0 if that isn't clear."""
        follower = self._follower(dial)
        if follower is None or not dial.span.steps:
            return 0.0
        with suppress(BadOption):
            low, high = (self._measure({dial: at}, [follower], 1)[follower] for at in (0, dial.span.steps))
            if low.high < high.low or high.high < low.low:
                return high.rate - low.rate
        return 0.0

    def _steer(
        self, settings: Sequence[float], slopes: Sequence[float], rates: Mapping[str, Rate], gain: float
    ) -> Iterator[float]:
        pull: dict[str | None, float] = {}
        paces = {aim: self._pace(aim, rate) for aim, rate in rates.items()}
        for dial, slope in zip(self.dials, slopes, strict=True):
            pull[self._follower(dial)] = pull.get(self._follower(dial), 0) + abs(slope)
        for dial, at, slope in zip(self.dials, settings, slopes, strict=True):
            if slope and (follower := self._follower(dial)) and rates[follower].games:
                error = (self.centres[follower] - rates[follower].rate) * paces[follower]
                # Rates level off towards the ends of a range, so they are steeper between than a probe shows.
                at += gain * error * math.copysign(dial.span.steps, slope) / (2 * max(pull[follower], 0.25))
            yield min(max(at, 0), dial.span.steps)

    def _pace(self, aim: str, rate: Rate) -> float:
        is_above = rate.rate > self.centres[aim]
        was_above, pace = self._paces.get(aim, (is_above, 1 / _BOLDER))
        if is_above != was_above:
            pace = max(pace * _MEEKER, _MEEKER)
        elif aim not in self._paces or not rate.low <= self.centres[aim] <= rate.high:
            pace = min(pace * _BOLDER, _BOLDEST)
        self._paces[aim] = is_above, pace
        return pace

    def _measure(self, settings: Mapping[_Dial, int], focus: Sequence[str], number: int) -> dict[str, Rate]:
        setup = replace(self.setup, pack=self._pack(settings), seed=self.setup.seed + number)
        return self.goal.rates(self.goal.study(setup, focus).run(self.crew), focus)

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
