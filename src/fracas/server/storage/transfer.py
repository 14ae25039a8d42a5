"""Copies a server's data between PostgreSQL and a SQLite file, which is what a backup holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from psycopg import Connection

from fracas.server.errors import StorageError
from fracas.server.storage.database import failing
from fracas.server.storage.migrations import DATA_TABLES, make_tables, version_in
from fracas.server.storage.postgres import ALIVE, Address, Batch, batch, current_version
from fracas.server.storage.secrets import BATTLE_KEY, OWNER, set_secret

# Each column's name, and whether it holds bytes.
_COLUMNS = """
    SELECT attname, atttypid = 'bytea'::regtype FROM pg_attribute
    WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""


@contextmanager
def _transaction(address: Address) -> Iterator[tuple[Connection[Any], Batch]]:
    refusing = address.failing(f"can't use {address.name}", "the database was not changed")
    with refusing, address.connect() as connection, batch(connection) as db:
        yield connection, db


@contextmanager
def existing(address: Address) -> Iterator[Batch]:
    """A transaction, for a command that may run beside the servers."""
    with _transaction(address) as (_, db):
        if not current_version(db, address):
            raise StorageError(f"no Fracas has used {address.name}; check --database")
        yield db


def download(address: Address, file: Path) -> bool:
    """As the data stood at one moment. False if no Fracas has used the database."""
    with _transaction(address) as (connection, db):
        db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        if db.execute("SELECT to_regclass('schema_version')").fetchall() == [(None,)]:
            return False
        with (
            failing(f"can't write {file}", "check the disk"),
            closing(sqlite3.connect(file)) as copy,
            copy,
        ):
            make_tables(copy, 0, version_in(db, address.name))
            for table in DATA_TABLES:
                blanks = ", ".join("?" * len(db.execute(_COLUMNS, (table,)).fetchall()))
                rows = connection.cursor().stream(f"SELECT * FROM {table}".encode())
                copy.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
    return True


@contextmanager
def uploading(file: Path, address: Address) -> Iterator[None]:
    """Puts an up-to-date file's rows in place of the database's, once the block ends. The secrets stay."""
    with _transaction(address) as (connection, db), closing(sqlite3.connect(file)) as source:
        make_tables(db, current_version(db, address))
        if db.execute(f"SELECT 1 FROM processes WHERE {ALIVE}").fetchall():
            raise StorageError(f"a Fracas server is using {address.name}; stop them all, and restore again")
        kept = db.execute("SELECT * FROM secrets WHERE name IN (?, ?)", (OWNER, BATTLE_KEY)).fetchall()
        db.execute(f"TRUNCATE {', '.join(DATA_TABLES)} CASCADE")
        # What is damaged is carried over as damaged.
        source.text_factory = lambda text: text.replace(b"\0", b"").decode(errors="replace")
        for table in DATA_TABLES:
            columns = db.execute(_COLUMNS, (table,)).fetchall()
            cells = ", ".join(f"CAST({name} AS BLOB)" if binary else name for name, binary in columns)
            with connection.cursor().copy(f"COPY {table} FROM STDIN".encode()) as copy:
                for row in source.execute(f"SELECT {cells} FROM {table}"):
                    copy.write_row(row)
        for name, value in kept:
            set_secret(db, name, value)
        yield
