"""A socket on one process that is in a room on another. `Visit` is its end, and `host` is the room's."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from fracas.kernel.records import Json
from fracas.server.api.sockets import Sockets
from fracas.server.cluster.mesh import Broken, Mesh, Pipe
from fracas.server.errors import Elsewhere

SERVICE = "visit"

# An acknowledgement's id, the event, and its data.
Message: TypeAlias = tuple[int | None, str, Json]

_REPLY = re.compile(r"3(\d+)")
_UPDATE = re.compile(r'2\["update",\{"room":"\w+","number":(\d+)')


class Visit:
    """`deliver` gets the packets for the client, and `on_break` is called if the visit ends by itself.

    `number` is that of the last update that the client has been sent.
    """

    def __init__(
        self,
        mesh: Mesh,
        process: str,
        auth: object,
        deliver: Callable[[str], None],
        on_break: Callable[["Visit"], None],
    ) -> None:
        self.process = process
        self.number = -1
        self.unanswered: dict[int, Message] = {}
        self._pipe = mesh.open(process, SERVICE)
        self._pipe.put(auth)
        self._deliver, self._on_break = deliver, on_break
        self._outcome: asyncio.Future[Json] = asyncio.Future()
        self._resumed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    def is_with(self, process: str) -> bool:
        return process == self.process and not self._pipe.closed

    def send(self, message: Message) -> None:
        self._pipe.put(("send", *message))
        if message[0] is not None:
            self.unanswered[message[0]] = message

    async def outcome(self, event: str, data: Json) -> Json:
        """As `Sockets.outcome`, or raises `Broken`. Later packets wait until the caller next yields."""
        if self._pipe.closed:
            raise Broken
        self._outcome = asyncio.Future()
        self._pipe.put(("enter", None, event, data))
        try:
            reply = await self._outcome
        finally:
            self._resumed.set()
        if reply is None:
            raise Broken
        if "elsewhere" in reply:
            raise Elsewhere(*reply["elsewhere"])
        self.number = reply["update"]["number"] if reply["ok"] else self.number
        return reply

    def close(self) -> None:
        self._reading.cancel()
        self._pipe.close()
        self._settle(None)

    def _settle(self, reply: Json) -> None:
        if not self._outcome.done():
            self._outcome.set_result(reply)

    async def _read(self) -> None:
        with suppress(Broken):
            while True:
                message = await self._pipe.get()
                if isinstance(message, str):
                    self._note(message)
                    self._deliver(message)
                else:
                    self._resumed.clear()
                    self._settle(message)
                    await self._resumed.wait()
        self._settle(None)
        self._on_break(self)

    def _note(self, packet: str) -> None:
        if reply := _REPLY.match(packet):
            self.unanswered.pop(int(reply[1]), None)
        elif update := _UPDATE.match(packet):
            self.number = int(update[1])


async def host(sockets: Sockets, pipe: Pipe) -> None:
    """To the rooms here, it is a socket like any other."""
    sid = pipe.name

    async def write(packet: str) -> None:
        pipe.put(packet)

    async def hang_up() -> None:
        pipe.close()

    sockets.connect(sid, await pipe.get())
    sockets.outbox.open(sid, write, hang_up)
    try:
        while True:
            kind, ack, event, data = await pipe.get()
            if kind == "send":
                await sockets.receive(sid, ack, event, data)
                continue
            try:
                reply = await sockets.outcome(sid, event, data)
                pipe.put(reply | {"relayed": True} if reply["ok"] else reply)
            except Elsewhere as there:
                pipe.put({"elsewhere": (there.process, there.room)})
    finally:
        sockets.outbox.close(sid)
        sockets.disconnect(sid)
