"""Says what a tuning did."""

from collections.abc import Iterator, Sequence
from statistics import pstdev
from typing import NamedTuple

from fracas.lab.results import Aim
from fracas.lab.text import capitalized, counted, joined, listed, say
from fracas.lab.wording import noted

_MOST_TOLD = 6


class Turned(NamedTuple):
    """A cell that changed. `owners` are the aims that it belongs to, and `row` is its row's name."""

    owners: Sequence[str]
    row: str
    column: str
    before: str
    after: str

    def told(self, subject: str = "") -> str:
        cell = self.column if self.row == subject else joined((self.row, self.column), " ")
        return say("tune.cell", cell=cell, was=self.before, now=self.after)


def is_met(aim: Aim) -> bool:
    return aim.after.games > 0 and aim.target[0] <= aim.after.rate <= aim.target[1]


def summary(aims: Sequence[Aim], turned: Sequence[Turned], trials: int) -> Iterator[str]:
    """It leads with the aims that moved most, each with its own cells."""
    leading = sorted(aims, key=lambda aim: -abs(aim.after.rate - aim.before.rate))
    own = {aim.id: [each for each in turned if len(aims) == 1 or each.owners == [aim.id]] for aim in aims}
    for aim in leading[:_MOST_TOLD]:
        rates = say("change", was=f"{aim.before.rate:.0%}", now=f"{aim.after.rate:.0%}")
        cells = [listed([each.told(aim.name) for each in own[aim.id]])] * bool(own[aim.id])
        yield capitalized(say("tune.aim", name=aim.name, changes=joined([rates, *cells], say("comma"))))
    told = [each for aim in leading[:_MOST_TOLD] for each in own[aim.id]]
    if rest := [each.told() for each in turned if each not in told]:
        yield say("tune.also", cells=listed(rest))
    yield say("tune.trials", cells=counted(len(turned), "cell"), trials=counted(trials, "trial"))
    yield from _verdict(aims)


def _verdict(aims: Sequence[Aim]) -> Iterator[str]:
    is_level = all(aim.target == aims[0].target for aim in aims)
    if is_level and len(aims) > 1:
        was, now = ([100 * getattr(aim, when).rate for aim in aims] for when in ("before", "after"))
        gaps = {"gap_was": f"{max(was) - min(was):.0f}", "gap": f"{max(now) - min(now):.0f}"}
        yield say("tune.spread", **gaps, sd_was=f"{pstdev(was):.1f}", sd=f"{pstdev(now):.1f}")
    outside = [aim for aim in aims if not is_met(aim)]
    if not outside:
        yield say("tune.met", band=_band(aims[0])) if is_level else say("tune.curve_met")
    elif is_level:
        names = [noted(aim.name, f"{aim.after.rate:.0%}") for aim in outside]
        yield say("tune.outside", band=_band(aims[0]), names=listed(names))
    else:
        names = [
            noted(aim.name, say("tune.wanted", rate=f"{aim.after.rate:.0%}", band=_band(aim)))
            for aim in outside
        ]
        yield say("tune.off_curve", names=listed(names))


def _band(aim: Aim) -> str:
    return f"{100 * aim.target[0]:g}-{100 * aim.target[1]:g}%"
