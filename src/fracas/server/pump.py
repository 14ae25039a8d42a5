"""Carries an Engine.IO socket's packets over its WebSocket, or in batches to a client that polls.

The library's own WebSocket loop starts a task and a timer for every message, in each direction.
"""

import asyncio
from contextlib import suppress
from typing import Any

from engineio.async_socket import AsyncSocket
from engineio.exceptions import ContentTooLongError, QueueEmpty, SocketIsClosedError, UnknownPacketError
from engineio.packet import MESSAGE, PONG, Packet
from engineio.payload import Payload

_MESSAGE = str(MESSAGE)

# Python's Engine.IO reads at most 16 packets from one request or response, though it writes any number.
# So its clients get no more than that, and the server reads far more than the rate limit lets through.
MOST_PACKETS_OUT = 16
MOST_PACKETS_IN = 1000
Payload.max_decode_packets = MOST_PACKETS_IN


class PumpedSocket(AsyncSocket):  # type: ignore[misc]
    connected: bool
    _pinging: asyncio.Task[None] | None = None

    async def _send_ping(self) -> None:
        self._pinging = asyncio.current_task()
        try:
            await super()._send_ping()
        finally:
            self._pinging = None

    async def poll(self) -> list[Packet]:
        """Waits for the next packets to send. None in the queue means that the socket has closed."""
        try:
            async with asyncio.timeout(self.server.ping_interval + self.server.ping_timeout):
                packets = [await self.queue.get()]
        except (TimeoutError, asyncio.CancelledError):
            raise QueueEmpty from None
        self.queue.task_done()
        while packets[-1] is not None and len(packets) < MOST_PACKETS_OUT and not self.queue.empty():
            packets.append(self.queue.get_nowait())
            self.queue.task_done()
        if packets[-1] is None:
            packets.pop()
            if packets:
                self.queue.put_nowait(None)
        return packets

    async def handle_post_request(self, environ: object) -> None:
        """Closes the connection for a request that can't be read. The library would drop it, and say OK."""
        try:
            await super().handle_post_request(environ)
        except ValueError:
            await self.close(wait=False, reason=self.server.reason.TRANSPORT_ERROR)
            raise ContentTooLongError from None

    async def _websocket_handler(self, websocket: Any) -> None:
        """A client that began by polling is left to the library, which knows how to upgrade it."""
        if self.connected:
            await super()._websocket_handler(websocket)
            return
        self.connected = self.upgraded = True
        writer = asyncio.create_task(self._write(websocket))
        try:
            # A timeout is an OSError too, and a packet that makes no sense is a ValueError or an IndexError.
            with suppress(OSError, ValueError, IndexError, SocketIsClosedError):
                await self._read(websocket)
        finally:
            await self.close(wait=False, abort=True, reason=self.server.reason.TRANSPORT_CLOSE)
            self.queue.put_nowait(None)
            # Or it would keep the socket in memory until it next woke.
            if self._pinging:
                self._pinging.cancel()
            await writer

    async def _read(self, websocket: Any) -> None:
        patience = self.server.ping_interval + self.server.ping_timeout
        on_message = self.server.handlers["message"]
        async with asyncio.timeout(patience) as deadline:
            while True:
                data = await websocket.wait()
                if data[0] == _MESSAGE:
                    await self._hand_on(on_message, data[1:])
                    continue
                packet = Packet(encoded_packet=data)
                if packet.packet_type == PONG:
                    deadline.reschedule(asyncio.get_running_loop().time() + patience)
                with suppress(UnknownPacketError):
                    await self.receive(packet)

    async def _hand_on(self, on_message: Any, text: str) -> None:
        try:
            await on_message(self.sid, text)
        except Exception:
            self.server.logger.exception("a message was not Socket.IO")

    async def _write(self, websocket: Any) -> None:
        with suppress(OSError, RuntimeError):
            while True:
                packet = await self.queue.get()
                self.queue.task_done()
                if packet is None:
                    break
                await websocket.send(packet.encode())
        await websocket.close()
