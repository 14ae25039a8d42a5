"""What the store needs of a database."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, TypeVar

from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.storage.cipher import Cipher

T = TypeVar("T")


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> list[Json]: ...


class Transaction(Protocol):
    """A statement may wait until its rows are asked for, so ask before giving the next."""

    def execute(self, query: str, values: Sequence[Json] = (), /) -> Rows: ...


class Database:
    """It is up to date once it is open. Its methods raise `StorageError`.

    Statements are in the SQL that SQLite and PostgreSQL share, apart from what `postgres.py` translates.
    """

    # What messages call it.
    name: str
    cipher: Cipher

    def read(self, query: str, *values: object) -> list[Json]:
        raise NotImplementedError

    def transaction(self) -> AbstractContextManager[Transaction]:
        raise NotImplementedError

    async def synced(self) -> None:
        """Returns once the transactions so far would outlive a power cut."""

    def close(self) -> None:
        pass

    def even_if_full(self, write: Callable[[], T]) -> T:
        """Makes room for a transaction that frees space, or that can't wait."""
        return write()

    def shrink(self, thoroughly: bool) -> Iterator[None]:
        """Gives unused space back, some at each turn."""
        yield from ()

    def refill_reserve(self) -> None:
        """Holds space for `even_if_full`."""


@contextmanager
def failing(what: str, advice: str = "check the server's data folder and disk") -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{what}: {error}; {advice}") from None
