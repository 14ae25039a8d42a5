"""PostgreSQL, as the database of many processes. No message made here shows the password."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.storage.cipher import Cipher
from fracas.server.storage.data_folder import KEY, make_private
from fracas.server.storage.database import Database, failing
from fracas.server.storage.encryption import cipher_in, fingerprint_in
from fracas.server.storage.migrations import migrate, version_in

# A process that hasn't been heard from for this long has lost its rooms.
LAPSE_SECONDS = 5
NOW = "CAST(extract(epoch FROM statement_timestamp()) AS REAL)"
ALIVE = f"seen > {NOW} - {LAPSE_SECONDS}"

_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any @, / or % in the password percent-encoded"
_DEFAULTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "4000",
    "keepalives_idle": "5",
    "application_name": "fracas",
}
# A process that freezes in a transaction must not keep its locks, and no lock may hold up a process for long.
_TIMEOUTS = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '3s'"
_FORGIVE = (
    f"UPDATE processes SET seen = {NOW} WHERE NOT EXISTS (SELECT 1 FROM processes WHERE seen > {NOW} - 1.5)"
)
_DIALECT = {
    r"%": "%%",
    r"\?": "%s",
    r"/\* (.*?) \*/": r"\1",
    r"CAST\(([\w.]+) AS BLOB\)": r"\1",
    r"\bBLOB\b": "BYTEA",
    r"\bINTEGER\b": "BIGINT",
    r"\bREAL\b": "DOUBLE PRECISION",
    r"PRAGMA user_version=": "UPDATE schema_version SET version = ",
    r"PRAGMA user_version": "SELECT version FROM schema_version",
}
_VERSIONED = """
    SELECT pg_advisory_xact_lock(hashtext('fracas'));
    CREATE TABLE IF NOT EXISTS schema_version AS SELECT 0 AS version
"""


class Unmet(Exception):
    """A `required` statement changed no row, so its transaction has been rolled back."""


def required(change: str) -> str:
    """PostgreSQL itself stops the transaction, which spares a round trip to ask how many rows changed."""
    return f"WITH changed AS ({change} RETURNING 1) SELECT 1 / count(*) FROM changed"


class Address:
    """A database's URL. Its `name` is safe to show."""

    def __init__(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        # Otherwise part of a password would be taken for the host, and shown.
        is_plain = scheme in ("postgresql", "postgres") and not re.search("[/@].*@", rest)
        try:
            given = conninfo_to_dict(url) if is_plain else None
        except (psycopg.Error, UnicodeError):
            given = None
        if given is None or not re.fullmatch("[0-9,]*", str(given.get("port", ""))):
            raise StorageError(f"--database can't be read; write it as {_FORM}")
        self.conninfo = make_conninfo("", **_DEFAULTS | given)
        place = ":".join(str(given[each]) for each in ("host", "port") if each in given)
        self.name = f"the database {given.get('dbname', '')} at {place or 'this machine'}".replace("  ", " ")

    def connect(self) -> psycopg.Connection[Any]:
        with self.failing(
            f"can't reach {self.name}", "check that PostgreSQL is running, and check --database"
        ):
            return psycopg.connect(
                self.conninfo, autocommit=True, client_encoding="UTF8", cursor_factory=psycopg.ClientCursor
            )

    @contextmanager
    def failing(self, what: str, advice: str) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0].rpartition("failed: ")[2]
            raise StorageError(f"{what}: {cause}; {advice}") from None


class Batch:
    """A transaction. Its statements go in one round trip, unless one's rows are asked for sooner."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection
        self._queries = ["BEGIN"]
        self._values: list[object] = []

    def execute(self, query: str, values: Sequence[Json] = (), /) -> "Batch":
        self._queries.append(_translated(query))
        self._values += map(_storable, values)
        return self

    @property
    def rowcount(self) -> int:
        return self.send().rowcount

    def fetchall(self) -> list[Json]:
        return self.send().fetchall()

    def send(self) -> psycopg.Cursor[Any]:
        script, values = ";\n".join(self._queries), self._values
        self._queries, self._values = [], []
        try:
            return self._connection.execute(script.encode(), values).set_result(-1)
        except psycopg.errors.DivisionByZero:
            raise Unmet from None


@contextmanager
def batch(connection: psycopg.Connection[Any]) -> Iterator[Batch]:
    try:
        yield (statements := Batch(connection))
        statements.execute("COMMIT").send()
    except BaseException:
        with suppress(psycopg.Error):
            connection.rollback()
        raise


def current_version(db: Batch, address: Address) -> int:
    """Other processes wait until the transaction ends, so that only one of them makes the tables."""
    return version_in(db.execute(_VERSIONED), address.name)


class Postgres(Database):
    """A commit is on the disk when it returns. While the link is down, every call is refused at once."""

    def __init__(self, address: Address, folder: Path) -> None:
        self.address, self.name = address, "the database"
        self._connection = address.connect()
        self._reconnecting = threading.Lock()
        self._closed = False
        try:
            with address.failing(
                f"can't use {address.name}", "give its user the right to create tables there"
            ):
                with batch(self._connection) as db:
                    found = current_version(db, address)
                    self.cipher = migrate(db, found, lambda known: _cipher(db, folder, known))
                self._connection.execute(_TIMEOUTS)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._closed = True
        self._connection.close()

    def read(self, query: str, *values: object) -> list[Json]:
        with self._using("can't read the server's data") as connection:
            return connection.execute(_translated(query).encode(), [*map(_storable, values)]).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[Batch]:
        with self._using("nothing was stored") as connection, batch(connection) as db:
            yield db

    @contextmanager
    def _using(self, what: str) -> Iterator[psycopg.Connection[Any]]:
        connection = self._connection
        try:
            with self.address.failing(what, "try again in a moment"):
                yield connection
        finally:
            if connection.closed and not self._closed and self._reconnecting.acquire(blocking=False):
                threading.Thread(target=self._reconnect, daemon=True).start()

    def _reconnect(self) -> None:
        try:
            with suppress(StorageError, psycopg.Error):
                if self._connection.closed:
                    fresh = self.address.connect()
                    # If PostgreSQL itself was down, nobody could be heard. They all get time to come back.
                    fresh.execute(_translated(f"{_TIMEOUTS}; {_FORGIVE}").encode())
                    self._connection = fresh
        finally:
            self._reconnecting.release()


def _cipher(db: Batch, folder: Path, known: str | None) -> Cipher:
    """As for SQLite, an empty key gives up the matches, but not while other processes are using them."""
    with failing(f"can't use {folder}", "choose another folder with --data"):
        make_private(folder)
        held = fingerprint_in(folder)
    if known not in (None, held) and (
        held != "" or db.execute(f"SELECT 1 FROM processes WHERE {ALIVE}").fetchall()
    ):
        raise StorageError(
            f"{folder / KEY} is {'missing' if held is None else 'not the key of this database'};"
            f" copy {KEY} there from the data folder of the first process that used the database"
        )
    return cipher_in(folder, known)


@cache
def _translated(query: str) -> str:
    for pattern, replacement in _DIALECT.items():
        query = re.sub(pattern, replacement, query)
    return query


def _storable(value: object) -> object:
    """PostgreSQL's text can't hold a NUL. JSON never has one, and no key that is stored does."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
