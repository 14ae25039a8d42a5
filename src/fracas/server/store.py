"""The server's SQLite database. Each method is one transaction, on disk before it returns."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse, plain
from fracas.kernel.replay import Step
from fracas.server.errors import StorageError
from fracas.server.seating import RoomRecord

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
)


class CareerKey(NamedTuple):
    profile: str
    game: str
    pack: str


@dataclass(frozen=True)
class StoredRoom:
    record: RoomRecord
    pack: str
    save: Json


@dataclass(frozen=True)
class Listing:
    record: RoomRecord
    game: str
    options: Json
    length: int
    ranks: list[int] | None
    updated: float


class Store:
    def __init__(self, folder: Path) -> None:
        self.file = folder / "fracas.db"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.file, isolation_level=None)
            self._refuse_if_newer()
            self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        except (OSError, sqlite3.Error) as error:
            raise StorageError(
                f"can't open {self.file}: {error}; choose another folder with --data"
            ) from None
        with self._transaction() as db:
            for number, script in list(enumerate(MIGRATIONS, 1))[self._version() :]:
                for statement in script.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version={number}")

    def close(self) -> None:
        self._db.close()

    def owner_secret(self) -> str:
        """Made once, so that the start-up link still works after a restart."""
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO secrets VALUES ('owner', ?)", (secrets.token_urlsafe(16),))
            return str(db.execute("SELECT value FROM secrets WHERE name = 'owner'").fetchone()[0])

    def add_pack(self, pack: Pack) -> None:
        if not self._read("SELECT 1 FROM packs WHERE digest = ?", pack.digest):
            with self._transaction() as db:
                db.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", (pack.digest, _text(pack.to_json())))

    def pack(self, digest: str) -> Json:
        rows = self._read("SELECT data FROM packs WHERE digest = ?", digest)
        return json.loads(rows[0][0]) if rows else None

    def career(self, key: CareerKey) -> tuple[Json, str | None]:
        """Its data, or None if it has not begun; and the room of its match, while one is under way."""
        rows = self._read("SELECT data, room FROM careers WHERE profile = ? AND game = ? AND pack = ?", *key)
        return (json.loads(rows[0][0]), rows[0][1]) if rows else (None, None)

    def set_career(self, key: CareerKey, data: Json) -> None:
        with self._transaction() as db:
            _set_career(db, key, data, None)

    def add_room(
        self, record: RoomRecord, match: Match, career: tuple[CareerKey, Json] | None = None
    ) -> None:
        self.add_pack(match.pack)
        with self._transaction() as db:
            db.execute(
                "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    record.code,
                    match.game.name,
                    match.pack.digest,
                    _text(match.options),
                    *_state(record, match),
                ),
            )
            db.execute("INSERT INTO openings VALUES (?, ?)", (record.code, _text(match.view(None))))
            _list(db, record)
            if career is not None:
                _set_career(db, *career, record.code)

    def update_room(
        self, record: RoomRecord, match: Match, step: Step | None, progress: Callable[[Json, Match], Json]
    ) -> None:
        """If this ends a career's match, the career moves on by `progress` in the same transaction."""
        with self._transaction() as db:
            if match.result is not None:
                found = db.execute(
                    "SELECT profile, game, pack, data FROM careers WHERE room = ?", (record.code,)
                )
                for *key, data in found.fetchall():
                    _set_career(db, CareerKey(*key), progress(json.loads(data), match), None)
            db.execute(
                "UPDATE rooms SET record = ?, length = ?, ranks = ?, updated = ?, save = ? WHERE code = ?",
                (*_state(record, match), record.code),
            )
            if step is None:
                _list(db, record)
            else:
                db.execute("INSERT INTO steps VALUES (?, ?, ?)", (record.code, record.number, _text(step)))

    def room(self, code: str) -> StoredRoom | None:
        rows = self._read("SELECT record, pack, save FROM rooms WHERE code = ?", code)
        return StoredRoom(_record(rows[0][0]), rows[0][1], json.loads(rows[0][2])) if rows else None

    def history(self, code: str) -> tuple[Json, list[Step]]:
        """A spectator's first view, and every step since."""
        ((view,),) = self._read("SELECT view FROM openings WHERE room = ?", code)
        rows = self._read("SELECT data FROM steps WHERE room = ? ORDER BY number", code)
        return json.loads(view), [parse(Step, json.loads(data), "step") for (data,) in rows]

    def listings(self, profile: str) -> list[Listing]:
        rows = self._read(
            "SELECT record, game, options, length, ranks, updated FROM rooms"
            " JOIN listings ON room = code WHERE profile = ? ORDER BY updated DESC LIMIT 200",
            profile,
        )
        return [
            Listing(_record(record), game, json.loads(options), length, json.loads(ranks), updated)
            for record, game, options, length, ranks, updated in rows
        ]

    def unlist(self, profile: str, code: str) -> bool:
        """Takes a room off a profile's list. True if that deleted it, because no one else lists it."""
        with self._transaction() as db:
            if not db.execute(
                "DELETE FROM listings WHERE profile = ? AND room = ?", (profile, code)
            ).rowcount:
                return False
            orphan = (
                "DELETE FROM rooms WHERE code = ? AND NOT EXISTS (SELECT 1 FROM listings WHERE room = code)"
            )
            return db.execute(orphan, (code,)).rowcount > 0

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _refuse_if_newer(self) -> None:
        if self._version() > len(MIGRATIONS):
            raise StorageError(
                f"{self.file} is from a newer Fracas; upgrade, or choose another folder with --data"
            )

    def _read(self, query: str, *values: object) -> list[Json]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(f"can't read the server's data: {error}") from None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StorageError(
                f"nothing was stored: {error}; check the server's data folder and disk"
            ) from None


def _state(record: RoomRecord, match: Match) -> tuple[object, ...]:
    ranks = None if match.result is None else match.result.ranks
    return _text(record), match.length, _text(ranks), time.time(), _text(match.save(pack=False))


def _set_career(db: sqlite3.Connection, key: CareerKey, data: Json, room: str | None) -> None:
    db.execute("INSERT OR REPLACE INTO careers VALUES (?, ?, ?, ?, ?)", (*key, _text(data), room))


def _list(db: sqlite3.Connection, record: RoomRecord) -> None:
    listed = [(member.profile, record.code) for member in record.members if member.profile]
    db.executemany("INSERT OR IGNORE INTO listings VALUES (?, ?)", listed)


def _record(text: str) -> RoomRecord:
    return parse(RoomRecord, json.loads(text), "room")


def _text(value: object) -> str:
    return json.dumps(plain(value), separators=(",", ":"))
