"""Is it fair? Win rates by side, unit and pairing, and a few sentences on what is out of line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal

from fracas.lab.crew import Crew
from fracas.lab.examples import Examples
from fracas.lab.intervals import Rate, rate_of
from fracas.lab.names import name_of
from fracas.lab.probes import Uses
from fracas.lab.results import Balance, Ending, MatchUp, Pairing, SkillUse, UnitResult
from fracas.lab.study import Parts, Setup, Study
from fracas.lab.tally import Tally
from fracas.lab.text import capitalized, listed, say, term
from fracas.lab.wording import STOPPED, length_of, run_of, side_name, unit_name, with_interval

# How far from the others a rate may be before it is out of line.
LEEWAY = 0.05
_LOPSIDED = 0.9
_MANY_DRAWS = 0.1


def balance(setup: Setup, crew: Crew | None = None) -> Balance:
    study = Study(setup).watch(Uses()).run(crew or Crew())
    total, examples = study.total(), Examples()
    found = Balance(
        run=run_of(study, total.games, study.complete),
        summary=[],
        sides=[study.rate(parts) for parts in study.sides],
        draws=rate_of([(total.draws, total.finished)], setup.confidence),
        length=length_of(study),
        units=_units(study, examples),
        pairings=[Pairing(pair[0], pair[1], study.rate(parts)) for pair, parts in study.pairings.items()],
        watched=total.watched,
        skills=_skills(study, total),
        endings=_endings(study, total),
        match_ups=list(_match_ups(study)),
        examples=examples.found,
    )
    return replace(found, summary=[*total.cuts(), *_summary(found)])


def _units(study: Study, examples: Examples) -> list[UnitResult]:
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
            unit_name(pack, unit),
            yardstick.cost(pack, unit),
            wins,
            _verdict(wins, means[sides[unit]]),
            _a_win(study, study.units[unit], examples),
        )
        for unit, wins in sorted(rates.items(), key=lambda entry: -entry[1].rate)
    ]


def _a_win(study: Study, parts: Parts, examples: Examples) -> int | None:
    for at, side in parts:
        for tally in study.counts[at].tallies:
            if side in tally.first_wins:
                return examples.add(study.batches[at][0], tally.first_wins[side])
    return None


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
        name = name_of(study.setup.pack, table, id) if id else term(answer)
        endings.append(Ending(term(question), name, share))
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
        yield say("balance.lopsided", n=len(lopsided), of=len(found.pairings), share=f"{_LOPSIDED:.0%}")
    if unused := [skill.name for skill in found.skills if not skill.uses]:
        yield say("balance.unused", games=f"{found.watched:,}", skills=listed(unused))
    for question in dict.fromkeys(ending.question for ending in found.endings):
        top = max(
            (each for each in found.endings if each.question == question), key=lambda each: each.share.rate
        )
        yield say("balance.ending", question=question, answer=top.answer, share=f"{top.share.rate:.0%}")
    key = "balance.draws" if found.draws.low > _MANY_DRAWS else "balance.length"
    yield say(key, mean=f"{found.length.mean:.1f}", unit=found.length.unit, share=f"{found.draws.rate:.0%}")


def _about_units(units: Sequence[UnitResult]) -> Iterator[str]:
    if len(units) < 2:
        return
    priced = "_priced" if units[0].cost is not None else ""
    for verdict, ranked in (("strong", units), ("weak", units[::-1])):
        if named := [
            say("wins", name=unit.name, rate=f"{unit.wins.rate:.0%}")
            for unit in ranked
            if unit.verdict == verdict
        ]:
            yield say(f"balance.{verdict}{priced}", units=listed(named))
    if all(unit.verdict == "fair" for unit in units):
        least, most = units[-1].wins.rate, units[0].wins.rate
        yield say("balance.fair", least=f"{least:.0%}", most=f"{most:.0%}")


def _about_sides(found: Balance) -> str:
    if len(found.run.bots) == 1:
        return say("balance.alone", rate=with_interval(found.sides[0]))
    side, wins = max(enumerate(found.sides), key=lambda entry: entry[1].rate)
    name = side_name(side, found.run.bots)
    if _verdict(wins, 1 / len(found.sides)) == "strong":
        return capitalized(say("balance.advantage", side=name, rate=with_interval(wins)))
    if wins.low > 1 / len(found.sides):
        return capitalized(say("balance.edge", side=name, rate=with_interval(wins)))
    return say("balance.even", side=name, rate=with_interval(wins))
