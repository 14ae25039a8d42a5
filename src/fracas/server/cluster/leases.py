"""Which process owns each room, as PostgreSQL decides it.

A lease is good while its process is alive. Every write to a room swaps the lease's token for a new one in the
same transaction, and fails if the token isn't the one that the writer last saw. That refuses a former owner.
It also refuses an owner whose last commit went through although its link broke before it could hear so.
"""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from fracas.server.errors import Elsewhere, StorageError
from fracas.server.storage.database import Transaction
from fracas.server.storage.ownership import Ownership
from fracas.server.storage.postgres import ALIVE, Postgres, Unmet, required

_HELD = f"EXISTS (SELECT 1 FROM processes WHERE id = leases.process AND {ALIVE})"
_CLAIM = f"""
    INSERT INTO leases SELECT code, ?, ? FROM rooms WHERE code = ?
    ON CONFLICT (room) DO UPDATE SET process = excluded.process, token = excluded.token
    WHERE leases.process = excluded.process OR NOT {_HELD}
"""
_SWAP = required("UPDATE leases SET token = ? WHERE room = ? AND token = ?")
_MOVED = "this room has moved to another server process; join it again"


class Leases(Ownership):
    """`on_lost` is given the code of a room that turns out to be no longer this process's."""

    def __init__(self, db: Postgres, process: str) -> None:
        super().__init__(db)
        self.on_lost: Callable[[str], None] = lambda code: None
        self._process = process
        self._tokens: dict[str, int] = {}

    def other_owner(self, code: str) -> str | None:
        found = self._db.read(f"SELECT process FROM leases WHERE room = ? AND {_HELD}", code)
        return next((process for (process,) in found if process != self._process), None)

    def claim(self, code: str) -> None:
        token = _new_token()
        if self._db.read(f"{_CLAIM} RETURNING 1", self._process, token, code):
            self._tokens[code] = token
        elif process := self.other_owner(code):
            raise Elsewhere(process, code)

    @contextmanager
    def writing(self, code: str, new: bool = False) -> Iterator[Transaction]:
        token = _new_token()
        try:
            with self._db.transaction() as db:
                if not new:
                    db.execute(_SWAP, (token, code, self._tokens.get(code)))
                yield db
                if new:
                    db.execute(_CLAIM, (self._process, token, code))
        except Unmet:
            self._lose(code)
            raise StorageError(_MOVED) from None
        self._tokens[code] = token

    def review(self, wanted: Collection[str]) -> None:
        """Gives up all but the `wanted` rooms, and finds out which of those have been taken or deleted."""
        held = {code for (code,) in self._db.read("SELECT room FROM leases WHERE process = ?", self._process)}
        if spare := [code for code in held if code not in wanted]:
            self._db.read(
                "DELETE FROM leases WHERE process = ? AND room = ANY(?) RETURNING 1", self._process, spare
            )
        self._tokens = {code: token for code, token in self._tokens.items() if code in wanted}
        for code in set(wanted) - held:
            self._lose(code)

    def _lose(self, code: str) -> None:
        self._tokens.pop(code, None)
        self.on_lost(code)


def _new_token() -> int:
    return secrets.randbits(63)
