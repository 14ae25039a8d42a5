"""Runs packs' tests and the sandbox in a worker process, which is ended if it takes too long."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from fracas.combat.game import SceneGame
from fracas.combat.testing import sandbox
from fracas.combat.testing.palette import Palette, palette
from fracas.kernel.explaining import Verdict
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.lab.workers import KILLED, WorkersLost, processes
from fracas.server.api.icons import icons_of
from fracas.server.errors import BadRequest
from fracas.server.studio.errors import TooSlow
from fracas.server.studio.wire import SandboxPalette, TestResults

# For all of a pack's tests together, or for one run of the sandbox.
MOST_SECONDS = 10

T = TypeVar("T")


class Rehearsals:
    """Any thread may call it, but not the event loop. The worker starts when it is first needed."""

    def __init__(self, seconds: float = MOST_SECONDS) -> None:
        self.seconds = seconds
        self._lock = threading.RLock()
        self._running = ExitStack()
        self._worker: Executor | None = None
        self._results: WeakKeyDictionary[Pack, dict[str, TestResults]] = WeakKeyDictionary()

    def close(self) -> None:
        with self._lock:
            self._worker = None
            self._running.close()

    def test(self, pack: Pack, language: str) -> TestResults:
        if not pack.rows("tests"):
            return TestResults(pack.digest, [], [])
        with self._lock:
            known = self._results.setdefault(pack, {})
            if language not in known:
                verdicts = self._verdicts(pack, language)
                known[language] = TestResults(pack.digest, verdicts, [*pack.rows("tests")][len(verdicts) :])
            return known[language]

    def _verdicts(self, pack: Pack, language: str) -> list[Verdict]:
        """They come one at a time, so that a slow test costs only itself and those after it."""
        verdicts: list[Verdict] = []
        deadline = self._start(pack)
        try:
            self._call(deadline, _begin_tests, pack, language)
            while verdict := self._call(deadline, _next_verdict):
                verdicts.append(verdict)
        except TooSlow:
            pass
        return verdicts

    def palette(self, pack: Pack, language: str) -> SandboxPalette:
        with self._lock:
            offered = self._call(self._start(pack), _palette, pack, language)
        return SandboxPalette(pack.digest, offered, {icon.name: icon.path for icon in icons_of(pack)})

    def rehearse(self, pack: Pack, cells: Mapping[str, str], language: str) -> sandbox.SandboxScene:
        with self._lock:
            return self._call(self._start(pack), _rehearse, pack, cells, language)

    def _start(self, pack: Pack) -> float:
        """Returns the deadline, which doesn't count the time that a worker takes to start."""
        self._worker = self._worker or self._running.enter_context(processes(1, pack.game))
        return time.monotonic() + self.seconds

    def _call(self, deadline: float, work: Callable[..., T], *arguments: object) -> T:
        assert self._worker is not None
        try:
            return self._worker.submit(work, *arguments).result(max(deadline - time.monotonic(), 0))
        except TimeoutError:
            self.close()
            raise TooSlow(f"this took over {self.seconds:g} seconds, so it was stopped") from None
        except BrokenExecutor:
            self.close()
            raise WorkersLost(KILLED) from None


# In the worker, the tests that are under way.
_under_way: list[Iterator[Verdict]] = []


def _begin_tests(pack: Pack, language: str) -> None:
    game = find_game(pack.game)
    if isinstance(game, SceneGame):
        _under_way[:] = [(run.verdict() for run in game.test_runs(pack, language))]
    else:
        _under_way[:] = [iter(game.test(pack, language))]


def _next_verdict() -> Verdict | None:
    return next(_under_way[0], None)


def _palette(pack: Pack, language: str) -> Palette:
    return palette(_game_with_sandbox(pack), pack, language)


def _rehearse(pack: Pack, cells: Mapping[str, str], language: str) -> sandbox.SandboxScene:
    return sandbox.rehearse(_game_with_sandbox(pack), pack, cells, language)


def _game_with_sandbox(pack: Pack) -> SceneGame[Any]:
    game = find_game(pack.game)
    if not isinstance(game, SceneGame) or game.rehearsal_type is None:
        raise BadRequest(f"the game {game.name} has no sandbox")
    return game
