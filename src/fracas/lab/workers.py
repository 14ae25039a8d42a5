"""Worker processes that leave Ctrl-C to their parent, and the workers of a Dask cluster."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.process import BaseProcess
from multiprocessing.synchronize import Barrier

from fracas.extras import install_command
from fracas.kernel.errors import FracasError, printable
from fracas.kernel.registry import find_game

PATIENCE_SECONDS = 10
KILLED = "a worker process was killed or crashed, perhaps for lack of memory; run it again"


class WorkersLost(FracasError):
    code = "workers_lost"


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(count: int, game: str | None = None) -> Iterator[Executor]:
    """All have loaded the game when this returns. They are ended afterwards, even in mid-game.

    If one dies, whoever waits for a result gets `WorkersLost` at once.
    """
    context = get_context("spawn")
    workers: list[BaseProcess] = []
    try:
        with ProcessPoolExecutor(count, context, _set_up, (context.Barrier(count),)) as executor:
            try:
                with _deaf():
                    roll_call = [executor.submit(_report, game) for _ in range(count)]
                    # The executor starts to watch a new process only when it is next woken.
                    executor.submit(int)
                pids = {answer.result() for answer in roll_call}
                workers = [child for child in active_children() if child.pid in pids]
                yield executor
            finally:
                for worker in workers:
                    worker.terminate()
    except BrokenExecutor:
        advice = 'in a script, start the lab under if __name__ == "__main__"'
        raise WorkersLost(
            KILLED if workers else f"a worker process could not start, or was killed as it did; {advice}"
        ) from None


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """With how many pieces it can play at once. Dask plays a dead worker's pieces again on another."""
    try:
        from distributed import Client
    except ImportError:
        raise WorkersLost(f"a scheduler needs Dask; run: {install_command('dask')}") from None
    named = printable(address)
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise WorkersLost(f"no Dask scheduler answers at {named}; give the address that it printed") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * PATIENCE_SECONDS)
        except TimeoutError:
            raise WorkersLost(f"the scheduler has no workers; start some with: dask worker {named}") from None
        yield client.get_executor(pure=False), max(2, sum(client.nthreads().values()))


@contextmanager
def _deaf() -> Iterator[None]:
    """A process inherits an ignored signal, so workers are deaf to it even while they are still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


_roll_call: list[Barrier] = []


def _set_up(barrier: Barrier) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent's stdout is for its result, and a user's bot may print.
    sys.stdout = sys.stderr
    _roll_call.append(barrier)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """An executor's worker would otherwise outlive a parent that was killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _report(game: str | None) -> int:
    """Waits for the others, so that each worker answers once."""
    try:
        if game is not None:
            find_game(game)
    finally:
        _roll_call[0].wait()
    return os.getpid()
