"""A server's data as one zip file, and back again. The file is the same for SQLite and for PostgreSQL."""

import json
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from fracas.kernel.errors import BadFile
from fracas.kernel.header import check_header
from fracas.kernel.records import Json
from fracas.packs.writing.disk import flush, flush_names
from fracas.server.errors import StorageError
from fracas.server.json_text import to_json
from fracas.server.storage.data_folder import (
    DATABASE,
    KEY,
    PACK_LIST,
    PACKS,
    STUDIO,
    make_private,
    open_private,
    sole_use,
)
from fracas.server.storage.opening import address_of
from fracas.server.storage.secrets import BATTLE_KEY, OWNER, new_secret, set_secret
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.wal import connect_to, has_foreign_log, stamp

BACKUP_VERSION = 1

_MANIFEST = "backup.json"
# The database comes first, since a log is never applied without its own.
_CONTENTS = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", KEY, *STUDIO)


@contextmanager
def existing_database(folder: Path, mode: str) -> Iterator[sqlite3.Connection]:
    """For a command that may run beside a server."""
    file = folder / DATABASE
    if not file.is_file():
        raise StorageError(
            f"there is no {DATABASE} in {folder}; give the server's folder with --data, or its --database"
        )
    try:
        # A server that makes a checkpoint between the check's two readings can make its log look foreign.
        if has_foreign_log(file) and has_foreign_log(file):
            raise StorageError(f"{file} has been replaced since the server last ran; start the server first")
        with closing(connect_to(file, mode)) as db:
            # Checkpoints are left to the server, which stamps the log after each.
            db.executescript("PRAGMA wal_autocheckpoint=0; PRAGMA fullfsync=ON")
            yield db
    except sqlite3.Error as error:
        raise StorageError(f"can't use {file}: {error}") from None


def replace_secret(folder: Path, url: str | None, name: str) -> str:
    secret = new_secret()
    if url is None:
        with existing_database(folder, "rw") as file:
            set_secret(file, name, secret)
        return secret
    address = address_of(url)
    from fracas.server.storage.transfer import existing

    with existing(address) as db:
        set_secret(db, name, secret)
    return secret


def back_up(folder: Path, file: Path, url: str | None = None) -> list[Path]:
    """Safe while a server runs. Returns the Studio's packs that are kept elsewhere, and so are left out."""
    if file.exists() and not _is_backup(file):
        raise BadFile(f"{file} already exists and is not a Fracas backup; choose another name")
    if not file.parent.is_dir():
        raise BadFile(f"there is no folder {file.parent}; make it, or choose another")
    home = folder.resolve() / PACKS
    with TemporaryDirectory(prefix=".fracas-", dir=file.parent) as temp:
        copy, draft = Path(temp, DATABASE), Path(temp, "backup.zip")
        _copy_database(folder, url, copy)
        with closing(connect_to(copy, "rw")) as copied:
            # Its pages are laid out afresh, so the server's log must never be taken for its own.
            stamp(copied)
        with open_private(draft, "wb") as stream:
            with ZipFile(stream, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
                manifest = {"format": "fracas-backup", "version": BACKUP_VERSION, "packs": str(home)}
                archive.writestr(_MANIFEST, to_json(manifest))
                archive.write(copy, DATABASE)
                for name in _files_in(folder):
                    # The Studio may be replacing it.
                    with suppress(FileNotFoundError):
                        archive.write(folder / name, name.as_posix())
            stream.flush()
            flush(stream.fileno())
        # A backup that wouldn't open must not take the place of one that does.
        _unpack(draft, Path(temp, "trial"), folder)
        draft.replace(file)
    flush_names(file.parent)
    listed = map(Path, _pack_list(folder))
    return [each for each in listed if not each.is_relative_to(home) or each.is_symlink()]


def _copy_database(folder: Path, url: str | None, copy: Path) -> None:
    if url is None:
        with existing_database(folder, "ro") as db:
            db.execute("VACUUM INTO ?", (str(copy),))
        return
    address = address_of(url)
    from fracas.server.storage.transfer import download

    if not download(address, copy):
        raise StorageError(f"no Fracas has used {address.name}; check --database")


def restore(file: Path, folder: Path, url: str | None = None) -> list[Path]:
    """Returns the folders that now hold what was replaced. Each works as a data folder."""
    with (
        sole_use(folder, "stop it, and then restore again"),
        TemporaryDirectory(prefix=".fracas-", dir=folder) as temp,
    ):
        staged, home = Path(temp), folder.resolve() / PACKS
        _relocate_packs(staged, _unpack(file, staged, file), home)
        _keep_secrets(folder, staged)
        for each in staged.rglob("*"):
            if each.is_file():
                with each.open("ab") as stream:
                    flush(stream.fileno())
        kept = _replace_files(staged, folder) if url is None else _replace_postgres(staged, folder, url)
        flush_names(folder)
        for each in kept:
            _relocate_packs(each, home, each.resolve() / PACKS)
        make_private(folder)
        return kept


def _replace_files(staged: Path, folder: Path) -> list[Path]:
    old = [folder / name for name in _CONTENTS if (folder / name).exists()]
    kept = [_new_folder_in(folder)] if old else []
    moves = [(each, kept[0] / each.name) for each in old]
    moves += [(staged / name, folder / name) for name in reversed(_CONTENTS) if (staged / name).exists()]
    _move_all(moves)
    return kept


def _replace_postgres(staged: Path, folder: Path, url: str) -> list[Path]:
    """The key and the Studio's packs go in the folder."""
    address, former = address_of(url), staged / "former"
    from fracas.server.storage.transfer import download, uploading

    former.mkdir(0o700)
    if (was_used := download(address, former / DATABASE)) and (folder / KEY).exists():
        shutil.copy(folder / KEY, former)
    with uploading((staged / DATABASE).rename(staged / "rows.db"), address):
        kept = _replace_files(staged, folder)
        if was_used:
            # With only the key and the packs that went with it, the first folder takes the database too.
            if not kept or (kept[0] / DATABASE).exists():
                kept.append(_new_folder_in(folder))
            for each in former.iterdir():
                each.replace(kept[-1] / each.name)
    return kept


def _files_in(folder: Path) -> list[Path]:
    found = [each for name in (KEY, *STUDIO) for each in (folder / name, *sorted((folder / name).rglob("*")))]
    return [each.relative_to(folder) for each in found if each.is_file()]


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return {_MANIFEST, DATABASE} <= set(archive.namelist())
    except BadZipFile:
        return False


def _unpack(file: Path, into: Path, source: Path) -> Path:
    """Checks that a server could start on it. Returns where its packs were when it was made."""
    if not _is_backup(file):
        raise BadFile(f"{source} is not a whole Fracas backup; choose a file that fracas backup wrote")
    try:
        with ZipFile(file) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            check_header(manifest, "backup", BACKUP_VERSION)
            archive.extractall(into)
        with closing(connect_to(into / DATABASE, "rw")) as db:
            # An empty file passes for a database, but not for one of ours.
            db.execute("SELECT count(*) FROM rooms")
            if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        SqliteFile(into).close()
        return Path(manifest["packs"])
    except (BadZipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, sqlite3.Error) as error:
        raise BadFile(f"{source} is damaged ({error}), so nothing was changed") from None
    except StorageError as error:
        cause = str(error).replace(str(into), str(source)).partition(";")[0]
        raise BadFile(f"{cause}; nothing was changed") from None


def _keep_secrets(folder: Path, staged: Path) -> None:
    """The backup's may have since been replaced because they leaked."""
    with suppress(StorageError), existing_database(folder, "ro") as now:
        found = now.execute("SELECT * FROM secrets WHERE name IN (?, ?)", (OWNER, BATTLE_KEY)).fetchall()
        with existing_database(staged, "rw") as db:
            db.executemany("INSERT OR REPLACE INTO secrets VALUES (?, ?)", found)


def _pack_list(folder: Path) -> Json:
    """A list of the Studio's folders, or an object with them as its keys."""
    try:
        listed = json.loads((folder / PACK_LIST).read_bytes())
        return listed if all(isinstance(each, str) for each in listed) else []
    except (OSError, ValueError, TypeError):
        return []


def _relocate_packs(folder: Path, old: Path, new: Path) -> None:
    listed = _pack_list(folder)
    # Compared as text, since the backup may come from another system.
    moved = [
        str(new / each[len(str(old)) + 1 :]) if each.startswith((f"{old}/", f"{old}\\")) else each
        for each in listed
    ]
    if moved != list(listed):
        changed = dict(zip(moved, listed.values(), strict=True)) if isinstance(listed, dict) else moved
        (folder / PACK_LIST).write_text(to_json(changed), encoding="utf-8")


def _new_folder_in(folder: Path) -> Path:
    names = (folder / f"fracas.replaced-{time.strftime('%Y%m%d')}-{number}" for number in count(1))
    fresh = next(name for name in names if not name.exists())
    fresh.mkdir(0o700)
    return fresh


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All of them or none."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
