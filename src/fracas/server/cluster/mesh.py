"""Pipes between processes, over PostgreSQL's LISTEN and NOTIFY. Each process listens on a channel of its own.

A pipe delivers in order until it breaks, and nothing is sent twice. Messages are plain values. They are
encrypted with the server's key, since any user of the database can listen or notify.
"""

import asyncio
import logging
import pickle
import secrets
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from typing import Any

import psycopg

from fracas.server.storage.postgres import LAPSE_SECONDS, Postgres

# A notification holds under 8,000 bytes.
_PIECE = 7900
_NOTIFY = "SELECT pg_notify(channel, payload) FROM unnest(%s::text[], %s::text[]) AS sent(channel, payload)"
_RETRY_SECONDS = 0.5
_OPEN, _DATA, _ACCEPTED, _CLOSE = range(4)

log = logging.getLogger("fracas")


class Broken(Exception):
    """The pipe has been closed, from either end or by a failure."""


class Pipe:
    def __init__(self, mesh: "Mesh", peer: str, name: str) -> None:
        self.peer, self.name = peer, name
        # When it was opened, until the other end has accepted it.
        self.unanswered: float | None = None
        self.closed = False
        self.arrived: asyncio.Queue[Any] = asyncio.Queue()
        self._mesh = mesh

    def put(self, message: object) -> None:
        if not self.closed:
            self._mesh.send(self.peer, self.name, _DATA, message)

    async def get(self) -> Any:
        """Raises `Broken` once all that arrived has been taken."""
        if (self.closed and self.arrived.empty()) or (message := await self.arrived.get()) is Broken:
            raise Broken
        return message

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.arrived.put_nowait(Broken)
            self._mesh.pipes.pop(self.name)
            self._mesh.send(self.peer, self.name, _CLOSE, None)


class Mesh:
    """`services` take the pipes that others open, by name. A pipe is closed when its service returns."""

    def __init__(self, db: Postgres, process: str) -> None:
        self.services: dict[str, Callable[[Pipe], Coroutine[None, None, None]]] = {}
        self.pipes: dict[str, Pipe] = {}
        self.listening = asyncio.Event()
        self._db = db
        self.process = process
        self._outgoing: dict[str, list[bytes]] = {}
        self._has_outgoing = asyncio.Event()
        self._serving: set[asyncio.Task[None]] = set()

    def open(self, peer: str, service: str) -> Pipe:
        """Raises `Broken` while the database is down."""
        if not self.listening.is_set():
            raise Broken
        pipe = Pipe(self, peer, secrets.token_hex(8))
        pipe.unanswered, self.pipes[pipe.name] = time.monotonic(), pipe
        self.send(peer, pipe.name, _OPEN, service)
        return pipe

    def send(self, peer: str, name: str, kind: int, message: object) -> None:
        """A message that can't be pickled fails here, and not in the task that sends everyone's."""
        self._outgoing.setdefault(peer, []).append(pickle.dumps((name, kind, message)))
        self._has_outgoing.set()

    def keep_only(self, alive: Collection[str]) -> None:
        """Breaks the pipes to other processes, and those that were never accepted."""
        overdue = time.monotonic() - LAPSE_SECONDS
        for pipe in list(self.pipes.values()):
            if pipe.peer not in alive or (pipe.unanswered is not None and pipe.unanswered < overdue):
                pipe.close()

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                async with await self._connect() as listener, await self._connect() as sender:
                    await listener.execute(f"LISTEN {_channel(self.process)}".encode())
                    await sender.execute("SET synchronous_commit = off")
                    self.listening.set()
                    async with asyncio.TaskGroup() as group:
                        group.create_task(self._listen(listener))
                        group.create_task(self._send_all(sender))
            except* psycopg.Error:
                if self.listening.is_set():
                    log.warning("the link to the other processes is down")
            self.listening.clear()
            self.keep_only(())
            await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self) -> psycopg.AsyncConnection[Any]:
        return await psycopg.AsyncConnection.connect(self._db.address.conninfo, autocommit=True)

    async def _send_all(self, sender: psycopg.AsyncConnection[Any]) -> None:
        """What has gathered for each peer is one parcel. Its pieces are numbered down to 0."""
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            outgoing, self._outgoing = self._outgoing, {}
            channels, pieces = [], []
            for peer, messages in outgoing.items():
                parcel = self._db.cipher.encrypt_bytes(pickle.dumps((self.process, messages)), _channel(peer))
                text = b64encode(parcel).decode()
                for at in range(0, len(text), _PIECE):
                    channels.append(_channel(peer))
                    pieces.append(f"{(len(text) - at - 1) // _PIECE} {text[at : at + _PIECE]}")
            await sender.execute(_NOTIFY, (channels, pieces))

    async def _listen(self, listener: psycopg.AsyncConnection[Any]) -> None:
        """The notifications of one transaction come together."""
        pieces: list[str] = []
        async for notification in listener.notifies():
            left, _, piece = notification.payload.partition(" ")
            pieces.append(piece)
            if left == "0":
                text, pieces = "".join(pieces), []
                with suppress(ValueError):
                    if parcel := self._db.cipher.decrypt_bytes(b64decode(text), _channel(self.process)):
                        self._unpack(*pickle.loads(parcel))

    def _unpack(self, peer: str, messages: list[bytes]) -> None:
        for name, kind, message in map(pickle.loads, messages):
            pipe = self.pipes.get(name)
            if kind == _OPEN and pipe is None and message in self.services:
                self.pipes[name] = Pipe(self, peer, name)
                self.send(peer, name, _ACCEPTED, None)
                serving = asyncio.create_task(self._serve(message, self.pipes[name]))
                self._serving.add(serving)
                serving.add_done_callback(self._serving.discard)
            elif pipe is None:
                if kind != _CLOSE:
                    self.send(peer, name, _CLOSE, None)
            elif kind == _CLOSE:
                pipe.close()
            elif kind == _ACCEPTED:
                pipe.unanswered = None
            else:
                pipe.arrived.put_nowait(message)

    async def _serve(self, service: str, pipe: Pipe) -> None:
        try:
            with suppress(Broken):
                await self.services[service](pipe)
        except Exception:
            log.exception("a request from another process failed")
        finally:
            pipe.close()


def _channel(process: str) -> str:
    return f"fracas_{process}"
