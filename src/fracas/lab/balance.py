"""Is it fair? Win rates by side, unit and pairing, and a few sentences on what is out of line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal

from fracas.lab.crew import Crew
from fracas.lab.intervals import Rate, rate_of
from fracas.lab.results import Balance, Ending, MatchUp, Pairing, SkillUse, UnitResult
from fracas.lab.study import Setup, Study
from fracas.lab.tally import Tally
from fracas.lab.wording import STOPPED, length_of, listed, name_of, run_of, side_name

# How far from the others a rate may be before it is out of line.
LEEWAY = 0.05
_LOPSIDED = 0.9
_MANY_DRAWS = 0.1


def balance(setup: Setup, crew: Crew | None = None) -> Balance:
    study = Study(setup, watched=True).run(crew or Crew())
    total = study.total()
    found = Balance(
        run=run_of(study, total.games, study.complete),
        summary=[],
        sides=[study.rate(parts) for parts in study.sides],
        draws=rate_of([(total.draws, total.finished)], setup.confidence),
        length=length_of(study),
        units=_units(study),
        pairings=[Pairing(pair[0], pair[1], study.rate(parts)) for pair, parts in study.pairings.items()],
        watched=total.watched,
        skills=_skills(study, total),
        endings=_endings(study, total),
        match_ups=list(_match_ups(study)),
    )
    return replace(found, summary=[*total.cuts(), *_summary(found)])


def _units(study: Study) -> list[UnitResult]:
    """Strongest first. A unit is compared with those that play the same sides, as heroes and foes don't."""
    pack, yardstick = study.setup.pack, study.game.yardstick
    rates = {unit: study.rate(parts) for unit, parts in study.units.items()}
    sides = {unit: frozenset(side for _, side in parts) for unit, parts in study.units.items()}
    means = {
        group: fmean(rates[unit].rate for unit in rates if sides[unit] == group)
        for group in {*sides.values()}
    }
    return [
        UnitResult(
            unit,
            name_of(pack, *yardstick.row_of(pack, unit)),
            yardstick.cost(pack, unit),
            wins,
            _verdict(wins, means[sides[unit]]),
        )
        for unit, wins in sorted(rates.items(), key=lambda entry: -entry[1].rate)
    ]


def _verdict(wins: Rate, mean: float) -> Literal["strong", "weak", "fair"]:
    return "strong" if wins.low > mean + LEEWAY else "weak" if wins.high < mean - LEEWAY else "fair"


def _skills(study: Study, total: Tally) -> list[SkillUse]:
    """Least used first."""
    pack = study.setup.pack
    played = (bout for bout, count in zip(study.bouts, study.counts, strict=True) if count.games)
    keys = {key for bout in played for key in study.game.yardstick.skills(pack, bout)} | total.uses.keys()
    return [
        SkillUse(*key, name_of(pack, *key), total.uses[key])
        for key in sorted(keys, key=lambda key: (total.uses[key], key))
    ]


def _endings(study: Study, total: Tally) -> list[Ending]:
    """An answer that is a row's TABLE.ID is given by its name."""
    endings = []
    for (question, answer), games in sorted(total.endings.items()):
        table, _, id = answer.partition(".")
        share = rate_of([(games, total.finished)], study.setup.confidence)
        endings.append(Ending(question, name_of(study.setup.pack, table, id) if id else answer, share))
    return endings


def _match_ups(study: Study) -> Iterator[MatchUp]:
    for bout, (batch,), count in zip(study.bouts, study.batches, study.counts, strict=True):
        for tally in count.tallies:
            seeds = str(batch.seed_of(0)), str(tally.longest[1])
            yield MatchUp(list(bout.units), batch.flags(), tally.games, tally.wins, tally.draws, *seeds)


def _summary(found: Balance) -> Iterator[str]:
    if not found.run.complete:
        yield STOPPED
    if not found.draws.games:
        return
    yield from _about_units(found.units)
    yield _about_sides(found)
    if lopsided := [
        pair for pair in found.pairings if pair.wins.low > _LOPSIDED or pair.wins.high < 1 - _LOPSIDED
    ]:
        yield f"{len(lopsided)} of {len(found.pairings)} pairings go one way in {_LOPSIDED:.0%} of games."
    if unused := [skill.name for skill in found.skills if not skill.uses]:
        yield f"Never used in {found.watched:,} games watched: {listed(unused)}."
    for question in dict.fromkeys(ending.question for ending in found.endings):
        top = max(
            (each for each in found.endings if each.question == question), key=lambda each: each.share.rate
        )
        yield f"{question}: most often {top.answer}, in {top.share.rate:.0%} of all games."
    draws = f", and {found.draws.rate:.0%} are drawn" if found.draws.low > _MANY_DRAWS else ""
    yield f"Games last {found.length.mean:.1f} {found.length.unit} on average{draws}."


def _about_units(units: Sequence[UnitResult]) -> Iterator[str]:
    if len(units) < 2:
        return
    priced = " for the cost" if units[0].cost is not None else ""
    for verdict, ranked in (("strong", units), ("weak", units[::-1])):
        if named := [
            f"{unit.name} (wins {unit.wins.rate:.0%})" for unit in ranked if unit.verdict == verdict
        ]:
            yield f"Too {verdict}{priced}: {listed(named)}."
    if all(unit.verdict == "fair" for unit in units):
        least, most = units[-1].wins.rate, units[0].wins.rate
        yield f"No unit is clearly out of line: they win from {least:.0%} to {most:.0%}."


def _about_sides(found: Balance) -> str:
    if len(found.run.bots) == 1:
        return f"The bot wins {found.sides[0]} of its games."
    side, wins = max(enumerate(found.sides), key=lambda entry: entry[1].rate)
    name = side_name(side, found.run.bots)
    if _verdict(wins, 1 / len(found.sides)) == "strong":
        return f"{name.capitalize()} has the advantage: it wins {wins}."
    if wins.low > 1 / len(found.sides):
        return f"{name.capitalize()} has an edge: it wins {wins}."
    return f"No side has a clear advantage: {name} wins {wins}."
