"""The SQLite file: opening it, bringing it up to date, and its transactions."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.sealing import Seal, seal_in
from fracas.server.serial import to_json
from fracas.server.syncing import SharedSync

# Applied in order, and counted by `PRAGMA user_version`. Never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE packs (digest TEXT PRIMARY KEY, data TEXT NOT NULL);
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        pack TEXT NOT NULL REFERENCES packs,
        options TEXT NOT NULL,
        record TEXT NOT NULL,
        length INTEGER NOT NULL,
        ranks TEXT NOT NULL,
        updated REAL NOT NULL,
        save TEXT NOT NULL
    );
    CREATE TABLE openings (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, view TEXT NOT NULL);
    CREATE TABLE steps (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE listings (
        profile TEXT NOT NULL,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (profile, room)
    );
    CREATE INDEX listings_by_room ON listings (room)
    """,
    """
    CREATE TABLE careers (
        profile TEXT NOT NULL,
        game TEXT NOT NULL,
        pack TEXT NOT NULL,
        data TEXT NOT NULL,
        room TEXT UNIQUE REFERENCES rooms ON DELETE SET NULL,
        PRIMARY KEY (profile, game, pack)
    )
    """,
    """
    CREATE TABLE backups (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, save BLOB NOT NULL)
    """,
)
# From this version on, saves and steps are sealed.
_SEALED = 3


class Database:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "fracas.db"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.file, isolation_level=None)
            self._refuse_if_newer()
            self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
            if 0 < self._migrate(folder) < _SEALED:
                # Freed pages would still hold the saves as they were before sealing.
                self._db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            self._db.execute("PRAGMA synchronous=NORMAL")
            self._log = SharedSync(self.file.with_name(f"{self.file.name}-wal"))
        except (OSError, sqlite3.Error) as error:
            raise StorageError(
                f"can't open {self.file}: {error}; choose another folder with --data"
            ) from None

    def close(self) -> None:
        self._log.close()
        self._db.close()

    async def synced(self) -> None:
        await self._log.reach(self._db.total_changes)

    def read(self, query: str, *values: object) -> list[Json]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(f"can't read the server's data: {error}") from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StorageError(
                f"nothing was stored: {error}; check the server's data folder and disk"
            ) from None

    def _migrate(self, folder: Path) -> int:
        """Returns the version that the file had."""
        with self.transaction() as db:
            found = self._version()
            for number, script in list(enumerate(MIGRATIONS, 1))[found:]:
                for statement in script.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version={number}")
            known = db.execute("SELECT value FROM secrets WHERE name = 'key'").fetchone()
            self.seal = seal_in(folder, known and known[0])
            db.execute("INSERT OR REPLACE INTO secrets VALUES ('key', ?)", (self.seal.fingerprint,))
            if found < _SEALED:
                _seal_all(db, self.seal)
            return found

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _refuse_if_newer(self) -> None:
        if self._version() > len(MIGRATIONS):
            raise StorageError(
                f"{self.file} is from a newer Fracas; upgrade, or choose another folder with --data"
            )


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Keeps other servers out of a data folder. SQLite's lock works everywhere, and ends with its process."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # SQLite would open a file that it can't write for reading alone, and lock nothing.
        (folder / "fracas.lock").open("a").close()
        lock = sqlite3.connect(folder / "fracas.lock", timeout=2, isolation_level=None)
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
            problem = f"another Fracas server is using {folder}; stop it, or"
        else:
            problem = f"can't write in {folder}: {error}; mend its permissions, or"
        raise StorageError(f"{problem} choose another folder with --data") from None
    with closing(lock):
        yield


def write_save(db: sqlite3.Connection, seal: Seal, code: str, contents: Json) -> None:
    """The save, and a second copy in pages of its own, from which a damaged one is put right."""
    text = to_json(contents)
    save, backup = seal.close_text(text, f"save {code}"), seal.close_text(text, f"backup {code}")
    db.execute("UPDATE rooms SET save = ? WHERE code = ?", (save, code))
    db.execute(
        "INSERT INTO backups VALUES (?, ?) ON CONFLICT (room) DO UPDATE SET save = excluded.save",
        (code, backup),
    )


def _seal_all(db: sqlite3.Connection, seal: Seal) -> None:
    """What doesn't parse is left as it is, and so reads as damaged."""
    whole = "SELECT code, record, pack, save FROM rooms WHERE json_valid(record) AND json_valid(save)"
    for code, record, pack, save in db.execute(whole).fetchall():
        write_save(db, seal, code, {"record": json.loads(record), "pack": pack, "save": json.loads(save)})
    for code, number, data in db.execute("SELECT * FROM steps WHERE json_valid(data)").fetchall():
        sealed = seal.close(json.loads(data), f"step {code} {number}")
        db.execute("UPDATE steps SET data = ? WHERE room = ? AND number = ?", (sealed, code, number))
