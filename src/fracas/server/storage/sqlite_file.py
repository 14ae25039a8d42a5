"""The SQLite file: opening it, its transactions, and the space that it takes."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.storage.data_folder import DATABASE, make_private, open_private
from fracas.server.storage.database import Database, failing
from fracas.server.storage.encryption import cipher_in
from fracas.server.storage.migrations import migrate, version_in
from fracas.server.storage.syncing import SharedSync
from fracas.server.storage.wal import log_of, set_aside_foreign_log, stamp

T = TypeVar("T")

_MOST_LOG_BYTES = 4_000_000
# Even a deletion must first be written. This much disk is held for it, which is enough to empty the log.
RESERVE_BYTES = 5_000_000
_PAGES_AT_ONCE = 128
_PAGES_A_CUT = 2048
_SPARE_PAGES = 32
_INCREMENTAL = 2

_SETTINGS = f"""
    PRAGMA fullfsync=ON;
    PRAGMA auto_vacuum={_INCREMENTAL};
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=NORMAL;
    PRAGMA wal_autocheckpoint=0;
    PRAGMA journal_size_limit={_MOST_LOG_BYTES};
    PRAGMA secure_delete=FAST;
    PRAGMA foreign_keys=ON
"""

log = logging.getLogger("fracas")


class SqliteFile(Database):
    name = DATABASE

    def __init__(self, folder: Path) -> None:
        self.file = folder / DATABASE
        self._reserve = folder / "fracas.reserve"
        self._unstamped = False
        with failing(f"can't open {self.file}", "choose another folder with --data"):
            make_private(folder)
            self._spending_reserve_if_need_be(self._open)
        self.refill_reserve()

    def _open(self) -> None:
        set_aside_foreign_log(self.file)
        if not self.file.exists():
            # SQLite gives its log the same mode.
            self.file.touch(0o600)
        self._db = sqlite3.connect(self.file, isolation_level=None)
        try:
            found = version_in(self._db, self.file)
            self._db.executescript(_SETTINGS)
            self._checkpoint()
            with self._transaction() as db:
                self.cipher = migrate(db, found, partial(cipher_in, self.file.parent))
            if self._pragma("auto_vacuum") != _INCREMENTAL:
                self._rebuild()
            self._checkpoint("TRUNCATE")
            self._log = SharedSync(log_of(self.file))
        except BaseException:
            self._db.close()
            raise

    def _rebuild(self) -> None:
        """Only then can an older file shrink. This also drops any saves from before encryption."""
        try:
            self._db.execute("VACUUM")
        except sqlite3.OperationalError as error:
            log.warning("%s can't shrink until a start when the disk has room: %s", self.file, error)

    def close(self) -> None:
        """Leaves everything in the one file, if the disk allows. Otherwise the log stays beside it."""
        with suppress(sqlite3.Error):
            self._spending_reserve_if_need_be(lambda: self._checkpoint("TRUNCATE"))
        self._log.close()
        self._db.close()

    async def synced(self) -> None:
        await self._log.reach(self._db.total_changes)

    def read(self, query: str, *values: object) -> list[Json]:
        with failing("can't read the server's data"):
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with failing("nothing was stored"), self._transaction() as db:
            yield db
        if self._log.log_bytes() > _MOST_LOG_BYTES:
            with suppress(sqlite3.Error):
                self._checkpoint()

    def even_if_full(self, write: Callable[[], T]) -> T:
        try:
            return write()
        except StorageError:
            self._spend_reserve()
        try:
            with suppress(sqlite3.Error):
                self._checkpoint("TRUNCATE")
            return write()
        finally:
            with suppress(sqlite3.Error):
                self._checkpoint("TRUNCATE")
            self.refill_reserve()

    def shrink(self, thoroughly: bool) -> Iterator[None]:
        """Unless `thoroughly`, it keeps a few pages, which would soon be used again."""
        spare = 0 if thoroughly else _SPARE_PAGES
        if self._pragma("auto_vacuum") != _INCREMENTAL or self._pragma("freelist_count") <= spare:
            return
        while self._pragma("freelist_count"):
            self.even_if_full(self._free_some_pages)
            # The file is cut at a checkpoint, and cutting much at once is slow. The last turn makes one.
            if self._pragma("freelist_count") % _PAGES_A_CUT < _PAGES_AT_ONCE:
                self.even_if_full(self._empty_log)
            yield

    def refill_reserve(self) -> None:
        """As far as there is room. Its bytes are random, since a file system may compress."""
        with suppress(OSError), open_private(self._reserve, "ab") as stream:
            while (short := RESERVE_BYTES - stream.tell()) > 0:
                stream.write(os.urandom(min(short, 65_536)))

    def _free_some_pages(self) -> None:
        with self.transaction() as db:
            # Python's `execute` stops a statement that gives no columns after its first page.
            for _ in range(_PAGES_AT_ONCE):
                db.execute("PRAGMA incremental_vacuum(1)").close()

    def _empty_log(self) -> None:
        with failing("the database can't shrink"):
            self._checkpoint("TRUNCATE")

    def _spend_reserve(self) -> None:
        with suppress(OSError):
            self._reserve.unlink()

    def _spending_reserve_if_need_be(self, write: Callable[[], None]) -> None:
        try:
            write()
        except sqlite3.OperationalError:
            self._spend_reserve()
            write()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            if self._unstamped:
                stamp(self._db)
            yield self._db
        self._unstamped = False

    def _checkpoint(self, mode: str = "PASSIVE") -> None:
        """Copies the log into the file, as far as it can without waiting for a reader such as a backup."""
        patience = self._pragma("busy_timeout")
        self._db.execute("PRAGMA busy_timeout=0")
        try:
            _, logged, copied = self._db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
        finally:
            self._db.execute(f"PRAGMA busy_timeout={patience}")
        self._unstamped = logged == copied >= 0

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])
