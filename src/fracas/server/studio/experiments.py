"""Runs the lab for the Studio: one run at a time, with its games in worker processes."""

import logging
import re
import threading
from dataclasses import replace
from functools import partial
from itertools import count
from weakref import WeakKeyDictionary

from fracas.bots.roster import find_bot
from fracas.kernel.errors import BadOption, FracasError
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.balance import balance
from fracas.lab.crew import Crew
from fracas.lab.diff import diff
from fracas.lab.playing import MOST_GAMES, Batch, record
from fracas.lab.results import Balance, Result
from fracas.lab.study import Setup
from fracas.lab.sweep import sweep
from fracas.lab.tune import tune
from fracas.lab.workers import cores, processes
from fracas.packs.characters import halfwidth
from fracas.packs.loader import shipped_packs
from fracas.packs.writer import mod_files
from fracas.server.studio.errors import LabBusy, NoReport
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.project import Project
from fracas.server.studio.wire import LabMatchUp, LabRequest, LabState

_log = logging.getLogger(__name__)
_serials = count(1)


class Experiment:
    def __init__(self, open_packs: OpenPacks, project: Project, wanted: LabRequest) -> None:
        pack = project.current_pack()
        self._packs = [pack]
        if wanted.tool == "diff":
            own = max(shipped_packs(find_game(pack.game)), key=partial(_rows_in_common, pack))
            self._packs.append(
                own if wanted.against is None else open_packs.catalog.current(pack.game, wanted.against)
            )
        if wanted.bot is not None:
            find_bot(find_game(pack.game), wanted.bot)
        for cell in wanted.cells:
            _refuse_decimal_comma(cell)
        self._open_packs = open_packs
        self._wanted = wanted
        self._serial = next(_serials)
        self._setup = Setup(pack, wanted.options, [wanted.bot] if wanted.bot else [], wanted.precision)
        self._problem: str | None = None
        self._tuned: str | None = None
        self.result: Result | None = None
        self.crew = Crew(cores(), apart=True)
        self.thread = threading.Thread(target=self._run, name="lab", daemon=True)
        self.thread.start()

    def state(self) -> LabState:
        running, result = self.thread.is_alive(), self.result
        match_ups = [
            LabMatchUp(" / ".join(each.units), each.games, each.first_seed, each.longest_seed)
            for each in (result.match_ups if isinstance(result, Balance) else ())
        ]
        return LabState(
            serial=self._serial,
            tool=self._wanted.tool,
            digest=self._setup.pack.digest,
            running=running,
            played=self.crew.played,
            expected=self.crew.expected,
            problem=self._problem,
            summary=result.summary if result else None,
            match_ups=match_ups,
            tuned=self._tuned,
            current=self._is_current(),
        )

    def _is_current(self) -> bool:
        pack = self._setup.pack
        named = zip((pack.name, self._wanted.against), self._packs, strict=False)
        try:
            return all(
                self._open_packs.catalog.current(pack.game, name).digest == each.digest
                for name, each in named
                if name
            )
        except FracasError:
            return False

    def replay(self, seed: int) -> str:
        bout, number = divmod(seed, MOST_GAMES)
        bouts = self._setup.bouts()
        if not 0 <= bout < len(bouts):
            raise BadOption(f"no game of this run has the seed {seed}")
        with processes(1, self._setup.pack.game) as worker:
            return worker.submit(_replay_file, self._setup.batch(bouts[bout], bout), number).result()

    def _run(self) -> None:
        try:
            with self.crew:
                self.result = self._measure()
        except FracasError as error:
            self._problem = str(error)
        except Exception as error:
            _log.exception("the lab failed")
            self._problem = f"the lab failed: {error!r}"

    def _measure(self) -> Result:
        wanted, setup, pack = self._wanted, self._setup, self._setup.pack
        game = find_game(pack.game)
        match wanted.tool:
            case "balance":
                return balance(setup, self.crew)
            case "sweep":
                if len(wanted.cells) != 1:
                    raise BadOption("a sweep varies one cell or option, such as TABLE.ID.COLUMN=10..30")
                return sweep(setup, wanted.cells[0], self.crew)
            case "diff":
                return diff(replace(setup, pack=self._packs[1]), pack, self.crew)
            case "tune":
                result, tuned = tune(
                    setup, wanted.cells, (wanted.target[0], wanted.target[1]), wanted.trials, self.crew
                )
                if result.cells:
                    self._tuned = self._open_packs.adopt(f"{pack.name} tuned", mod_files(game, tuned)).key
                return result


def _rows_in_common(pack: Pack, other: Pack) -> int:
    """This finds the template that a pack was copied from."""
    return sum(len(pack.rows(table).keys() & other.rows(table).keys()) for table in pack.tables)


class Experiments:
    """Each pack's last run."""

    def __init__(self, open_packs: OpenPacks) -> None:
        self._open_packs = open_packs
        self._last: WeakKeyDictionary[Project, Experiment] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def last(self, project: Project) -> Experiment | None:
        return self._last.get(project)

    def is_running(self) -> bool:
        with self._lock:
            return any(experiment.thread.is_alive() for experiment in self._last.values())

    def finished(self, project: Project) -> tuple[Experiment, Result]:
        experiment = self.last(project)
        if experiment is None or experiment.result is None:
            raise NoReport("this pack has no result yet; run the lab first")
        return experiment, experiment.result

    def start(self, project: Project, wanted: LabRequest) -> Experiment:
        with self._lock:
            for other, experiment in self._last.items():
                if experiment.thread.is_alive():
                    raise LabBusy(f'the lab is busy with "{other.folder.name}"; wait for that, or stop it')
            self._last[project] = Experiment(self._open_packs, project, wanted)
            return self._last[project]

    def stop(self, project: Project) -> None:
        if experiment := self.last(project):
            experiment.crew.stop()
            experiment.thread.join()


def _refuse_decimal_comma(cell: str) -> None:
    """A sweep of `0,3` would try 0 and 3. Ranges, brackets and `|` leave no doubt, and nor does `1,2,3`."""
    values = halfwidth(cell).partition("=")[2]
    if not re.search(r"\.\.|[|(\[]", values) and (
        pair := re.search(r"(?<![^\s;])\d+,\d+(?![\d.]|,\d)", values)
    ):
        advice = f"write {pair[0].replace(',', '.')} for one, or {pair[0].replace(',', ', ')} for two"
        raise BadOption(f'"{pair[0]}" could be one number or two; {advice}')


def _replay_file(batch: Batch, number: int) -> str:
    return record(batch, number).dumps()
