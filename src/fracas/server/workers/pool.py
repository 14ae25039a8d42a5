"""Lasting worker processes, for slow bots and for battles. In a thread they would hold up every room."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from fracas.kernel.pack import Pack
from fracas.server.workers.worker import Failure

T = TypeVar("T")

PATIENCE_SECONDS = 60
_MOST_WORKERS = max(min(os.cpu_count() or 1, 4), 2)
_MOST_PACKS = 8
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from fracas.server.workers.worker import main; main()"


class WorkerPool:
    """Workers start when first needed, and end with the server. With `nice` they give way to it."""

    def __init__(self, patience: float = PATIENCE_SECONDS, nice: int = 0) -> None:
        self._patience = patience
        self._nice = nice
        self._idle: list[_Worker] = []
        self._places = asyncio.Semaphore(_MOST_WORKERS)
        self._threads = ThreadPoolExecutor(_MOST_WORKERS, "pool")

    async def run(self, job: Callable[[Pack], T], pack: Pack) -> T | Failure:
        """The job must be one that pickles. A worker that dies is replaced, once."""
        async with self._places:
            with suppress(ChildProcessError):
                return await self._run(self._idle.pop() if self._idle else _Worker(self._nice), job, pack)
            try:
                return await self._run(_Worker(self._nice), job, pack)
            except ChildProcessError as error:
                return Failure("crashed", str(error))

    async def _run(self, worker: "_Worker", job: Callable[[Pack], T], pack: Pack) -> T | Failure:
        try:
            async with asyncio.timeout(self._patience):
                reply = await asyncio.get_running_loop().run_in_executor(self._threads, worker.run, job, pack)
        except TimeoutError:
            worker.process.kill()
            return Failure(f"took more than {self._patience:g} seconds")
        except BaseException:
            worker.process.kill()
            raise
        self._idle.append(worker)
        return reply


class _Worker:
    def __init__(self, nice: int) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        if nice and sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, self.process.pid, os.getpriority(os.PRIO_PROCESS, 0) + nice)
        # The digest of the pack that it holds in each of its places.
        self._packs = [""] * _MOST_PACKS
        self._sent = 0

    def run(self, job: Callable[[Pack], T], pack: Pack) -> T | Failure:
        assert self.process.stdin is not None and self.process.stdout is not None
        if not (known := pack.digest in self._packs):
            self._packs[self._sent % _MOST_PACKS] = pack.digest
            self._sent += 1
        try:
            pickle.dump((job, self._packs.index(pack.digest), None if known else pack), self.process.stdin)
            self.process.stdin.flush()
            reply: T | Failure = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(OSError), self.process:
                self.process.kill()
            raise ChildProcessError(f"its process ended with status {self.process.wait()}") from None
        return reply
