"""Messages on their way to sockets. Each is encoded once, and a socket that stops reading is dropped."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import socketio
from engineio.packet import MESSAGE, Packet

from fracas.server.serial import to_json

# What may wait for one socket, beyond what the system has buffered for it.
MOST_UNSENT_BYTES = 4_000_000

log = logging.getLogger("fracas")


@dataclass(slots=True)
class Slot:
    """A place in a socket's line. It holds up what follows until it has its text."""

    text: str | None = None


@dataclass(slots=True)
class _Line:
    socket: Any
    unsent: int = 0
    held: deque[Slot] = field(default_factory=deque)


class Outbox:
    """It fills Engine.IO's queues itself: `emit` would start a task for each socket, and bounds nothing."""

    def __init__(self, server: socketio.AsyncServer) -> None:
        self._server = server
        self._lines: dict[str, _Line] = {}
        self._closings: set[asyncio.Task[None]] = set()
        self.dropped = 0

    def open(self, sid: str) -> None:
        self._lines[sid] = _Line(self._server.eio.sockets[self._server.manager.eio_sid_from_sid(sid, "/")])

    def close(self, sid: str) -> None:
        self._lines.pop(sid, None)

    def post(self, event: str, data: object, sids: list[str]) -> None:
        text = f"2{to_json([event, data])}" if sids else ""
        for sid in sids:
            self.reserve(sid).text = text
            self._send(sid)

    def reserve(self, sid: str) -> Slot:
        """For a reply: after the updates that its event caused, and before any later ones."""
        slot = Slot()
        if line := self._lines.get(sid):
            line.held.append(slot)
        return slot

    def reply(self, sid: str, slot: Slot, ack: int | None, data: object) -> None:
        slot.text = "" if ack is None else f"3{ack}{to_json([data])}"
        self._send(sid)

    def _send(self, sid: str) -> None:
        line = self._lines.get(sid)
        while line and line.held and (text := line.held[0].text) is not None:
            line.held.popleft()
            waiting = 0 if line.socket.queue.empty() else line.unsent
            if waiting > MOST_UNSENT_BYTES:
                self._drop(sid, line.socket)
                return
            if text:
                line.unsent = waiting + len(text)
                line.socket.queue.put_nowait(Packet(MESSAGE, text))

    def _drop(self, sid: str, socket: Any) -> None:
        log.warning("dropped a client that had stopped reading")
        self.dropped += 1
        self.close(sid)
        while not socket.queue.empty():
            socket.queue.get_nowait()
            socket.queue.task_done()
        # Ends its writer, and so its connection.
        socket.queue.put_nowait(None)
        closing = asyncio.create_task(socket.close(wait=False, abort=True))
        self._closings.add(closing)
        closing.add_done_callback(self._closings.discard)
