"""Shares games out in short pieces: to this process, to worker processes, or to a Dask cluster."""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import ExitStack
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self, cast

from fracas.kernel.errors import BadOption
from fracas.kernel.pack import Pack
from fracas.lab.playing import Batch, count
from fracas.lab.tally import Count
from fracas.lab.workers import KILLED, WorkersLost, cluster, processes

# Long enough that sending a piece costs little, and short enough that workers finish together.
_PIECE_SECONDS = 0.1
_MOST_IN_A_PIECE = 10_000


class Order(NamedTuple):
    """Games of one batch, or of two to compare. `key` comes back with each part's count."""

    key: int
    batches: tuple[Batch, ...]
    numbers: range


_Done = tuple[list[tuple[int, Count]], float]


class Crew:
    """Use it in a `with`. `scheduler` is a Dask address, in place of `jobs`.

    `progress` is told how many games each piece had. `expected` is how many are known to be wanted so far.
    With `apart`, even one job runs in a process of its own.
    """

    def __init__(
        self,
        jobs: int = 1,
        scheduler: str | None = None,
        progress: Callable[[int], object] = lambda games: None,
        apart: bool = False,
    ) -> None:
        if jobs < 1:
            raise BadOption(f"jobs must be at least 1, not {jobs}")
        self.played = self.expected = 0
        self._width = jobs
        self._scheduler = scheduler
        self._inline = jobs == 1 and scheduler is None and not apart
        self._progress = progress
        self._stopping = threading.Event()
        self._exits = ExitStack()
        self._executor: Executor | None = None
        self._size = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._exits.close()
        self._executor = None

    def stop(self) -> None:
        """From any thread, or a signal handler. What has been played still counts."""
        self._stopping.set()

    @property
    def stopped(self) -> bool:
        return self._stopping.is_set()

    def muster(self, game: str) -> None:
        """Starts the workers, if they haven't started."""
        if self._executor is None and self._scheduler is not None:
            self._executor, self._width = self._exits.enter_context(cluster(self._scheduler))
        elif self._executor is None and not self._inline:
            self._executor = self._exits.enter_context(processes(self._width, game))

    def play(self, orders: Iterable[Order]) -> Iterator[tuple[int, Count]]:
        """The counts of the orders' parts, as they finish."""
        queue = deque(order for order in orders if order.numbers)
        if not queue or self.stopped:
            return
        self.expected = self.played + sum(len(order.numbers) for order in queue)
        self.muster(queue[0].batches[0].pack.game)
        for counts, seconds in self._inline_pieces(queue) if self._inline else self._shared_pieces(queue):
            games = sum(part.games for _, part in counts)
            fitting = int(games * _PIECE_SECONDS / max(seconds, 1e-6))
            self._size = max(1, min(fitting, 16 * games, _MOST_IN_A_PIECE))
            self.played += games
            yield from counts
            self._progress(games)

    def _inline_pieces(self, queue: deque[Order]) -> Iterator[_Done]:
        while queue and not self.stopped:
            yield _play(self._piece(queue))

    def _shared_pieces(self, queue: deque[Order]) -> Iterator[_Done]:
        """Only a few are out at once, so memory doesn't grow with the number of games."""
        assert self._executor is not None
        out: set[Future[_Done]] = set()
        try:
            while (queue or out) and not self.stopped:
                while queue and len(out) < 2 * self._width:
                    out.add(self._executor.submit(_play_sent, *_sendable(self._piece(queue))))
                done, out = wait(out, timeout=_PIECE_SECONDS, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except BrokenExecutor:
            raise WorkersLost(f"after {self.played:,} games, {KILLED}") from None
        except (CancelledError, OSError) as error:
            raise WorkersLost(
                f"the workers were lost after {self.played:,} games ({error!r}); run it again"
            ) from None
        finally:
            for future in out:
                future.cancel()

    def _piece(self, queue: deque[Order]) -> list[Order]:
        piece, room = [], self._size
        while queue and room:
            order = queue.popleft()
            piece.append(order._replace(numbers=order.numbers[:room]))
            if rest := order.numbers[room:]:
                queue.appendleft(order._replace(numbers=rest))
            room -= len(piece[-1].numbers)
        return piece


def _play(piece: list[Order]) -> _Done:
    began = time.perf_counter()
    counts = [(order.key, count(order.batches, order.numbers)) for order in piece]
    return counts, time.perf_counter() - began


def _sendable(piece: list[Order]) -> tuple[list[Order], dict[str, bytes]]:
    """Packs travel as bytes, so that a worker which has seen one needn't compile its rows again."""
    packs = {batch.pack.digest: batch.pack.derive(pickle.dumps) for order in piece for batch in order.batches}
    return _repacked(piece, lambda pack: Pack(pack.game, pack.digest, {})), packs


def _play_sent(piece: list[Order], packs: dict[str, bytes]) -> _Done:
    return _play(_repacked(piece, lambda label: _arrived(packs[label.name])))


def _repacked(piece: list[Order], swap: Callable[[Pack], Pack]) -> list[Order]:
    return [
        order._replace(batches=tuple(replace(batch, pack=swap(batch.pack)) for batch in order.batches))
        for order in piece
    ]


@lru_cache(4)
def _arrived(pack: bytes) -> Pack:
    return cast(Pack, pickle.loads(pack))
