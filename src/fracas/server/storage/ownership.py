"""Which process may run a room, and write to it."""

from contextlib import AbstractContextManager

from fracas.server.storage.database import Database, Transaction


class Ownership:
    """A lone process owns every room. One of many has `Leases` in place of this."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def other_owner(self, code: str) -> str | None:
        """The process that is running the room, unless that is this one."""
        return None

    def claim(self, code: str) -> None:
        """Before a room is read to be run. Raises `Elsewhere`."""

    def writing(self, code: str, new: bool = False) -> AbstractContextManager[Transaction]:
        """A transaction that is refused unless this process owns the room, or adds it in the transaction."""
        return self._db.transaction()
