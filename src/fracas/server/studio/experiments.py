"""Runs the lab for the Studio: one run at a time, with its games in worker processes."""

import logging
import re
import threading
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from fracas.bots.roster import find_bot
from fracas.kernel.errors import BadOption, FracasError
from fracas.kernel.options import read_options
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.balance import balance
from fracas.lab.crew import Crew
from fracas.lab.curve import curve
from fracas.lab.diff import diff
from fracas.lab.goals import read_curve
from fracas.lab.meta import meta
from fracas.lab.results import Result
from fracas.lab.study import Setup
from fracas.lab.sweep import sweep
from fracas.lab.tune import tune
from fracas.lab.why import why
from fracas.lab.workers import cores
from fracas.packs.characters import halfwidth
from fracas.packs.loader import shipped_packs
from fracas.packs.writer import mod_files
from fracas.server.studio.errors import LabBusy, NoReport
from fracas.server.studio.lab_reports import About, LabFolder, Question, Report, archive
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.project import Project
from fracas.server.studio.wire import LabForm, LabMatchUp, LabRequest, LabState

_log = logging.getLogger(__name__)


class Experiment:
    """Its `report` is also kept in memory, so that a full disk doesn't lose it."""

    def __init__(
        self, open_packs: OpenPacks, pack: Pack, wanted: LabRequest, folder: LabFolder, serial: int
    ) -> None:
        self._rival, digests = pack, {pack.name: pack.digest}
        if wanted.tool == "diff" and wanted.against is None:
            self._rival = max(shipped_packs(find_game(pack.game)), key=partial(_rows_in_common, pack))
        elif wanted.tool == "diff" and wanted.against is not None:
            self._rival = open_packs.catalog.current(pack.game, wanted.against)
            digests.setdefault(wanted.against, self._rival.digest)
        if wanted.bot is not None:
            find_bot(find_game(pack.game), wanted.bot)
        for cell in wanted.cells:
            _refuse_decimal_comma(cell)
        bots = [wanted.bot] if wanted.bot else []
        self._open_packs, self._wanted, self._folder = open_packs, wanted, folder
        self._setup = Setup(pack, wanted.options, bots, wanted.precision)
        self._tuned: str | None = None
        self.question = Question(serial, wanted.tool, wanted.options, bots, digests)
        self.problem: str | None = None
        self.report: Report | None = None
        self.crew = Crew(cores(), apart=True)
        self.thread = threading.Thread(target=self._run, name="lab", daemon=True)
        self.thread.start()

    def _run(self) -> None:
        try:
            with self.crew:
                result = self._measure()
            written = archive(self.question, self._setup.pack, result, time.time(), self._tuned)
            self.report = Report(written)
            self._folder.keep(self.question.serial, written)
        except FracasError as error:
            self.problem = str(error)
        except Exception as error:
            _log.exception("the lab failed")
            self.problem = f"the lab failed: {error!r}"

    def _measure(self) -> Result:
        wanted, setup, pack, crew = self._wanted, self._setup, self._setup.pack, self.crew
        match wanted.tool:
            case "balance":
                return balance(setup, crew)
            case "why":
                return why(setup, crew, wanted.units)
            case "meta":
                return meta(setup, crew, wanted.budget, wanted.copies)
            case "curve":
                return curve(setup, crew)
            case "sweep":
                if len(wanted.cells) != 1:
                    raise BadOption("a sweep varies one cell or option, such as TABLE.ID.COLUMN=10..30")
                return sweep(setup, wanted.cells[0], crew, wanted.units)
            case "diff":
                return diff(replace(setup, pack=self._rival), pack, crew)
            case "tune":
                target, rates = (
                    (wanted.target[0], wanted.target[1]),
                    read_curve(wanted.curve) if wanted.curve else (),
                )
                result, tuned = tune(setup, wanted.cells, target, wanted.trials, crew, wanted.units, rates)
                if result.cells:
                    files = mod_files(find_game(pack.game), tuned)
                    self._tuned = self._open_packs.adopt(f"{pack.name} tuned", files).key
                return result


def _rows_in_common(pack: Pack, other: Pack) -> int:
    """This finds the template that a pack was copied from."""
    return sum(len(pack.rows(table).keys() & other.rows(table).keys()) for table in pack.tables)


class Experiments:
    """Each pack's last run, and its reports. A `serial` of None is the latest."""

    def __init__(self, open_packs: OpenPacks) -> None:
        self._open_packs = open_packs
        self._last: WeakKeyDictionary[Project, Experiment] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def folder(self, project: Project) -> LabFolder:
        return LabFolder(self._open_packs.data / "lab" / project.key)

    def is_running(self) -> bool:
        with self._lock:
            return any(experiment.thread.is_alive() for experiment in self._last.values())

    def start(self, project: Project, wanted: LabRequest) -> None:
        with self._lock:
            for other, experiment in self._last.items():
                if experiment.thread.is_alive():
                    raise LabBusy(f'the lab is busy with "{other.folder.name}"; wait for that, or stop it')
            folder, last = self.folder(project), self._last.get(project)
            serial = max([*folder.serials(), last.question.serial if last else 0]) + 1
            self._last[project] = Experiment(self._open_packs, project.current_pack(), wanted, folder, serial)

    def stop(self, project: Project) -> None:
        if experiment := self._last.get(project):
            experiment.crew.stop()
            experiment.thread.join()

    def _experiment(self, project: Project, serial: int | None) -> Experiment | None:
        last = self._last.get(project)
        return last if last and serial in (None, last.question.serial) else None

    def _kept(self, project: Project, serial: int | None) -> About | None:
        folder = self.folder(project)
        return next(folder.abouts(), None) if serial is None else folder.report(serial).about()

    def report(self, project: Project, serial: int | None) -> Report:
        experiment = self._experiment(project, serial)
        if experiment and experiment.report:
            return experiment.report
        if experiment or (about := self._kept(project, serial)) is None:
            raise NoReport("this pack has no result yet; run the lab first")
        return self.folder(project).report(about.question.serial)

    def discard(self, project: Project, serial: int | None) -> None:
        serial = self.report(project, serial).about().question.serial
        with self._lock:
            if experiment := self._experiment(project, serial):
                experiment.thread.join()
                del self._last[project]
        self.folder(project).discard(serial)

    def state(self, project: Project, serial: int | None = None, language: str = "en") -> LabState | None:
        experiment = self._experiment(project, serial)
        running = experiment is not None and experiment.thread.is_alive()
        if experiment:
            question, about = experiment.question, experiment.report.about() if experiment.report else None
            played, expected = experiment.crew.played, experiment.crew.expected
        elif about := self._kept(project, serial):
            question, played, expected = about.question, about.games, about.games
        else:
            return None
        match_ups = [
            LabMatchUp(each.names[language], each.games, each.first_seed, each.longest_seed)
            for each in (about.match_ups if about else ())
        ]
        return LabState(
            serial=question.serial,
            tool=question.tool,
            digest=next(iter(question.digests.values())),
            running=running,
            played=played,
            expected=expected,
            problem=experiment.problem if experiment else None,
            summary=about.summaries[language] if about else None,
            match_ups=match_ups,
            tuned=about.tuned if about else None,
            current=self._is_current(project, question),
        )

    def _is_current(self, project: Project, question: Question) -> bool:
        try:
            game, catalog = project.current_pack().game, self._open_packs.catalog
            return all(catalog.current(game, name).digest == each for name, each in question.digests.items())
        except FracasError:
            return False

    def form(self, project: Project) -> LabForm:
        fields, pack = self.folder(project).form(), project.pack
        if pack is not None:
            with suppress(FracasError):
                game = find_game(pack.game)
                options = read_options(game.options, {}, pack)
                market, campaign = (
                    game.yardstick.markets(pack, options)[0],
                    game.yardstick.campaign(pack, options),
                )
                return LabForm(fields, bool(market.wares), market.budget, campaign is not None)
        return LabForm(fields, False, None, False)


def _refuse_decimal_comma(cell: str) -> None:
    """A sweep of `0,3` would try 0 and 3. Ranges, brackets and `|` leave no doubt, and nor does `1,2,3`."""
    values = halfwidth(cell).partition("=")[2]
    if not re.search(r"\.\.|[|(\[]", values) and (
        pair := re.search(r"(?<![^\s;])\d+,\d+(?![\d.]|,\d)", values)
    ):
        advice = f"write {pair[0].replace(',', '.')} for one, or {pair[0].replace(',', ', ')} for two"
        raise BadOption(f'"{pair[0]}" could be one number or two; {advice}')
