"""The data folder: what is in it, and keeping it to one user and one server."""

import logging
import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal

from fracas.server.errors import StorageError

DATABASE = "fracas.db"
KEY = "fracas.key"
LOCK = "fracas.lock"
PACKS = "packs"
PACK_LIST = "studio.json"
STUDIO = (PACK_LIST, PACKS, "edits", "lab")

# What the Studio names a file that it is about to put in place. One this old was left by a crash.
_STAGED = f".{'[0-9a-f]' * 16}.tmp"
_STALE_SECONDS = 60

log = logging.getLogger("fracas")


def make_private(folder: Path) -> None:
    """Makes the folder if need be. One that also holds other things, such as /tmp, keeps its own mode."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    entries = [entry for entry in folder.iterdir() if not entry.name.startswith(".")]
    ours = [each for each in entries if each.name.startswith("fracas.") or each.name in STUDIO]
    alone = ours == entries and not folder.stat().st_mode & stat.S_ISVTX
    for path in [*ours, folder] if alone else ours:
        try:
            if os.name == "posix" and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("other users may be able to read %s: %s", path, error.strerror)


def open_private(file: Path, mode: Literal["ab", "wb"]) -> BinaryIO:
    """If the file is new, only this user can read it."""
    return open(file, mode, opener=lambda path, flags: os.open(path, flags, 0o600))


@contextmanager
def sole_use(folder: Path, advice: str = "stop it, or choose another folder with --data") -> Iterator[None]:
    """Keeps other servers out of a data folder. SQLite's lock works everywhere, and ends with its process."""
    try:
        make_private(folder)
        # SQLite would open a file that it can't write for reading alone, and lock nothing.
        open_private(folder / LOCK, "ab").close()
        lock = sqlite3.connect(folder / LOCK, timeout=2, isolation_level=None)
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            raise StorageError(f"another Fracas server is using {folder}; {advice}") from None
        raise StorageError(
            f"can't write in {folder}: {error}; mend its permissions, or choose another folder with --data"
        ) from None
    with closing(lock):
        yield


def remove_leftovers(data: Path, pack_folders: list[Path]) -> None:
    found = [*data.glob(_STAGED)]
    for folder in [*(data / name for name in STUDIO), *pack_folders]:
        with suppress(OSError):
            found += folder.rglob(_STAGED)
    for file in found:
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - _STALE_SECONDS:
                file.unlink()
