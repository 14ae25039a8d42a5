"""Events on their way to sockets. Rooms post without waiting, and one task sends in order."""

import asyncio
import logging
from collections import deque

import socketio

from fracas.kernel.records import Json

log = logging.getLogger("fracas")


class Outbox:
    def __init__(self, server: socketio.AsyncServer) -> None:
        self._server = server
        self._queue: deque[tuple[str, Json, list[str]] | asyncio.Future[None]] = deque()
        self._sender: asyncio.Task[None] | None = None

    def post(self, event: str, data: Json, sids: list[str]) -> None:
        # To Socket.IO, no recipient means everyone.
        if sids:
            self._queue.append((event, data, sids))
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._send())

    async def sent(self) -> None:
        """Returns when all that has been posted so far has gone."""
        if self._sender is not None and not self._sender.done():
            mark: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._queue.append(mark)
            await mark

    async def _send(self) -> None:
        while self._queue:
            item = self._queue.popleft()
            if isinstance(item, asyncio.Future):
                if not item.done():
                    item.set_result(None)
                continue
            event, data, sids = item
            try:
                await self._server.emit(event, data, to=sids)
            except Exception:
                log.exception("%s could not be sent", event)
