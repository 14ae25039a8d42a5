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
from fracas.lab.wording import STOPPED, length_of, listed, run_of, side_name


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
            _shift(study, "side", side_name(side, study.bots), parts, each)
            for side, parts in enumerate(sides)
        ),
        *(_shift(study, "unit", unit, parts, each) for unit, parts in study.units.items()),
        _length_shift(study, each),
        *(
            _shift(study, "pairing", " against ".join(pair), parts, risk / len(study.pairings))
            for pair, parts in study.pairings.items()
        ),
    ]
    cells = list(cell_changes(setup.pack, after))
    run = run_of(study, 2 * study.total().games, study.complete)
    summary = [*([] if run.complete else [STOPPED]), *_summary(cells, shifts)]
    summary += [
        f"{when}: {cut}" for at, when in enumerate(("Before", "After")) for cut in study.total(at).cuts()
    ]
    packs = (setup.pack, after) if study.units else ()
    if unmatched := [
        cell.id
        for cell in cells
        if cell.column is None
        and any(study.game.yardstick.row_of(pack, cell.id) == (cell.table, cell.id) for pack in packs)
    ]:
        summary.append(f"In only one pack, so not played: {listed(unmatched)}. Use balance for those.")
    return Diff(run, summary, after.name, any(shift.real for shift in shifts), cells, shifts)


def _shift(
    study: Study, kind: Literal["side", "unit", "pairing"], name: str, parts: Parts, risk: float
) -> Shift:
    before, after = study.rate(parts, 0).rate, study.rate(parts, 1).rate
    return Shift(kind, name, before, after, *_judged(study, parts, len(study.sides), risk))


def _length_shift(study: Study, risk: float) -> Shift:
    before, after = length_of(study, 0), length_of(study, 1)
    parts = [(at, len(study.sides)) for at in range(len(study.bouts))]
    return Shift(
        "length",
        before.unit,
        before.mean,
        after.mean,
        *_judged(study, parts, study.game.tick_rate or 1, risk),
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
        f"{cell.table}.{cell.id}.{cell.column} ({cell.before or 'blank'} to {cell.after or 'blank'})"
        if cell.column
        else f"{cell.table}.{cell.id} ({cell.after})"
        for cell in cells
    ]
    yield f"Changed: {listed(changes)}." if cells else "The packs have the same cells."
    real = sorted(
        (shift for shift in shifts if shift.real), key=lambda shift: -abs(shift.after - shift.before)
    )
    if not real:
        yield "No difference in play is more than noise."
    rates = [shift for shift in real if shift.kind in ("side", "unit")] or [
        shift for shift in real if shift.kind == "pairing"
    ]
    if rates:
        moves = [f"{each.name} ({each.before:.1%} to {each.after:.1%})" for each in rates]
        yield f"Win rates that really moved: {listed(moves)}."
    for shift in real:
        if shift.kind == "length":
            yield f"Games went from {shift.before:.2f} {shift.name} to {shift.after:.2f}."
