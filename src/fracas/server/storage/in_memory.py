"""An exported game's database. It is in memory, and the browser keeps an image of it in pieces."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeAlias

from fracas.kernel.errors import BadFile
from fracas.kernel.records import Json
from fracas.server.errors import StorageError
from fracas.server.storage.cipher import Cipher
from fracas.server.storage.database import Database, failing
from fracas.server.storage.migrations import migrate, version_in

PIECE_BYTES = 32_768

# Is given the pieces that have changed, by number, and how many there are now. Says whether it kept them.
Keeper: TypeAlias = Callable[[dict[int, bytes], int], Awaitable[bool]]

_MERGED = ("packs", "rooms", "openings", "steps", "step_blocks", "backups", "listings")
_OLDER = "SELECT code FROM rooms JOIN file.rooms AS other USING (code) WHERE other.updated > rooms.updated"


class InMemory(Database):
    """If the browser refuses the pieces, play goes on, and they are offered again with the next change."""

    name = "your saves"

    def __init__(self, image: bytes, keep: Keeper) -> None:
        self._db = _opened(image)
        self.cipher = Cipher()
        self._keep = keep
        self._kept = _pieces(image)
        self._changed = False
        self._keeping: asyncio.Task[None] | None = None

    def read(self, query: str, *values: object) -> list[Json]:
        with failing("can't read the server's data", "load a file of saves"):
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with failing("nothing was stored", "load a file of saves"), self._db:
            self._db.execute("BEGIN")
            yield self._db
        self._changed = True
        if self._keeping is None or self._keeping.done():
            self._keeping = asyncio.ensure_future(self._keep_changes())

    async def synced(self) -> None:
        if self._keeping is not None:
            await asyncio.shield(self._keeping)

    def shrink(self, thoroughly: bool) -> Iterator[None]:
        if thoroughly and self.read("PRAGMA freelist_count")[0][0]:
            self._db.execute("VACUUM")
            with self.transaction():
                pass
        yield

    def image(self) -> bytes:
        return self._db.serialize()

    def merge(self, image: bytes, pack: tuple[str, str]) -> None:
        """Of two copies of a match, the later is kept. The image's careers replace those here.

        `pack` is the game and the name of the pack that it must have been played with.
        """
        try:
            with closing(_opened(image, new=False)) as other:
                played = "SELECT game, json_extract(data, '$.name') FROM rooms JOIN packs ON pack = digest"
                if other.execute("SELECT game, pack FROM careers EXCEPT SELECT ?, ?", pack).fetchone() or (
                    other.execute(f"{played} EXCEPT SELECT ?, ?", pack).fetchone()
                ):
                    raise BadFile("these are the saves of another game")
                upgraded = other.serialize()
        except sqlite3.Error:
            raise BadFile("this is not a file of saves, or it is damaged") from None
        self._db.execute("ATTACH ':memory:' AS file")
        try:
            self._db.deserialize(upgraded, name="file")
            with self.transaction() as db:
                db.execute(f"DELETE FROM rooms WHERE code IN ({_OLDER})")
                for table in _MERGED:
                    db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM file.{table}")
                db.execute("INSERT OR REPLACE INTO careers SELECT * FROM file.careers")
        finally:
            self._db.execute("DETACH file")

    async def _keep_changes(self) -> None:
        while self._changed:
            self._changed, pieces = False, _pieces(self.image())
            changed = {at: piece for at, piece in pieces.items() if piece != self._kept.get(at)}
            if await self._keep(changed, len(pieces)):
                self._kept = pieces


def _opened(image: bytes, new: bool = True) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    if image or not new:
        db.deserialize(image or b"empty")
        db.execute("SELECT count(*) FROM rooms")
    try:
        found = version_in(db, "")
    except StorageError:
        raise BadFile("these saves are from a newer version of the game; load them there") from None
    db.execute("PRAGMA foreign_keys=ON")
    migrate(db, found, _cipher_for)
    return db


def _cipher_for(fingerprint: str | None) -> Cipher:
    if fingerprint not in (None, Cipher.fingerprint):
        raise BadFile("this is not a file of saves, or it is damaged")
    return Cipher()


def _pieces(image: bytes) -> dict[int, bytes]:
    return {at // PIECE_BYTES: image[at : at + PIECE_BYTES] for at in range(0, len(image), PIECE_BYTES)}
