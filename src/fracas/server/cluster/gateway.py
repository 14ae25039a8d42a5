"""Takes each socket's events to its room, on this process or another."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial

from fracas.kernel.records import Json
from fracas.server.api.rate_limit import RateLimit
from fracas.server.api.sockets import COSTS, UNREADABLE, Sockets, refused
from fracas.server.cluster.dispatch import UNREACHABLE
from fracas.server.cluster.mesh import Broken, Mesh
from fracas.server.cluster.roster import Roster
from fracas.server.cluster.visits import Message, Visit
from fracas.server.errors import Elsewhere, ServerFull, StorageError

_ENTERING = ("create", "join", "rematch")
_MOST_HOPS = 8
_RETRY_SECONDS = 0.5


@dataclass
class _Client:
    auth: dict[str, object]
    visit: Visit | None = None
    # The `join` that would take it back to the room of its visit.
    seat: dict[str, str] | None = None
    # Whether its visit has broken, and the database is down.
    stranded: bool = False
    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)
    rate_limit: RateLimit = field(default_factory=RateLimit)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def start(self, work: Coroutine[None, None, None]) -> None:
        self.tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self.tasks.discard)

    def switch_to(self, visit: Visit | None) -> None:
        if self.visit and self.visit is not visit:
            self.visit.close()
        self.visit, self.stranded = visit, False


class Gateway:
    """It stands in for `Sockets`. `studio` gives the process that has the owner's own packs, if any has."""

    def __init__(
        self, sockets: Sockets, mesh: Mesh, roster: Roster, studio: Callable[[], str | None]
    ) -> None:
        self._sockets, self._mesh, self._roster, self._studio = sockets, mesh, roster, studio
        self._outbox = sockets.outbox
        self._clients: dict[str, _Client] = {}

    def connect(self, sid: str, auth: object) -> None:
        given = auth if isinstance(auth, dict) else {}
        self._clients[sid] = _Client({key: str(given.get(key) or "")[:200] for key in ("profile", "owner")})
        self._sockets.connect(sid, auth)

    def disconnect(self, sid: str) -> None:
        if client := self._clients.pop(sid, None):
            for task in client.tasks:
                task.cancel()
            client.switch_to(None)
        self._sockets.disconnect(sid)

    async def receive(self, sid: str, ack: int | None, event: str, data: Json) -> None:
        client = self._clients.get(sid)
        if client is None or event == "beat" or not (client.visit or client.tasks or event in _ENTERING):
            await self._sockets.receive(sid, ack, event, data)
        else:
            client.start(self._take(sid, client, (ack, event, data)))

    async def _take(self, sid: str, client: _Client, message: Message) -> None:
        try:
            await client.rate_limit.admit(COSTS.get(message[1], 1))
            async with client.in_order:
                await self._pass_on(sid, client, message)
        except RecursionError:
            await self._sockets.receive(sid, message[0], UNREADABLE, None)
        except Exception as error:
            self._reply(sid, message[0], refused(message[1], error))

    async def _pass_on(self, sid: str, client: _Client, message: Message) -> None:
        ack, event, data = message
        if event in _ENTERING:
            self._reply(sid, ack, await self._enter(sid, client, event, data))
        elif client.stranded:
            raise StorageError(UNREACHABLE)
        elif client.visit:
            client.seat = None if event == "leave" else client.seat
            client.visit.send(message)
        else:
            await self._sockets.receive(sid, ack, event, data)

    def _reply(self, sid: str, ack: int | None, reply: Json) -> None:
        self._outbox.reply(sid, self._outbox.reserve(sid), ack, reply)

    async def _enter(self, sid: str, client: _Client, event: str, data: Json) -> Json:
        """Follows the room from process to process. Raises `StorageError`."""
        here, full = self._mesh.process, set()
        process = client.visit.process if client.visit and event == "rematch" else here
        if event == "create" and self._sockets.is_owner(sid):
            process = self._studio() or here
        for _ in range(_MOST_HOPS):
            try:
                reply = await self._enter_at(process, sid, client, event, data)
            except Broken:
                process = here
            except Elsewhere as there:
                process = there.process
                if event == "rematch":
                    event, data = "join", {**(client.seat or {}), "room": there.room}
            else:
                if reply["ok"] or reply["error"]["code"] != ServerFull.code or event == "rematch":
                    return reply
                full.add(process)
                if not (process := self._roster.roomiest(but=full) or ""):
                    return reply
        raise StorageError(UNREACHABLE)

    async def _enter_at(self, process: str, sid: str, client: _Client, event: str, data: Json) -> Json:
        visit = None
        if process == self._mesh.process:
            reply = await self._sockets.outcome(sid, event, data)
        else:
            deliver, on_break = partial(self._outbox.pass_on, sid), partial(self._on_break, sid, client)
            reused = client.visit if client.visit and client.visit.is_with(process) else None
            visit, reply = reused or Visit(self._mesh, process, client.auth, deliver, on_break), None
            try:
                reply = await visit.outcome(event, data)
            finally:
                if not (reused or (reply and reply["ok"])):
                    visit.close()
        if reply["ok"]:
            if visit:
                self._sockets.open_rooms.exit(sid)
            client.switch_to(visit)
            name = data.get("name", "") if isinstance(data, dict) else ""
            client.seat = {"room": reply["room"], "token": reply["token"], "name": name}
        return reply

    def _on_break(self, sid: str, client: _Client, visit: Visit) -> None:
        if visit is client.visit:
            client.start(self._resume(sid, client, visit))

    async def _resume(self, sid: str, client: _Client, broken: Visit) -> None:
        """Finds the room again. A client that has missed something is dropped, and joins again by itself."""
        while True:
            async with client.in_order:
                if client.visit is not broken:
                    return
                reply = await self._rejoin(sid, client)
                if reply is None or (reply["ok"] and reply["update"]["number"] == broken.number):
                    if reply:
                        self._outbox.post("room", reply["state"], [sid])
                    for message in broken.unanswered.values():
                        await self._pass_on(sid, client, message)
                    return
                if reply["ok"] or reply["error"]["code"] != StorageError.code:
                    self._outbox.hang_up(sid)
                    return
                client.stranded = True
                while broken.unanswered:
                    self._reply(sid, broken.unanswered.popitem()[0], reply)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _rejoin(self, sid: str, client: _Client) -> Json:
        """None if it was in no room."""
        if client.seat is None:
            client.switch_to(None)
            return None
        try:
            return await self._enter(sid, client, "join", client.seat)
        except StorageError as error:
            return refused("join", error)
