"""What the server keeps: packs, rooms and careers. Each method is one transaction."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from fracas.kernel.errors import BadFile
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack, digest_of
from fracas.kernel.records import Json, parse
from fracas.kernel.replay import Step
from fracas.server.database import MIGRATIONS, Database, write_save
from fracas.server.errors import DamagedSave
from fracas.server.seating import RoomRecord
from fracas.server.serial import to_json

__all__ = ["MIGRATIONS", "CareerKey", "Listing", "Store", "StoredRoom"]

_CAREER = "SELECT CAST(data AS BLOB), room FROM careers WHERE profile = ? AND game = ? AND pack = ?"


class CareerKey(NamedTuple):
    profile: str
    game: str
    pack: str


class CareerChanges(Protocol):
    def progress(self, data: Json) -> Json: ...

    def witnesses(self) -> Iterable[tuple[CareerKey, Callable[[Json], Json]]]: ...


@dataclass(frozen=True)
class StoredRoom:
    record: RoomRecord
    pack: str
    save: Json


@dataclass(frozen=True)
class Listing:
    record: RoomRecord
    game: str
    pack: str
    options: Json
    length: int
    ranks: list[int] | None
    updated: float


class Store:
    def __init__(self, folder: Path) -> None:
        self._db = Database(folder)
        self._seal = self._db.seal
        self.file = self._db.file

    def close(self) -> None:
        self._db.close()

    async def synced(self) -> None:
        """A transaction outlives the process at once, but a power cut only after this."""
        await self._db.synced()

    def owner_secret(self) -> str:
        """Made once, so that the start-up link still works after a restart."""
        with self._db.transaction() as db:
            db.execute("INSERT OR IGNORE INTO secrets VALUES ('owner', ?)", (secrets.token_urlsafe(16),))
            return str(db.execute("SELECT value FROM secrets WHERE name = 'owner'").fetchone()[0])

    def add_pack(self, pack: Pack) -> None:
        if not self._db.read("SELECT 1 FROM packs WHERE digest = ?", pack.digest):
            with self._db.transaction() as db:
                db.execute(
                    "INSERT OR IGNORE INTO packs VALUES (?, ?)", (pack.digest, to_json(pack.to_json()))
                )

    def pack(self, digest: str) -> Json:
        rows = self._db.read("SELECT CAST(data AS BLOB) FROM packs WHERE digest = ?", digest)
        data = _json(rows[0][0]) if rows else None
        if rows and digest_of(data) != digest:
            raise DamagedSave("the tables that this match began with have been edited or damaged")
        return data

    def career(self, key: CareerKey) -> tuple[Json, str | None]:
        """Its data, or None if it has not begun; and the room of its match, while one is under way."""
        rows = self._db.read(_CAREER, *key)
        return (self._career(rows[0][0]), rows[0][1]) if rows else (None, None)

    def set_career(self, key: CareerKey, data: Json) -> None:
        with self._db.transaction() as db:
            _set_career(db, key, data, None)

    def add_room(
        self, record: RoomRecord, match: Match, career: tuple[CareerKey, Json] | None = None
    ) -> None:
        self.add_pack(match.pack)
        with self._db.transaction() as db:
            db.execute(
                "INSERT INTO rooms VALUES (?, ?, ?, ?, '', 0, '', 0, '')",
                (record.code, match.game.name, match.pack.digest, to_json(match.options)),
            )
            self._write(db, record, match, match.pack.digest)
            db.execute("INSERT INTO openings VALUES (?, ?)", (record.code, to_json(match.view(None))))
            _list(db, record)
            if career is not None:
                _set_career(db, *career, record.code)

    def replace_match(self, record: RoomRecord, match: Match) -> None:
        """In a room that has not started."""
        self.add_pack(match.pack)
        code, pack = record.code, match.pack.digest
        with self._db.transaction() as db:
            db.execute(
                "UPDATE rooms SET pack = ?, options = ? WHERE code = ?", (pack, to_json(match.options), code)
            )
            db.execute("UPDATE openings SET view = ? WHERE room = ?", (to_json(match.view(None)), code))
            self._write(db, record, match, pack)

    def update_room(
        self, record: RoomRecord, match: Match, pack: str, steps: Sequence[str], careers: CareerChanges
    ) -> None:
        """`steps` are JSON text. Careers move on in the same transaction."""
        code = record.code
        with self._db.transaction() as db:
            if match.result is not None:
                found = db.execute(
                    "SELECT profile, game, pack, CAST(data AS BLOB) FROM careers WHERE room = ?", (code,)
                )
                for *key, data in found.fetchall():
                    _set_career(db, CareerKey(*key), careers.progress(self._career(data)), None)
            self._write(db, record, match, pack)
            if steps:
                text = steps[0] if len(steps) == 1 else f"[{','.join(steps)}]"
                sealed = self._seal.close_text(text, f"step {code} {record.number}")
                db.execute("INSERT INTO steps VALUES (?, ?, ?)", (code, record.number, sealed))
                for witness, change in careers.witnesses():
                    _change_career(db, witness, change)
            if not steps or match.game.tick_rate:
                _list(db, record)

    def remove_room(self, code: str) -> None:
        with self._db.transaction() as db:
            db.execute("DELETE FROM rooms WHERE code = ?", (code,))

    def updated(self, code: str) -> float | None:
        """When a room was last stored, or None if there is no such room."""
        rows = self._db.read("SELECT CAST(updated AS REAL) FROM rooms WHERE code = ?", code)
        return float(rows[0][0]) if rows else None

    def room(self, code: str) -> StoredRoom | None:
        """Raises `DamagedSave`, also for an earlier save that has been put in place of the latest."""
        if self.updated(code) is None:
            return None
        save, backup = self._copies(code)
        if save is None or (backup is not None and backup.record.number > save.record.number):
            choice = "go back to the last good one, or clear it" if backup else "it can only be cleared"
            raise DamagedSave(f"this save has been edited or damaged; {choice}")
        return save

    def last_good(self, code: str) -> StoredRoom | None:
        copies = [copy for copy in self._copies(code) if copy is not None]
        return max(copies, key=lambda copy: copy.record.number, default=None)

    def recover(self, stored: StoredRoom, match: Match) -> None:
        with self._db.transaction() as db:
            self._write(db, stored.record, match, stored.pack)

    def history(self, code: str) -> tuple[Json, list[Step]]:
        """A spectator's first view, and every step since."""
        views = [_json(view) for (view,) in self._db.read("SELECT view FROM openings WHERE room = ?", code)]
        rows = self._db.read(
            "SELECT number, CAST(data AS BLOB) FROM steps WHERE room = ? ORDER BY number", code
        )
        steps = [self._seal.open(data, f"step {code} {number}") for number, data in rows]
        if not views or None in (*views, *steps):
            raise BadFile("the stored moves of this match have been edited or damaged, so it has no replay")
        # A real-time match stores several steps in a row.
        each = (step for row in steps for step in (row if isinstance(row, list) else [row]))
        return views[0], [parse(Step, step, "step") for step in each]

    def listings(self, profile: str) -> list[Listing]:
        rows = self._db.read(
            "SELECT code, record, game, pack, options, length, ranks, updated FROM rooms"
            " JOIN listings ON room = code WHERE profile = ? ORDER BY updated DESC LIMIT 200",
            profile,
        )
        return [
            Listing(record, game, pack, _json(options) or {}, length, _json(ranks), updated)
            for code, text, game, pack, options, length, ranks, updated in rows
            if (record := self._listed_record(code, text))
        ]

    def _listed_record(self, code: str, text: str) -> RoomRecord | None:
        """The plain copy, which saves opening every seal, unless it is damaged."""
        try:
            return parse(RoomRecord, _json(text), "room")
        except BadFile:
            stored = self.last_good(code)
            return stored.record if stored else None

    def lists(self, profile: str, code: str) -> bool:
        return bool(self._db.read("SELECT 1 FROM listings WHERE profile = ? AND room = ?", profile, code))

    def unlist(self, profile: str, code: str) -> bool:
        """Takes a room off a profile's list. True if that deleted it, because no one else lists it."""
        with self._db.transaction() as db:
            if not db.execute(
                "DELETE FROM listings WHERE profile = ? AND room = ?", (profile, code)
            ).rowcount:
                return False
            orphan = (
                "DELETE FROM rooms WHERE code = ? AND NOT EXISTS (SELECT 1 FROM listings WHERE room = code)"
            )
            return db.execute(orphan, (code,)).rowcount > 0

    def _copies(self, code: str) -> tuple[StoredRoom | None, StoredRoom | None]:
        """The save and its backup, each None unless it is as the server wrote it."""
        ((save, backup),) = self._db.read(
            "SELECT CAST(rooms.save AS BLOB), CAST(backups.save AS BLOB) FROM rooms"
            " LEFT JOIN backups ON room = code WHERE code = ?",
            code,
        )
        first, second = self._seal.open(save, f"save {code}"), self._seal.open(backup, f"backup {code}")
        return first and parse(StoredRoom, first, "room"), second and parse(StoredRoom, second, "room")

    def _career(self, text: bytes) -> Json:
        if (data := _json(text)) is None:
            raise BadFile(f"these records are damaged; put back a copy of {self.file.name}, or clear them")
        return data

    def _write(self, db: sqlite3.Connection, record: RoomRecord, match: Match, pack: str) -> None:
        ranks = None if match.result is None else match.result.ranks
        db.execute(
            "UPDATE rooms SET record = ?, length = ?, ranks = ?, updated = ? WHERE code = ?",
            (to_json(record), match.length, to_json(ranks), time.time(), record.code),
        )
        write_save(db, self._seal, record.code, StoredRoom(record, pack, match.save(pack=False)))


def _set_career(db: sqlite3.Connection, key: CareerKey, data: Json, room: str | None) -> None:
    db.execute("INSERT OR REPLACE INTO careers VALUES (?, ?, ?, ?, ?)", (*key, to_json(data), room))


def _change_career(db: sqlite3.Connection, key: CareerKey, change: Callable[[Json], Json]) -> None:
    """One that is damaged is left as it is."""
    row = db.execute(_CAREER, key).fetchone()
    data, room = (_json(row[0]), row[1]) if row else (None, None)
    if (data is not None or row is None) and (changed := change(data)) != data:
        _set_career(db, key, changed, room)


def _list(db: sqlite3.Connection, record: RoomRecord) -> None:
    """Until the start, a room is listed only by those who are still in it."""
    if not record.started:
        db.execute("DELETE FROM listings WHERE room = ?", (record.code,))
    listed = [(member.profile, record.code) for member in record.members if member.profile]
    db.executemany("INSERT OR IGNORE INTO listings VALUES (?, ?)", listed)


def _json(text: str | bytes) -> Json:
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        return None
