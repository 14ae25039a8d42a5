"""Each match's steps. They are stored as they are played, and soon afterwards compressed in blocks.

Compressed one at a time, they would shrink to a third, and hold up the move. In blocks they shrink to a
fifteenth or less.
"""

import asyncio
import bz2
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass

from fracas.kernel.errors import BadFile
from fracas.kernel.records import Json
from fracas.server.storage.database import Database, Transaction

# What bzip2 takes in at once.
BLOCK_BYTES = 900_000
_IDLE_SECONDS = 600
_MOST_ROWS = 500
_DAMAGED = "the stored moves of this match have been edited or damaged, so it has no replay and no log"


@dataclass(frozen=True)
class Run:
    """Some steps in a row. `content` is their JSON with commas between, unless it is `compressed`."""

    content: bytes
    compressed: bool = False

    def text(self) -> bytes:
        return bz2.decompress(self.content) if self.compressed else self.content

    def steps(self) -> list[Json]:
        return list(json.loads(b"[%b]" % self.text()))


@dataclass
class _Loose:
    """A room's steps that are in no block yet."""

    size: int = 0
    due: float = 0


class _Overtaken(Exception):
    """The match has been deleted, or another process has compressed it."""


class History:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._loose = {code: _Loose() for (code,) in db.read("SELECT DISTINCT room FROM steps")}

    def add(self, db: Transaction, code: str, number: int, steps: Sequence[str], last: bool) -> None:
        """Within a transaction. `steps` are JSON text."""
        text = (steps[0] if len(steps) == 1 else f"[{','.join(steps)}]").encode()
        encrypted = self._db.cipher.encrypt_bytes(text, f"step {code} {number}")
        db.execute("INSERT INTO steps VALUES (?, ?, ?)", (code, number, encrypted))
        loose = self._loose.setdefault(code, _Loose())
        loose.size += len(text)
        loose.due = 0 if last or loose.size >= BLOCK_BYTES else time.monotonic() + _IDLE_SECONDS

    def size(self, code: str) -> int:
        """About how many bytes of JSON its steps make."""
        ((size,),) = self._db.read(
            "SELECT (SELECT coalesce(sum(size), 0) FROM step_blocks WHERE room = ?)"
            " + (SELECT coalesce(sum(length(data)), 0) FROM steps WHERE room = ?)",
            code,
            code,
        )
        return int(size)

    async def read(self, code: str) -> tuple[Json, list[Run]]:
        """A spectator's first view, and every step since. Raises `BadFile`.

        Any process may move steps into a block meanwhile, so loose ones count only if no block has followed.
        """
        blocks: list[Run] = []
        loose: list[Run] = []
        last_block = last_step = -1
        while True:
            page = self._page(code, last_step, False)
            if newer := self._page(code, last_block, True):
                blocks += [Run(content, True) for _, content in newer]
                last_block = last_step = newer[-1][0]
                loose = []
            elif page:
                loose += [Run(content) for _, content in page]
                last_step = page[-1][0]
            else:
                return self.opening(code), blocks + loose
            await asyncio.sleep(0)

    def opening(self, code: str) -> Json:
        try:
            ((view,),) = self._db.read("SELECT CAST(view AS BLOB) FROM openings WHERE room = ?", code)
            return json.loads(view)
        except ValueError:
            raise BadFile(_DAMAGED) from None

    def following(self, code: str, after: int) -> tuple[Run, int, int] | None:
        """A block's worth of steps that go past an update, with the first and last update that they cover."""
        if block := self._page(code, after, True, most_rows=1):
            ((last, content),) = block
            ((before,),) = self._db.read(
                "SELECT coalesce(max(number), 0) FROM step_blocks WHERE room = ? AND number < ?", code, last
            )
            return Run(content, True), before + 1, last
        rows = self._page(code, after, False)
        if self._page(code, after, True, most_rows=1):
            return self.following(code, after)
        return (Run(b",".join(content for _, content in rows)), after + 1, rows[-1][0]) if rows else None

    def due(self) -> list[str]:
        """The rooms whose steps are worth compressing now."""
        now = time.monotonic()
        return [code for code, loose in self._loose.items() if loose.due <= now]

    async def compress(self, code: str) -> None:
        """Raises `StorageError`. Steps that are damaged stay as they are."""
        loose = self._loose.pop(code)
        try:
            while page := self._page(code, -1, False):
                await self._make_block(code, page)
                if code in self._loose and self._loose[code].due:
                    return
        except (BadFile, _Overtaken):
            pass
        except BaseException:
            self._loose[code] = loose
            raise

    async def _make_block(self, code: str, page: list[tuple[int, bytes]]) -> None:
        text, last = b",".join(content for _, content in page), page[-1][0]
        block = self._db.cipher.encrypt_bytes(
            await asyncio.to_thread(bz2.compress, text), f"block {code} {last}"
        )
        with self._db.transaction() as db:
            taken = db.execute("DELETE FROM steps WHERE room = ? AND number <= ?", (code, last)).rowcount
            if taken != len(page):
                raise _Overtaken
            db.execute("INSERT INTO step_blocks VALUES (?, ?, ?, ?)", (code, last, len(text), block))

    def _page(
        self, code: str, after: int, compressed: bool, most_rows: int = _MOST_ROWS
    ) -> list[tuple[int, bytes]]:
        """The next rows, unsealed and by number, until they would fill a block."""
        table, place = ("step_blocks", "block") if compressed else ("steps", "step")
        following = f"FROM {table} WHERE room = ? AND number > ?"
        sizes = self._db.read(
            f"SELECT number, length(data) {following} ORDER BY number LIMIT ?", code, after, most_rows
        )
        last, total = after, 0
        for number, size in sizes:
            if total < BLOCK_BYTES:
                last, total = number, total + size
        page = []
        for number, encrypted in self._db.read(
            f"SELECT number, CAST(data AS BLOB) {following} AND number <= ? ORDER BY number",
            code,
            after,
            last,
        ):
            content = self._db.cipher.decrypt_bytes(encrypted, f"{place} {code} {number}")
            if content is None:
                raise BadFile(_DAMAGED)
            # A real-time match stores a list of steps in each row.
            listed = not compressed and content.startswith(b"[")
            page.append((number, content[1:-1] if listed else content))
        return page
