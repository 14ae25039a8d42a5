"""Messages on their way to sockets. Each is encoded once, and a socket that stops reading is dropped."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass

from fracas.server.json_text import to_json

# What may wait for one socket, beyond what the system has buffered for it.
MOST_UNSENT_BYTES = 4_000_000

_HangUp = Callable[[], Coroutine[None, None, None]]

log = logging.getLogger("fracas")


@dataclass(slots=True)
class Slot:
    """A place in a socket's line. It holds up what follows until it has its text."""

    text: str | None = None


class _Line:
    def __init__(self, write: Callable[[str], Awaitable[None]], hang_up: _HangUp) -> None:
        self.hang_up = hang_up
        self.held: deque[Slot] = deque()
        self.ready: asyncio.Queue[str] = asyncio.Queue()
        self.unsent = 0
        self.writer = asyncio.create_task(self._write_all(write))

    async def _write_all(self, write: Callable[[str], Awaitable[None]]) -> None:
        # Either means that the socket has closed.
        with suppress(OSError, RuntimeError):
            while True:
                text = await self.ready.get()
                self.unsent -= len(text)
                await write(text)


class Outbox:
    """Socket.IO's own `emit` would start a task for each socket, and bounds nothing."""

    def __init__(self) -> None:
        self._lines: dict[str, _Line] = {}
        self._closings: set[asyncio.Task[None]] = set()
        self.dropped = 0

    def open(self, sid: str, write: Callable[[str], Awaitable[None]], hang_up: _HangUp) -> None:
        """`write` takes a Socket.IO packet, and waits while the client isn't reading."""
        self._lines[sid] = _Line(write, hang_up)

    def close(self, sid: str) -> None:
        if line := self._lines.pop(sid, None):
            line.writer.cancel()

    def post(self, event: str, data: object, sids: list[str]) -> None:
        text = f"2{to_json([event, data])}" if sids else ""
        for sid in sids:
            self.pass_on(sid, text)

    def pass_on(self, sid: str, packet: str) -> None:
        self.reserve(sid).text = packet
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
            if line.unsent > MOST_UNSENT_BYTES:
                log.warning("dropped a client that had stopped reading")
                self.dropped += 1
                self.hang_up(sid)
                return
            if text:
                line.unsent += len(text)
                line.ready.put_nowait(text)

    def hang_up(self, sid: str) -> None:
        if line := self._lines.get(sid):
            self.close(sid)
            closing = asyncio.create_task(line.hang_up())
            self._closings.add(closing)
            closing.add_done_callback(self._closings.discard)
