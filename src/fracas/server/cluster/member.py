"""A process's life among the others: joining them, showing that it is alive, and handing its rooms over."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from starlette.types import ASGIApp, Receive, Scope, Send

from fracas.server.api.owner import Owner
from fracas.server.api.sockets import Sockets
from fracas.server.cluster import tunnel, visits
from fracas.server.cluster.dispatch import Dispatch
from fracas.server.cluster.gateway import Gateway
from fracas.server.cluster.leases import Leases
from fracas.server.cluster.mesh import Mesh
from fracas.server.cluster.roster import Roster
from fracas.server.cluster.shared_packs import SharedPacks
from fracas.server.errors import StorageError
from fracas.server.process import Process
from fracas.server.rooms.lobby import Lobby
from fracas.server.storage.postgres import Address, Postgres
from fracas.server.storage.store import Store
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.wire.responses import HealthReport

_BEAT_SECONDS = 1
# For the last updates and replies to leave.
_PARTING_SECONDS = 0.2

log = logging.getLogger("fracas")


class Member(Process):
    def __init__(self, address: Address, data: Path) -> None:
        self._id, self._db = secrets.token_hex(6), Postgres(address, data)
        self._leases, self._mesh = Leases(self._db, self._id), Mesh(self._db, self._id)
        self._tasks: list[asyncio.Task[None]] = []
        self.store, self.prefix = Store(self._db, self._leases), f"{self._id}."

    def attach(
        self, lobby: Lobby, sockets: Sockets, open_packs: OpenPacks, health: Callable[[], HealthReport]
    ) -> None:
        self._lobby, self._sockets, self._open_packs = lobby, sockets, open_packs
        self.neighbours = self._roster = Roster(self._db, self._id, sockets.open_rooms, health)
        self._packs = SharedPacks(self.store, open_packs, self._roster, self._id)
        self.sockets = Gateway(sockets, self._mesh, self._roster, self._packs.studio_with_packs)
        self._leases.on_lost = self._on_lost
        self._mesh.services[visits.SERVICE] = partial(visits.host, sockets)

    def around(self, app: ASGIApp, owner: Owner) -> ASGIApp:
        async def here(scope: Scope, receive: Receive, send: Send) -> None:
            """This process may have become the Studio's since its last beat."""
            if scope["path"].startswith("/api/studio/"):
                await self._packs.sync()
            await app(scope, receive, send)

        self._mesh.services[tunnel.SERVICE] = partial(tunnel.serve, here)
        return Dispatch(here, self._mesh, self._roster, self._leases, owner, self._packs.studio)

    async def start(self) -> None:
        self._tasks = [asyncio.create_task(self._mesh.run())]
        await self._mesh.listening.wait()
        self._roster.report(self._open_packs.has_list())
        self._tasks += [asyncio.create_task(_every_beat(step)) for step in (self._beat, self._packs.sync)]

    async def stop(self) -> None:
        """Nothing is acknowledged after the rooms have been stored, so the next owner has every move."""
        self._mesh.services.clear()
        self._sockets.stop_hearing()
        for task in self._tasks[1:]:
            task.cancel()
        for code, room in self._lobby.in_memory().items():
            if open_room := self._sockets.open_rooms.get(code):
                open_room.driver.finish()
            room.store_at_exit()
            room.deleted = True
        with suppress(StorageError):
            self._roster.leave()
        await asyncio.sleep(_PARTING_SECONDS)
        self._sockets.hang_up_all()
        self._mesh.keep_only(())
        await asyncio.sleep(_PARTING_SECONDS)
        self._tasks[0].cancel()

    async def _beat(self) -> None:
        self._roster.report(self._open_packs.has_list())
        self._leases.review(self._lobby.in_memory().keys())
        self._mesh.keep_only(self._roster.alive({pipe.peer for pipe in self._mesh.pipes.values()}))

    def _on_lost(self, code: str) -> None:
        """It may be called in the middle of a move. Those in the room join it again, wherever it now is."""
        room = self._lobby.in_memory().get(code)
        if room is None or room.deleted:
            return
        self._lobby.discard(room)
        with suppress(StorageError):
            if self.store.updated(code) is None:
                room.mark_deleted()
                return
        room.deleted = True
        open_room = self._sockets.open_rooms.get(code)
        for sid in list(open_room.audience.visitors) if open_room else ():
            self._sockets.outbox.hang_up(sid)
            asyncio.get_running_loop().call_soon(self._sockets.disconnect, sid)


async def _every_beat(step: Callable[[], Awaitable[None]]) -> None:
    failing = False
    while True:
        try:
            await step()
            failing = False
        except StorageError as error:
            if not failing:
                log.warning("%s", error)
            failing = True
        except Exception:
            log.exception("a process's upkeep failed")
        await asyncio.sleep(_BEAT_SECONDS)
