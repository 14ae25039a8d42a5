"""The processes that are running. Each says every second that it is alive, and how it stands."""

import json
from collections.abc import Callable, Collection

from fracas.kernel.records import parse
from fracas.server.api.neighbours import Neighbours
from fracas.server.errors import StorageError
from fracas.server.json_text import to_json
from fracas.server.rooms.open_rooms import MOST_LISTED, OpenRooms
from fracas.server.storage.postgres import ALIVE, NOW, Postgres
from fracas.server.wire.responses import HealthReport, PublicRoom

_REPORT = f"""
    INSERT INTO processes VALUES (?, {NOW}, {NOW}, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
    seen = excluded.seen, space = excluded.space, has_studio = excluded.has_studio, health = excluded.health,
    public_rooms = excluded.public_rooms
"""
_FORGOTTEN_SECONDS = 600


class Roster(Neighbours):
    def __init__(
        self, db: Postgres, process: str, open_rooms: OpenRooms, health: Callable[[], HealthReport]
    ) -> None:
        super().__init__(open_rooms, health)
        self._db = db
        self._process = process
        with db.transaction() as change:
            change.execute(f"DELETE FROM processes WHERE seen < {NOW} - {_FORGOTTEN_SECONDS}")

    def report(self, has_studio: bool) -> None:
        """`has_studio` says whether the Studio has kept packs in this process's data folder."""
        health, rooms = self.health(), self.open_rooms.public_rooms()
        with self._db.transaction() as db:
            # It isn't worth waiting for the disk.
            db.execute("SET LOCAL synchronous_commit = off")
            space = health.capacity - health.load
            db.execute(_REPORT, (self._process, space, int(has_studio), to_json(health), to_json(rooms)))

    def leave(self) -> None:
        """Its rooms can be claimed at once."""
        with self._db.transaction() as db:
            db.execute("DELETE FROM leases WHERE process = ?", (self._process,))
            db.execute("DELETE FROM processes WHERE id = ?", (self._process,))

    def alive(self, processes: Collection[str]) -> set[str]:
        query = f"SELECT id FROM processes WHERE id = ANY(?) AND {ALIVE}"
        return {each for (each,) in self._db.read(query, list(processes))} if processes else set()

    def others(self) -> list[str]:
        """Those with the most space for rooms come first."""
        return [each for each, _ in self._of_others("space", "ORDER BY space DESC")]

    def roomiest(self, but: Collection[str]) -> str | None:
        found = self._of_others("space", "AND space > 0 ORDER BY space DESC")
        return next((each for each, _ in found if each not in but), None)

    def studio(self) -> tuple[str, bool]:
        """The process that serves the Studio, and whether its data folder has any of the Studio's packs."""
        alive = f"SELECT id, has_studio FROM processes WHERE {ALIVE}"
        for process, has_studio in self._db.read(f"{alive} ORDER BY has_studio DESC, started, id LIMIT 1"):
            return process, bool(has_studio)
        raise StorageError("this server process is starting or stopping; try again")

    def public_rooms(self) -> list[PublicRoom]:
        listed = (room for _, text in self._of_others("public_rooms") for room in json.loads(text))
        rooms = {
            each.room: each
            for each in (*parse(list[PublicRoom], [*listed], "rooms"), *super().public_rooms())
        }
        return sorted(rooms.values(), key=lambda each: (each.started, each.room))[:MOST_LISTED]

    def reports(self) -> dict[str, HealthReport]:
        others = {
            each: parse(HealthReport, json.loads(text), "health") for each, text in self._of_others("health")
        }
        return others | {self._process: self.health()}

    def _of_others(self, column: str, more: str = "") -> list[tuple[str, str]]:
        return self._db.read(
            f"SELECT id, {column} FROM processes WHERE id != ? AND {ALIVE} {more}", self._process
        )
