"""What the server keeps: packs, rooms and careers. Each method is one transaction."""

import asyncio
import json
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from fracas.kernel.errors import BadFile
from fracas.kernel.match import Match
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.server.errors import DamagedSave
from fracas.server.json_text import to_json
from fracas.server.storage.database import Database, Transaction
from fracas.server.storage.history import History
from fracas.server.storage.migrations import write_save
from fracas.server.storage.ownership import Ownership
from fracas.server.storage.pack_text import pack_text
from fracas.server.storage.profiles import Profiles
from fracas.server.storage.room_record import RoomRecord
from fracas.server.storage.secrets import new_secret

FINISHED_A_PAGE = 200

_CAREER = "SELECT CAST(data AS BLOB), room FROM careers WHERE profile = ? AND game = ? AND pack = ?"
_LISTED = "FROM rooms JOIN listings ON room = code WHERE profile = ?"
# SQLite has one writer, and needs no lock on a row.
_LOCKED = "/* FOR UPDATE */"
# A record that is damaged is still listed.
_TEMPORARY = """record LIKE '%"temporary":true%'"""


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
    def __init__(self, db: Database, ownership: Ownership | None = None) -> None:
        self._db = db
        self.ownership = ownership or Ownership(db)
        self._cipher = self._db.cipher
        self.history = History(self._db)
        self.profiles = Profiles(self._db)
        self.even_if_full = self._db.even_if_full
        self._has_deleted = True

    def close(self) -> None:
        self._db.close()

    async def synced(self) -> None:
        """A transaction outlives the process at once, but a power cut only after this."""
        await self._db.synced()

    async def tidy(self) -> None:
        """Compresses steps, drops the packs that no match uses, and gives the space back."""
        # The end of a real-time match is stored with no reply to wait for it.
        await self.synced()
        if deleted := self._has_deleted:
            self.even_if_full(self._drop_unused_packs)
        for _ in self._db.shrink(thoroughly=deleted):
            await asyncio.sleep(0)
        for code in self.history.due():
            await self.history.compress(code)
        self._db.refill_reserve()

    def _drop_unused_packs(self) -> None:
        unused = (
            "FROM packs WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE pack = digest)"
            " AND digest NOT IN (SELECT pack FROM offers)"
        )
        if self._db.read(f"SELECT 1 {unused} LIMIT 1"):
            with self._db.transaction() as db:
                db.execute(f"DELETE {unused}")
        self._has_deleted = False

    def secret(self, name: str) -> str:
        """It is made when it is first asked for."""
        if found := self._db.read("SELECT value FROM secrets WHERE name = ?", name):
            return str(found[0][0])
        with self._db.transaction() as db:
            db.execute("INSERT INTO secrets VALUES (?, ?) ON CONFLICT DO NOTHING", (name, new_secret()))
        return self.secret(name)

    def offers(self) -> list[str]:
        """The digests of the packs that the Studio shares with other processes."""
        return [digest for (digest,) in self._db.read("SELECT pack FROM offers ORDER BY pack")]

    def set_offers(self, packs: Iterable[Pack]) -> None:
        self._has_deleted = True
        with self._db.transaction() as db:
            db.execute("DELETE FROM offers")
            for pack in packs:
                _add_pack(db, pack)
                db.execute("INSERT INTO offers VALUES (?)", (pack.digest,))

    def pack_bytes(self, digest: str) -> bytes | None:
        """Its JSON, unchecked."""
        rows = self._db.read("SELECT CAST(data AS BLOB) FROM packs WHERE digest = ?", digest)
        return rows[0][0] if rows else None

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
        with self.ownership.writing(record.code, new=True) as db:
            _add_pack(db, match.pack)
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
        code, pack = record.code, match.pack.digest
        self._has_deleted = True
        with self.ownership.writing(code) as db:
            _add_pack(db, match.pack)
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
        with self.ownership.writing(code) as db:
            if match.result is not None:
                found = db.execute(
                    f"SELECT profile, game, pack, CAST(data AS BLOB) FROM careers WHERE room = ? {_LOCKED}",
                    (code,),
                )
                for *key, data in found.fetchall():
                    _set_career(db, CareerKey(*key), careers.progress(self._career(data)), None)
            self._write(db, record, match, pack)
            if steps:
                self.history.add(db, code, record.number, steps, last=match.result is not None)
                for witness, change in careers.witnesses():
                    _change_career(db, witness, change)
            if not steps or match.game.tick_rate:
                _list(db, record)

    def remove_room(self, code: str) -> None:
        self._has_deleted = True
        with self.ownership.writing(code) as db:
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
        with self.ownership.writing(stored.record.code) as db:
            self._write(db, stored.record, match, stored.pack)

    def listed_codes(self, profile: str, skip: int) -> list[str]:
        """A page of its finished matches, and with the first page all the others. The newest come first."""
        listed = f"SELECT code, updated {_LISTED} AND NOT {_TEMPORARY} AND ranks"
        finished = f"{listed} != 'null' ORDER BY updated DESC, code LIMIT ? OFFSET ?"
        rows = self._db.read(finished, profile, FINISHED_A_PAGE, skip)
        rows += [] if skip else self._db.read(f"{listed} = 'null'", profile)
        return [code for code, _ in sorted(rows, key=lambda row: -row[1])]

    def temporary_codes(self, profile: str) -> list[str]:
        return [code for (code,) in self._db.read(f"SELECT code {_LISTED} AND {_TEMPORARY}", profile)]

    def lists_pack(self, profile: str, digest: str) -> bool:
        return bool(self._db.read(f"SELECT 1 {_LISTED} AND pack = ? LIMIT 1", profile, digest))

    def listing(self, code: str) -> Listing | None:
        columns = "record, game, pack, options, length, ranks, updated"
        for text, game, pack, options, length, ranks, updated in self._db.read(
            f"SELECT {columns} FROM rooms WHERE code = ?", code
        ):
            if record := self._listed_record(code, text):
                return Listing(record, game, pack, _json(options) or {}, length, _json(ranks), updated)
        return None

    def _listed_record(self, code: str, text: str) -> RoomRecord | None:
        """The plain copy, which saves decrypting every save, unless it is damaged."""
        try:
            return parse(RoomRecord, _json(text), "room")
        except BadFile:
            stored = self.last_good(code)
            return stored.record if stored else None

    def lists(self, profile: str, code: str) -> bool:
        return bool(self._db.read("SELECT 1 FROM listings WHERE profile = ? AND room = ?", profile, code))

    def unlist(self, profile: str, code: str) -> bool:
        """Takes a room off a profile's list. True if that deleted it, because no one else lists it."""
        self._has_deleted = True
        return self.even_if_full(lambda: self._unlist(profile, code))

    def _unlist(self, profile: str, code: str) -> bool:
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
        first, second = (
            self._cipher.decrypt(save, f"save {code}"),
            self._cipher.decrypt(backup, f"backup {code}"),
        )
        return first and parse(StoredRoom, first, "room"), second and parse(StoredRoom, second, "room")

    def _career(self, text: bytes) -> Json:
        if (data := _json(text)) is None:
            raise BadFile(f"these records are damaged; put back a copy of {self._db.name}, or clear them")
        return data

    def _write(self, db: Transaction, record: RoomRecord, match: Match, pack: str) -> None:
        ranks = None if match.result is None else match.result.ranks
        db.execute(
            "UPDATE rooms SET record = ?, length = ?, ranks = ?, updated = ? WHERE code = ?",
            (to_json(record), match.length, to_json(ranks), time.time(), record.code),
        )
        write_save(db, self._cipher, record.code, StoredRoom(record, pack, match.save(pack=False)))


def _add_pack(db: Transaction, pack: Pack) -> None:
    if not db.execute("SELECT 1 FROM packs WHERE digest = ? /* FOR KEY SHARE */", (pack.digest,)).fetchall():
        db.execute(
            "INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING", (pack.digest, pack.derive(pack_text))
        )


def _set_career(db: Transaction, key: CareerKey, data: Json, room: str | None) -> None:
    db.execute(
        "INSERT INTO careers VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (profile, game, pack) DO UPDATE SET data = excluded.data, room = excluded.room",
        (*key, to_json(data), room),
    )


def _change_career(db: Transaction, key: CareerKey, change: Callable[[Json], Json]) -> None:
    """One that is damaged is left as it is."""
    row = next(iter(db.execute(f"{_CAREER} {_LOCKED}", key).fetchall()), None)
    data, room = (_json(row[0]), row[1]) if row else (None, None)
    if (data is not None or row is None) and (changed := change(data)) != data:
        _set_career(db, key, changed, room)


def _list(db: Transaction, record: RoomRecord) -> None:
    """Until the start, a room is listed only by those who are still in it."""
    if not record.started:
        db.execute("DELETE FROM listings WHERE room = ?", (record.code,))
    if listed := [value for each in record.members if each.profile for value in (each.profile, record.code)]:
        rows = ", ".join(["(?, ?)"] * (len(listed) // 2))
        db.execute(f"INSERT INTO listings VALUES {rows} ON CONFLICT DO NOTHING", listed)


def _json(text: str | bytes) -> Json:
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        return None
