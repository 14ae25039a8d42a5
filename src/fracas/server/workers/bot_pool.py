"""Worker processes for bots that are slow or are the owner's. In a thread they would hold up every room."""

import asyncio
import os
import pickle
import subprocess
import sys
from contextlib import suppress

from fracas.kernel.command import Command
from fracas.kernel.pack import Pack
from fracas.server.workers.bot_worker import Failure, Question

PATIENCE_SECONDS = 60
_MOST_WORKERS = max(min(os.cpu_count() or 1, 4), 2)
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from fracas.server.workers.bot_worker import main; main()"


class BotPool:
    """Workers start when first needed, and end with the server."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._idle: list[_Worker] = []
        self._places = asyncio.Semaphore(_MOST_WORKERS)

    async def ask(self, question: Question, pack: Pack) -> list[Command] | Failure:
        """A worker that dies is replaced, once."""
        async with self._places:
            with suppress(ChildProcessError):
                return await self._ask(self._idle.pop() if self._idle else _Worker(), question, pack)
            try:
                return await self._ask(_Worker(), question, pack)
            except ChildProcessError as error:
                return Failure("crashed", str(error))

    async def _ask(self, worker: "_Worker", question: Question, pack: Pack) -> list[Command] | Failure:
        try:
            async with asyncio.timeout(self._patience):
                reply = await asyncio.to_thread(worker.ask, question, pack)
        except TimeoutError:
            worker.process.kill()
            return Failure(f"took more than {self._patience:g} seconds")
        except BaseException:
            worker.process.kill()
            raise
        self._idle.append(worker)
        return reply


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        # The digest of the pack that it holds for each game.
        self._packs: dict[str, str] = {}

    def ask(self, question: Question, pack: Pack) -> list[Command] | Failure:
        assert self.process.stdin is not None and self.process.stdout is not None
        known, self._packs[pack.game] = self._packs.get(pack.game) == pack.digest, pack.digest
        try:
            pickle.dump((question, None if known else pack), self.process.stdin)
            self.process.stdin.flush()
            reply: list[Command] | Failure = pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with suppress(OSError), self.process:
                self.process.kill()
            raise ChildProcessError(f"its process ended with status {self.process.wait()}") from None
        return reply
