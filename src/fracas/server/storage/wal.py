"""Ties SQLite's write-ahead log to the database file that it continues.

SQLite would replay a log that a crash left behind over any file of that name, such as a copy that was put
back, and so corrupt it. Here the first transaction after each whole checkpoint stamps the database's header
with its last mark and a new one. A log belongs to a file that bears either.
"""

import logging
import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path

# The header's `application_id` can be read from a file that a crash left half checkpointed.
_STAMP = slice(68, 72)
_MARKS = 2**15

log = logging.getLogger("fracas")


def log_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def connect_to(file: Path, mode: str) -> sqlite3.Connection:
    """To a file that exists. With the mode "ro", closing it never replays the log."""
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode={mode}", uri=True, isolation_level=None)


def stamp(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id={_stamp_in(db) % _MARKS * _MARKS + 1 + secrets.randbelow(_MARKS - 1)}")


def has_foreign_log(file: Path) -> bool:
    """Call it before this process opens the database: closing a file drops the process's locks on it."""
    if not log_of(file).exists() or not log_of(file).stat().st_size:
        return False
    if not file.exists() or not file.stat().st_size:
        return True
    mark = _mark_on(file)
    with closing(connect_to(file, "ro")) as db:
        marks = divmod(_stamp_in(db), _MARKS)
    return mark not in marks


def set_aside_foreign_log(file: Path) -> None:
    if has_foreign_log(file):
        aside = log_of(file).rename(f"{log_of(file)}.{time.strftime('%Y%m%d-%H%M%S')}")
        file.with_name(f"{file.name}-shm").unlink(missing_ok=True)
        log.warning("%s was replaced, so the log of the earlier one is now %s", file, aside.name)


def _mark_on(file: Path) -> int:
    with file.open("rb") as stream:
        return int.from_bytes(stream.read(_STAMP.stop)[_STAMP]) % _MARKS


def _stamp_in(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA application_id").fetchone()[0])
