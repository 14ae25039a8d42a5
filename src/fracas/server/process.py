"""A server process that is alone with its SQLite file. `cluster.member` has the kind that is one of many."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from starlette.types import ASGIApp

from fracas.kernel.records import Json
from fracas.server.api.neighbours import Neighbours
from fracas.server.api.owner import Owner
from fracas.server.api.sockets import Sockets
from fracas.server.rooms.lobby import Lobby
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.wire.responses import HealthReport


class SocketHandlers(Protocol):
    def connect(self, sid: str, auth: object) -> None: ...

    async def receive(self, sid: str, ack: int | None, event: str, data: Json) -> None: ...

    def disconnect(self, sid: str) -> None: ...


class Process:
    """The ids of its sockets' sessions begin with `prefix`. `attach` sets `sockets` and `neighbours`."""

    prefix = ""
    sockets: SocketHandlers
    neighbours: Neighbours

    def __init__(self, data: Path) -> None:
        self.store = Store(SqliteFile(data))

    def attach(
        self, lobby: Lobby, sockets: Sockets, open_packs: OpenPacks, health: Callable[[], HealthReport]
    ) -> None:
        self.sockets, self.neighbours = sockets, Neighbours(sockets.open_rooms, health)
        open_packs.recall()

    def around(self, app: ASGIApp, owner: Owner) -> ASGIApp:
        return app

    async def start(self) -> None:
        """Before the first request."""

    async def stop(self) -> None:
        """Before its connections are closed."""

    def close(self) -> None:
        self.store.close()
