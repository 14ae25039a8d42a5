"""A TCP proxy on loopback that delays or holds what passes through it, without changing its order."""

import asyncio
import contextlib
import random
import threading
from collections.abc import Callable


class Delay:
    """Adds `round_trip` seconds, and up to `jitter` more each way, on the way to a local `port`."""

    def __init__(self, port: int, round_trip: float = 0, jitter: float = 0) -> None:
        self.port, self.round_trip, self.jitter = port, round_trip, jitter
        self.dice = random.Random(0)

    def __enter__(self) -> "Delay":
        listening = threading.Event()
        self.thread = threading.Thread(target=lambda: asyncio.run(self._serve(listening)), daemon=True)
        self.thread.start()
        assert listening.wait(10)
        return self

    def __exit__(self, *_: object) -> None:
        self.loop.call_soon_threadsafe(self.stopped.set)
        self.thread.join()

    def hold(self) -> None:
        """Connections stay open, and new ones are accepted, but nothing passes until `release`."""
        self._in_loop(self.flowing.clear)

    def release(self) -> None:
        self._in_loop(self.flowing.set)

    def cut(self) -> None:
        """Closes every connection, and loses what was held."""
        self._in_loop(lambda: [connection.cancel() for connection in self.connections])

    def _in_loop(self, call: Callable[[], object]) -> None:
        async def run() -> None:
            call()

        asyncio.run_coroutine_threadsafe(run(), self.loop).result()

    async def _serve(self, listening: threading.Event) -> None:
        self.loop, self.stopped = asyncio.get_running_loop(), asyncio.Event()
        self.flowing, self.connections = asyncio.Event(), set()
        self.flowing.set()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.origin = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        listening.set()
        await self.stopped.wait()
        server.close()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.connections.add(asyncio.current_task())
        with contextlib.closing(writer), contextlib.suppress(asyncio.CancelledError, ConnectionError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
            with contextlib.closing(far_writer):
                await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not data:
                writer.close()
            elif not writer.is_closing():
                writer.write(data)

        data, due = b"begun", 0.0
        while data:
            data = await reader.read(65536)
            await self.flowing.wait()
            wanted = self.loop.time() + self.round_trip / 2 + self.dice.uniform(0, self.jitter)
            # Timers due at the same time may fire in any order.
            due = max(due + 1e-6, wanted)
            self.loop.call_at(due, deliver, data)
        await asyncio.sleep(due - self.loop.time())
