"""Why do games go as they do? Damage, healing, kills, statuses and waste, by their rows and by unit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fracas.combat.game import SceneGame
from fracas.combat.yardstick import SceneYardstick
from fracas.kernel.errors import BadOption
from fracas.kernel.fixed import ONE
from fracas.kernel.schema import by_any_name
from fracas.lab.crew import Crew
from fracas.lab.examples import Examples
from fracas.lab.names import name_of
from fracas.lab.probes import Breakdown
from fracas.lab.results import Mean, MeasureResult, Source, StatusUse, UnitDeeds, Waste, Why
from fracas.lab.study import Setup, Study
from fracas.lab.tally import Figure, Key
from fracas.lab.text import counted, listed, say, term
from fracas.lab.wording import STOPPED, amount, length_of, noted, run_of, side_name

# Watching a game costs many times more than a quick bot's play. So about this many are watched, and from
# then on one in `EVERY`.
FIRST_WATCHED = 200
EVERY = 40

_OF_SOURCES = ("uses", "damage", "healing", "kills")
_OF_UNITS = ("dealt", "taken", "healed", "slain", "deaths")
_MOST_TOLD = 3
_WORTH_TELLING = 0.1


def why(setup: Setup, crew: Crew | None = None, units: Sequence[str] = (), every: int = EVERY) -> Why:
    """It plays what `balance` does, or only the match-ups of `units`. With `every` 1, it watches them all."""
    if every < 1:
        raise BadOption(f"one game is watched in every 1 or more, not {every}")
    study = Study(setup, units)
    study.watch(Breakdown(math.ceil(FIRST_WATCHED / len(study.bouts)), every))
    figures = _Figures(study.run(crew or Crew()))
    total, yardstick = figures.total, study.game.yardstick
    beats = yardstick.beats if isinstance(yardstick, SceneYardstick) else yardstick.length
    found = Why(
        run=run_of(study, total.games, study.complete),
        summary=[],
        sides=[study.rate(parts) for parts in study.sides],
        length=length_of(study),
        watched=total.watched,
        sources=sorted(
            figures.sources(),
            key=lambda each: (-each.damage.mean, -each.healing.mean, -each.kills.mean, -each.uses.mean),
        ),
        units=sorted(figures.units(), key=lambda each: -each.dealt.mean),
        statuses=sorted(figures.statuses(), key=lambda each: -each.applied.mean),
        time=term("seconds" if study.game.tick_rate else beats),
        waste=sorted(figures.waste(), key=lambda each: -each.wasted.mean),
        measures=list(figures.measures()),
        examples=figures.examples.found,
    )
    return replace(found, summary=[*total.cuts(), *_summary(found)])


class _Figures:
    def __init__(self, study: Study) -> None:
        self.study, self.pack, self.total = study, study.setup.pack, study.total()
        self.examples = Examples()
        self._batches = {batch.seed: batch for (batch,) in study.batches}
        # Events call a table by the name that it first had.
        tables = by_any_name(study.game.tables_of(self.pack))
        self._figures: dict[Key, Figure] = {}
        for (kind, table, *rest), figure in sorted(self.total.figures.items(), key=lambda each: str(each[0])):
            name = tables[table].name if table in tables else table
            self._figures.setdefault((kind, name, *rest), Figure()).add(figure)

    def _about(self, *kinds: str) -> list[Key]:
        return [*dict.fromkeys(key[1:] for key in self._figures if key[0] in kinds)]

    def _get(self, kind: str, about: Key) -> Figure:
        return self._figures.get((kind, *about)) or Figure()

    def _mean(self, kind: str, about: Key, among: int | None = None) -> Mean:
        figure, among = self._get(kind, about), self.total.watched if among is None else among
        return Mean(figure.total / ONE / max(among, 1), self.examples.best_of(self._batches, figure))

    def sources(self) -> Iterator[Source]:
        played = (
            bout for bout, count in zip(self.study.bouts, self.study.counts, strict=True) if count.games
        )
        skills = {
            (*key, None) for bout in played for key in self.study.game.yardstick.skills(self.pack, bout)
        }
        for about in dict.fromkeys([*self._about(*_OF_SOURCES), *sorted(skills)]):
            table, id, how = about
            name = name_of(self.pack, table, id)
            means = [self._mean(kind, about) for kind in _OF_SOURCES]
            yield Source(table, id, how, noted(name, term(how)) if how else name, *means)

    def units(self) -> Iterator[UnitDeeds]:
        game = self.study.game
        for about in self._about("fielded"):
            if isinstance(game, SceneGame) and about[0] in game.schema.vocabulary.units:
                times = self._get("fielded", about).times
                means = [self._mean(kind, about, times) for kind in _OF_UNITS]
                yield UnitDeeds(about[0], about[1], name_of(self.pack, *about), times, *means)

    def statuses(self) -> Iterator[StatusUse]:
        for about in self._about("applied"):
            lasted = self._mean("lasted", about, self._get("lasted", about).times)
            yield StatusUse(about[1], name_of(self.pack, *about), self._mean("applied", about), lasted)

    def waste(self) -> Iterator[Waste]:
        for about in self._about("wasted"):
            table, id, resource = about
            share = self._get("wasted", about).total / self._get("offered", about).total
            names = self._resource_name(resource), name_of(self.pack, table, id)
            yield Waste(resource, names[0], table, id, names[1], self._mean("wasted", about), share)

    def _resource_name(self, resource: str) -> str:
        game = self.study.game
        pools = game.schema.vocabulary.pools if isinstance(game, SceneGame) else {}
        return term("HP") if resource == "hp" else name_of(self.pack, pools.get(resource, "stats"), resource)

    def measures(self) -> Iterator[MeasureResult]:
        order = [*self.pack.rows("measures")]
        for about in sorted(self._about("measure"), key=lambda each: (order.index(each[1]), each[2])):
            table, id, side = about
            figure = self._get("measure", about)
            value = self._mean("measure", about, figure.times)
            yield MeasureResult(id, name_of(self.pack, table, id), side, value, figure.sd / ONE)


def _summary(found: Why) -> Iterator[str]:
    if not found.run.complete:
        yield STOPPED
    if not found.watched:
        return
    if not (found.sources or found.statuses or found.measures):
        yield say("why.nothing")
    for kind in _OF_SOURCES[1:]:
        means = sorted(((getattr(each, kind).mean, each.name) for each in found.sources), reverse=True)
        if total := sum(mean for mean, _ in means):
            top = [noted(name, f"{mean / total:.0%}") for mean, name in means[:_MOST_TOLD] if mean]
            yield say(f"why.{kind}", total=amount(total), sources=listed(top))
    if len(found.units) > 1 and found.units[0].dealt.mean:
        most, least = (
            noted(each.name, amount(each.dealt.mean)) for each in (found.units[0], found.units[-1])
        )
        yield say("why.units", most=most, least=least)
    if used := max(found.sources, key=lambda each: each.uses.mean, default=None):
        yield from [say("why.used", name=used.name, times=amount(used.uses.mean))] * bool(used.uses.mean)
    if idle := [each.name for each in found.sources if not any(getattr(each, k).mean for k in _OF_SOURCES)]:
        yield say("balance.unused", games=f"{found.watched:,}", skills=listed(idle))
    for status in found.statuses[:1]:
        times, lasts = amount(status.applied.mean), amount(status.lasted.mean)
        yield say("why.status", name=status.name, times=times, lasts=lasts, time=found.time)
    for waste in [each for each in found.waste if each.share >= _WORTH_TELLING][:2]:
        yield say("why.waste", share=f"{waste.share:.0%}", resource=waste.resource_name, name=waste.name)
    for id in [*dict.fromkeys(each.id for each in found.measures)][:_MOST_TOLD]:
        own = [each for each in found.measures if each.id == id]
        values = [noted(amount(each.value.mean), side_name(each.side, found.run.bots)) for each in own]
        yield say("why.measure", name=own[0].name, values=listed(values))
    if found.watched < found.run.games:
        yield say("why.watched", watched=f"{found.watched:,}", games=counted(found.run.games, "game"))
