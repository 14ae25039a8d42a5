"""Slow work that a handler needs, done in a thread while the event loop serves everyone else.

A handler stays a plain function, so nothing changes between its checks and its writes. If it needs a result
that isn't there yet, `NotReady` is raised before it has changed anything, and `when_ready` runs it again.
"""

import asyncio
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# An exported game runs in Pyodide, which has no threads and no processes.
IN_BROWSER = sys.platform == "emscripten"


class _AtOnce(Executor):
    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        done = Future[T]()
        try:
            done.set_result(work(*arguments, **named))
        except Exception as error:
            done.set_exception(error)
        return done


# Enough that a small pack needn't wait for a large one. Each takes turns with the loop at the GIL.
threads = _AtOnce() if IN_BROWSER else ThreadPoolExecutor(3, "background")


class NotReady(Exception):
    def __init__(self, work: Future[T]) -> None:
        self.work = work


def result_of(work: Future[T]) -> T:
    if not work.done():
        raise NotReady(work)
    return work.result()


async def when_ready(handler: Callable[[], T]) -> T:
    while True:
        try:
            return handler()
        except NotReady as waiting:
            work = asyncio.wrap_future(waiting.work)
        # Others may be waiting for the same work. If it fails, the handler meets that error next time.
        with suppress(Exception):
            await asyncio.shield(work)


class Results(Generic[T]):
    """The `most` results that were used last. A failure is raised once, and not kept."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._work: dict[Hashable, Future[T]] = {}

    def get(self, key: Hashable, begin: Callable[[], Future[T]]) -> T:
        """Raises `NotReady`. Only finished work is dropped, so none is ever under way twice."""
        work = self._work.pop(key, None) or begin()
        if not (work.done() and work.exception()):
            self._work[key] = work
        for stale in [each for each, held in self._work.items() if held.done()][: -self._most]:
            del self._work[stale]
        return result_of(work)
