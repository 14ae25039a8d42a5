"""Is the campaign a curve? Each fight's win rate, HP left and length, for a weak, a fair and a strong bot."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from statistics import median

from fracas.bots.roster import default_bot
from fracas.kernel.errors import BadOption
from fracas.kernel.fixed import ONE
from fracas.kernel.options import read_options
from fracas.kernel.registry import find_game
from fracas.lab.crew import Crew
from fracas.lab.examples import Examples
from fracas.lab.intervals import Rate, critical, rate_of
from fracas.lab.names import name_of
from fracas.lab.probes import Fights
from fracas.lab.results import Curve, CurveFight, CurvePlayer, FightResult
from fracas.lab.study import Setup, Study
from fracas.lab.tally import Figure
from fracas.lab.text import capitalized, counted, joined, listed, say, term
from fracas.lab.wording import STOPPED, noted, run_with

# How often the weak and the fair bot decide as the strong one does.
SKILLS = {"weak": 50, "fair": 85}
# How far below its neighbours a fight's whole interval is, if it is a spike. The last may be twice as far.
SPIKE = 0.1
# A run takes a few thousand decisions.
MOST_STEPS = 50_000

_NEIGHBOURS = 2


class Course:
    """A pack's campaign, and studies of it."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.game = setup, find_game(setup.pack.game)
        options = read_options(self.game.options, setup.options, setup.pack)
        campaign = self.game.yardstick.campaign(setup.pack, options)
        if campaign is None:
            advice = "add fights to its run table" if self.game.templates else "use balance or sweep"
            raise BadOption(f"{setup.pack.name} has no run or story to follow; {advice}")
        self.encounters, self.bouts = campaign.encounters, campaign.bouts
        # Whether a game is the whole campaign, and not one of its fights.
        self.is_a_run = not self.bouts[0].units

    def id(self, at: int) -> str:
        encounter = self.encounters[at]
        return ".".join(row[1] for row in (encounter.place, encounter.row) if row)

    def name(self, at: int) -> str:
        encounter = self.encounters[at]
        return joined(
            (name_of(self.setup.pack, *row) for row in (encounter.row, encounter.place) if row), " · "
        )

    def study(self, bot: str, only: Collection[int] = ()) -> Study:
        """Any other seat has the game's best bot. Where fights are games, it can play `only` some."""
        seats = len(self.game.prepare(self.setup.pack, self.bouts[0].options)(0).sides)
        setup = replace(self.setup, bots=[bot, *[default_bot(self.game)] * (seats - 1)])
        if self.is_a_run and setup.games is None:
            # Enough for the precision in a fight that every run meets, whatever its win rate.
            setup = replace(setup, games=math.ceil((critical(setup.confidence) / setup.precision / 2) ** 2))
        focus = [] if self.is_a_run else [self.bouts[at].units[0] for at in only]
        study = Study(setup, focus, bouts=self.bouts)
        study.watch(Fights(), MOST_STEPS)
        return study

    def rates(self, study: Study) -> list[Rate]:
        """Of each encounter, among the times that it was fought."""
        figures = study.total().figures
        counts = (
            [figures.get((kind, at), Figure()).times for kind in ("won", "length")]
            for at in range(len(self.encounters))
        )
        return [rate_of([(won, fought)], self.setup.confidence) for won, fought in counts]


def curve(setup: Setup, crew: Crew | None = None) -> Curve:
    """`setup.bots` are the players to compare, weakest first, and not the seats."""
    crew, course, examples = crew or Crew(), Course(setup), Examples()
    best = default_bot(course.game)
    labels = {f"{best}@{skill}": say(f"curve.{label}") for label, skill in SKILLS.items()}
    named = {bot: bot for bot in setup.bots} or labels | {best: say("curve.strong")}
    studies = [course.study(bot) for bot in named]
    players, columns = [], []
    for (bot, label), study in zip(named.items(), studies, strict=True):
        study.run(crew)
        players.append(CurvePlayer(bot, label, study.rate(study.sides[0]) if course.is_a_run else None))
        columns.append(list(_results(course, study, examples)))
    fights = [
        CurveFight(course.id(at), course.name(at), [*row])
        for at, row in enumerate(zip(*columns, strict=True))
    ]
    games, complete = sum(each.total().games for each in studies), all(each.complete for each in studies)
    unit = term(getattr(course.game.yardstick, "beats", course.game.yardstick.length))
    found = Curve(run_with(setup, [*named], games, complete), [], players, fights, unit, examples.found)
    cuts = dict.fromkeys(cut for study in studies for cut in study.total().cuts())
    return replace(found, summary=[*([] if complete else [STOPPED]), *_summary(found), *cuts])


def _results(course: Course, study: Study, examples: Examples) -> Iterator[FightResult]:
    figures, rates = study.total().figures, course.rates(study)
    batches = {batch.seed: batch for (batch,) in study.batches}
    for at, wins in enumerate(rates):
        won, lost, length = (figures.get((kind, at), Figure()) for kind in ("won", "lost", "length"))
        yield FightResult(
            wins,
            won.total / ONE / won.times if won.times else None,
            length.total / length.times if length.times else None,
            is_spike(rates, at),
            *(examples.best_of(batches, figure) for figure in (lost, won, length)),
        )


def is_spike(rates: Sequence[Rate], at: int) -> bool:
    """Against the median of its nearest neighbours, so that a steady slope has none."""
    before = [rate.rate for rate in rates[:at] if rate.games][-_NEIGHBOURS:]
    after = [rate.rate for rate in rates[at + 1 :] if rate.games][:_NEIGHBOURS]
    if not rates[at].games or not before + after:
        return False
    reach = min(len(before), len(after))
    around = median(before[-reach:] + after[:reach]) if reach else [*before[-1:], *after][0]
    # A fight that is no harder than the one before it is not where the difficulty jumps.
    is_harder = not before or rates[at].rate < before[-1]
    return is_harder and rates[at].high < around - SPIKE * (2 if at == len(rates) - 1 else 1)


def _summary(found: Curve) -> Iterator[str]:
    if not found.run.games:
        return
    spikes = [fight for fight in found.fights if any(each.spike for each in fight.results)]
    for fight in spikes[:6]:
        told = [
            say("curve.wins", player=player.name, rate=f"{each.wins.rate:.0%}")
            for player, each in zip(found.players, fight.results, strict=True)
            if each.spike
        ]
        yield say("curve.spike", name=fight.name, rates=listed(told))
    if len(spikes) > 6:
        yield say("curve.more_spikes", names=listed([fight.name for fight in spikes[6:]]))
    if not spikes:
        met = sum(any(each.wins.games for each in fight.results) for fight in found.fights)
        yield say("curve.smooth", fights=counted(met, "fight"))
    for at, player in enumerate(found.players):
        fought = [
            (fight.results[at].wins, fight.name) for fight in found.fights if fight.results[at].wins.games
        ]
        if not fought:
            continue
        # Of the upper ends, so that a fight which was met twice is not the hardest by chance.
        wins, name = min(fought, key=lambda each: (each[0].rate == 1, each[0].high))
        subject = player.bot if player.name == player.bot else capitalized(player.name)
        said = (
            [] if player.wins is None else [say("curve.runs", player=subject, rate=f"{player.wins.rate:.0%}")]
        )
        hardest = say("curve.hardest", player=player.name, fight=noted(name, f"{wins.rate:.0%}"))
        yield joined(
            [*said, say("curve.no_losses", player=subject) if wins.rate == 1 else hardest], say("space")
        )
    if unseen := [
        each.name for each in found.fights if not any(result.wins.games for result in each.results)
    ]:
        yield say("curve.unreached", names=listed(unseen))
