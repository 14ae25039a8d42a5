"""Flushes the database's log to the disk, once for all the transactions that are waiting.

A flush takes milliseconds, so one for each move would hold a server to a few hundred moves a second, with
every room standing still meanwhile. SQLite's `synchronous=NORMAL` leaves out just this flush.
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fracas.packs.writing.disk import flush
from fracas.server.errors import StorageError


class SharedSync:
    def __init__(self, log: Path) -> None:
        self._file = os.open(log, os.O_RDWR)
        # Its own thread, so that it never waits behind a bot.
        self._thread = ThreadPoolExecutor(1, "sync")
        self._wanted = self._reached = 0
        self._flush: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        os.close(self._file)

    def log_bytes(self) -> int:
        return os.fstat(self._file).st_size

    async def reach(self, changes: int) -> None:
        """Returns once this many of the connection's changes are on the disk. Raises `StorageError`."""
        self._wanted = changes
        while self._reached < changes:
            if self._flush is None or self._flush.done():
                self._flush = asyncio.create_task(self._flush_all())
            await asyncio.shield(self._flush)

    async def _flush_all(self) -> None:
        covered = self._wanted
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, flush, self._file)
        except OSError as error:
            raise StorageError(f"this may not have been stored: {error}; check the server's disk") from None
        self._reached = covered
