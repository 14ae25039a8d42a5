"""Socket.IO as the rooms need it. The library connects, pings, polls and upgrades, behind ASGI middleware."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import socketio
from engineio.payload import Payload
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fracas.kernel.records import Json
from fracas.server.api.outbox import Outbox
from fracas.server.api.sockets import UNREADABLE
from fracas.server.http.packets import ANY_EVENT, EVENT_HEAD, CheckedPacket, read_event

# The transport closes a connection that sends more than this in one piece.
MOST_FRAME_BYTES = 16_000_000
# How often a client is pinged, and how long it has to answer.
PING_SECONDS, PONG_SECONDS = 10, 20

# Python's Engine.IO reads at most 16 packets from one request or response, though it writes any number.
# So its clients get fewer, to leave room for pings. The server reads more than the rate limit lets through.
MOST_PACKETS_OUT = 12
MOST_PACKETS_IN = 1000
Payload.max_decode_packets = MOST_PACKETS_IN

_ENGINE_IO_FRAME = re.compile(r"[0-356]|4[0-6]")
_OUR_PACKET = re.compile(rb'(?:^|\x1e|\(")4[23]')


class Transport:
    """`receive` gets the socket's id, the acknowledgement's, the event and its data. It replies by itself."""

    def __init__(
        self,
        outbox: Outbox,
        connect: Callable[[str, object], None],
        receive: Callable[[str, int | None, str, Json], Awaitable[None]],
        disconnect: Callable[[str], None],
        prefix: str = "",
    ) -> None:
        """Each session's id begins with `prefix`."""
        self.outbox = outbox
        self._on_connect, self._on_event, self._on_disconnect = connect, receive, disconnect
        # How many more packets the library may hold for each client that began by polling.
        self._windows: dict[str, asyncio.Semaphore] = {}
        self._server = socketio.AsyncServer(
            async_mode="asgi",
            async_handlers=False,
            serializer=CheckedPacket,
            max_http_buffer_size=MOST_FRAME_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            # The application does both of these for every request.
            cors_allowed_origins=[],
            http_compression=False,
        )
        self._server.eio.generate_id = lambda: prefix + secrets.token_urlsafe(15)
        self._server.on("connect", self._connect)
        self._server.on(ANY_EVENT, self._deliver)
        self._server.on("disconnect", self._disconnect)
        self._library: ASGIApp = socketio.ASGIApp(self._server)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        session = HTTPConnection(scope).query_params.get("sid")
        if session is None and scope["type"] == "websocket":
            scope["shortcut"] = shortcut = _Shortcut(receive, send, self._deliver)
            await self._library(scope, shortcut.receive, shortcut.send)
        elif session is None:
            await self._library(scope, receive, send)
        elif scope.get("method") == "POST":
            with suppress(ClientDisconnect):
                await self._post(session, Request(scope, receive), send)
        else:
            await self._library(scope, receive, partial(self._count_sent, session, send))

    def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        session = self._server.manager.eio_sid_from_sid(sid, "/")
        if shortcut := environ["asgi.scope"].get("shortcut"):
            shortcut.sid, write = sid, shortcut.write
        else:
            self._windows[session] = window = asyncio.Semaphore(MOST_PACKETS_OUT)
            write = partial(self._write, session, window)
        self.outbox.open(sid, write, partial(self._close, session))
        self._on_connect(sid, auth)

    async def _deliver(self, sid: str, ack: int | None, data: Json) -> None:
        named = isinstance(data, list) and data and isinstance(data[0], str)
        event, *arguments = data if named else [UNREADABLE]
        await self._on_event(sid, ack, event, arguments[0] if arguments else None)

    def _disconnect(self, sid: str, reason: object = None) -> None:
        self._windows.pop(self._server.manager.eio_sid_from_sid(sid, "/"), None)
        self.outbox.close(sid)
        self._on_disconnect(sid)

    async def _close(self, session: str) -> None:
        # The library would wait for ever for a client that has stopped reading.
        with suppress(TimeoutError):
            await asyncio.wait_for(self._server.eio.disconnect(session), 1)

    async def _write(self, session: str, window: asyncio.Semaphore, text: str) -> None:
        await window.acquire()
        await self._server.eio.send(session, text)

    async def _count_sent(self, session: str, send: Send, message: Message) -> None:
        await send(message)
        if window := self._windows.get(session):
            for _ in _OUR_PACKET.finditer(message.get("body") or (message.get("text") or "").encode()):
                window.release()

    async def _post(self, session: str, request: Request, send: Send) -> None:
        """Closes the connection for a request that can't be read. The library would drop it, and say OK."""
        body = await request.body()

        async def again() -> Message:
            return {"type": "http.request", "body": body}

        try:
            Payload(encoded_payload=body[:MOST_FRAME_BYTES].decode())
        except (ValueError, RecursionError):
            await self._close(session)
            await PlainTextResponse("Bad Request", 400)(request.scope, again, send)
        else:
            await self._library(request.scope, again, send)


class _Shortcut:
    """Takes a WebSocket's events past the library, which starts a task and a timer for each."""

    def __init__(
        self, receive: Receive, send: Send, deliver: Callable[[str, int | None, Json], Awaitable[None]]
    ) -> None:
        self.sid = ""
        self._receive, self._send, self._deliver = receive, send, deliver
        self._accepted = asyncio.Event()

    async def receive(self) -> Message:
        """The next frame that is for the library."""
        while (text := (message := await self._receive()).get("text")) is not None:
            if not _ENGINE_IO_FRAME.match(text):
                return {"type": "websocket.disconnect", "code": 1002}
            if text[0] != "4" or not (head := EVENT_HEAD.match(text[1:])):
                break
            await self._deliver(self.sid, *read_event(head))
        return message

    async def send(self, message: Message) -> None:
        await self._send(message)
        if (message.get("text") or "").startswith("40"):
            self._accepted.set()

    async def write(self, text: str) -> None:
        """Nothing overtakes the library's answer to the client's request to connect."""
        if not self._accepted.is_set():
            await self._accepted.wait()
        await self._send({"type": "websocket.send", "text": f"4{text}"})
