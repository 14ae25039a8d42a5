"""Plays two packs on the same seeds, and says which differences are more than noise."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from fracas.kernel.errors import BadOption
from fracas.kernel.pack import Pack
from fracas.lab.cells import cell_changes
from fracas.lab.crew import Crew
from fracas.lab.intervals import chance_of_noise, critical
from fracas.lab.results import CellChange, Diff, Shift
from fracas.lab.study import Parts, Setup, Study
from fracas.lab.text import joined, listed, say, term
from fracas.lab.wording import STOPPED, change_of, length_of, noted, run_of, side_name, unit_name


def diff(setup: Setup, after: Pack, crew: Crew | None = None) -> Diff:
    """Packs that play alike are called different at most `1 - confidence` of the time, in all.

    Half of that chance is shared among the pairings, and half among everything else.
    """
    if after.game != setup.pack.game:
        raise BadOption(f"one pack is for {setup.pack.game} and the other for {after.game}")
    study = Study(setup, rival=after).run(crew or Crew())
    risk = (1 - setup.confidence) / (2 if study.pairings else 1)
    # With two sides, one's gain is the other's loss.
    sides = study.sides[:1] if len(study.sides) == 2 else study.sides
    each = risk / (len(sides) + len(study.units) + 1)
    shifts = [
        *(
            _shift(study, "side", [side_name(side, study.bots)], parts, each)
            for side, parts in enumerate(sides)
        ),
        *(_shift(study, "unit", [unit], parts, each) for unit, parts in study.units.items()),
        _length_shift(study, each),
        *(
            _shift(study, "pairing", pair, parts, risk / len(study.pairings))
            for pair, parts in study.pairings.items()
        ),
    ]
    cells = list(cell_changes(setup.pack, after))
    run = run_of(study, 2 * study.total().games, study.complete)
    summary = [*([] if run.complete else [STOPPED]), *_summary(cells, shifts)]
    summary += [
        say(f"diff.{when}", cut=cut)
        for at, when in enumerate(("before", "after"))
        for cut in study.total(at).cuts()
    ]
    packs = (setup.pack, after) if study.units else ()
    if unmatched := [
        cell.id
        for cell in cells
        if cell.column is None
        and any(study.game.yardstick.row_of(pack, cell.id) == (cell.table, cell.id) for pack in packs)
    ]:
        summary.append(say("diff.unmatched", ids=listed(unmatched)))
    return Diff(run, summary, after.name, any(shift.real for shift in shifts), cells, shifts)


def _shift(
    study: Study, kind: Literal["side", "unit", "pairing"], ids: Sequence[str], parts: Parts, risk: float
) -> Shift:
    before, after = study.rate(parts, 0).rate, study.rate(parts, 1).rate
    label = joined(ids if kind == "side" else [unit_name(study.setup.pack, id) for id in ids], say("against"))
    return Shift(
        kind, " against ".join(ids), before, after, *_judged(study, parts, len(study.sides), risk), label
    )


def _length_shift(study: Study, risk: float) -> Shift:
    before, after = length_of(study, 0), length_of(study, 1)
    parts = [(at, len(study.sides)) for at in range(len(study.bouts))]
    return Shift(
        "length",
        str(before.unit),
        before.mean,
        after.mean,
        *_judged(study, parts, study.game.tick_rate or 1, risk),
        before.unit,
    )


def _judged(study: Study, parts: Parts, scale: int, risk: float) -> tuple[float, float, float, bool]:
    """The change's interval, its p-value, and whether that is under `risk`. `scale` is the gaps' unit."""
    counts = [(study.counts[at], index) for at, index in parts if study.counts[at].games]
    games = max(1, sum(count.games for count, _ in counts))
    total = sum(count.gaps[index].total for count, index in counts) / scale
    squares = sum(count.gaps[index].squares for count, index in counts) / scale**2
    half = critical(study.setup.confidence) * math.sqrt(max(0.0, squares - total**2 / games)) / games
    chance = chance_of_noise(total, squares)
    return total / games - half, total / games + half, chance, chance < risk


def _summary(cells: Sequence[CellChange], shifts: Sequence[Shift]) -> Iterator[str]:
    changes = [
        noted(f"{cell.table}.{cell.id}.{cell.column}", change_of(cell))
        if cell.column
        else noted(f"{cell.table}.{cell.id}", term(cell.after))
        for cell in cells
    ]
    yield say("diff.changed", cells=listed(changes)) if cells else say("diff.same")
    real = sorted(
        (shift for shift in shifts if shift.real), key=lambda shift: -abs(shift.after - shift.before)
    )
    if not real:
        yield say("diff.noise")
    rates = [shift for shift in real if shift.kind in ("side", "unit")] or [
        shift for shift in real if shift.kind == "pairing"
    ]
    if rates:
        moves = [
            noted(each.label, say("change", was=f"{each.before:.1%}", now=f"{each.after:.1%}"))
            for each in rates
        ]
        yield say("diff.moved", moves=listed(moves))
    for shift in real:
        if shift.kind == "length":
            yield say("diff.length", was=f"{shift.before:.2f}", unit=shift.label, now=f"{shift.after:.2f}")
