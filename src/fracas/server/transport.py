"""Socket.IO as the rooms need it: bounded messages in, each handed on with its acknowledgement."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

import orjson
import socketio
from socketio.packet import EVENT, Packet

from fracas.kernel.records import Json
from fracas.server.pump import PumpedSocket

MOST_MESSAGE_BYTES = 2_000_000
# The transport closes a connection that sends more than this in one piece.
MOST_FRAME_BYTES = 16_000_000
# How often a client is pinged, and how long it has to answer.
PING_SECONDS, PONG_SECONDS = 10, 20

# What a message is delivered as, when it isn't read.
TOO_LARGE = "too large"
UNREADABLE = "unreadable"

_EVENT_HEAD = re.compile(r"2[0-9]{0,20}")


class CheckedPacket(Packet):  # type: ignore[misc]
    """Keeps the acknowledgement id of an event that is too large or malformed, so that it can be answered."""

    def decode(self, encoded_packet: str | bytes) -> int:
        head = _EVENT_HEAD.match(encoded_packet) if isinstance(encoded_packet, str) else None
        if head is None:
            return int(super().decode(encoded_packet[:MOST_MESSAGE_BYTES]))
        if len(encoded_packet) > MOST_MESSAGE_BYTES:
            return int(super().decode(f'{head[0]}["{TOO_LARGE}"]'))
        # The usual form is read here, and faster.
        with suppress(orjson.JSONDecodeError):
            data = orjson.loads(encoded_packet[head.end() :])
            if isinstance(data, list) and data and isinstance(data[0], str):
                self.packet_type, self.id, self.data = (
                    EVENT,
                    int(head[0][1:]) if head.end() > 1 else None,
                    data,
                )
                return 0
        try:
            super().decode(encoded_packet)
            if isinstance(self.data, list) and self.data and isinstance(self.data[0], str):
                return 0
        except (ValueError, RecursionError):
            pass
        return int(super().decode(f'{head[0]}["{UNREADABLE}"]'))


class Transport(socketio.AsyncServer):  # type: ignore[misc]
    """`receive` gets the socket's id, the acknowledgement's, the event and its data. It replies by itself."""

    def __init__(self, receive: Callable[[str, int | None, str, Json], Awaitable[None]]) -> None:
        # `guard` checks the Origin of every request, so Socket.IO's own check is off.
        super().__init__(
            async_mode="asgi",
            max_http_buffer_size=MOST_FRAME_BYTES,
            cors_allowed_origins=[],
            serializer=CheckedPacket,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
        )
        self._receive = receive

    async def _handle_eio_connect(self, eio_sid: str, environ: object) -> None:
        # Engine.IO has no setting for the class of its sockets.
        self.eio.sockets[eio_sid].__class__ = PumpedSocket
        await super()._handle_eio_connect(eio_sid, environ)

    async def _handle_event(self, eio_sid: str, namespace: str | None, id: int | None, data: Json) -> None:
        sid = self.manager.sid_from_eio_sid(eio_sid, namespace or "/")
        named = isinstance(data, list) and data and isinstance(data[0], str)
        event, *arguments = data if named else [UNREADABLE]
        await self._receive(sid, id, event, arguments[0] if arguments else None)
