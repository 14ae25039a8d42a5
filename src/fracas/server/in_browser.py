"""The program of an exported game: a server for one page, in Pyodide. `web/src/site/engine.ts` calls it."""

import asyncio
import gc
import gzip
import json
import logging
import sqlite3
import zlib
from base64 import b64decode
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated
from urllib.parse import parse_qsl, unquote

from fracas.kernel.errors import BadFile, FracasError
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.registry import register
from fracas.server.api.calls import Call, Reply
from fracas.server.api.owner import Owner
from fracas.server.api.routes import career_routes, match_routes
from fracas.server.api.routing import Router, Routes
from fracas.server.api.sockets import Sockets
from fracas.server.rooms.catalog import Catalog
from fracas.server.rooms.lobby import Lobby
from fracas.server.storage.in_memory import InMemory, Keeper
from fracas.server.storage.store import Store
from fracas.server.wire.requests import R
from fracas.server.wire.responses import Done

# The same in every browser, so that a file of saves can move between them.
_PROFILE = "the-only-profile"
_SOCKET = "page"
_TIDY_SECONDS = 5
_BYTES = "application/octet-stream"


class Engine:
    """`game` is the file that the export wrote. `tell` is given each Socket.IO packet for the page."""

    def __init__(self, game: str, image: memoryview, keep: Keeper, tell: Callable[[str], None]) -> None:
        logging.basicConfig(format="%(levelname)s: %(message)s")
        exported = json.loads(Path(game).read_bytes())
        register(resolve_name(exported["rules"])())
        self._pack = _pack(exported["pack"])
        try:
            self._db, self.saves_read = InMemory(bytes(image), keep), True
        except (FracasError, sqlite3.Error):
            self._db, self.saves_read = InMemory(b"", keep), False
        self._store = Store(self._db)
        catalog = Catalog(self._store, [self._pack], shipped=False)
        lobby, nobody = Lobby(self._store, catalog), Owner(lambda name: "")
        self._sockets = Sockets(lobby, nobody, _read)
        routes = [*match_routes(lobby, catalog, self._sockets), *career_routes(lobby), *self._save_routes()]
        self._router = Router(routes, nobody, _read)
        self._sockets.outbox.open(_SOCKET, _awaitable(tell), lambda: asyncio.sleep(0))
        self._sockets.connect(_SOCKET, {"profile": _PROFILE})
        self._upkeep = asyncio.ensure_future(self._keep_tidy())
        self._receiving: set[asyncio.Task[None]] = set()
        gc.freeze()

    def emit(self, ack: int, event: str, data: str) -> None:
        receiving = asyncio.ensure_future(self._sockets.receive(_SOCKET, ack, event, json.loads(data)))
        self._receiving.add(receiving)
        receiving.add_done_callback(self._receiving.discard)

    async def request(self, method: str, address: str, body: memoryview) -> Reply:
        path, _, query = address.partition("?")
        headers = {"x-fracas-profile": _PROFILE}
        reply = await self._router.answer(
            Call(method, unquote(path), dict(parse_qsl(query)), headers, _once(bytes(body)))
        )
        reply.sent()
        return replace(reply, body=gzip.decompress(reply.body), gzipped=False) if reply.gzipped else reply

    def _save_routes(self) -> Routes:
        route = Routes()

        @route("GET /saves")
        async def saves() -> Annotated[Reply, _BYTES]:
            return Reply(gzip.compress(self._db.image(), 5), _BYTES)

        @route("POST /saves")
        async def load_saves(file: bytes) -> Done:
            try:
                image = gzip.decompress(file)
            except (OSError, EOFError, zlib.error):
                raise BadFile("this is not a file of saves, or it is damaged") from None
            self._db.merge(image, (self._pack.game, self._pack.name))
            await self._db.synced()
            return Done()

        return route

    async def _keep_tidy(self) -> None:
        """There is one thread, so compressing steps would stop a match in play."""
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            if not self._sockets.open_rooms.rooms:
                await self._store.tidy()


def _pack(data: Json) -> Pack:
    """It was checked as it was exported."""
    media = {name: b64decode(text) for name, text in data.get("images", {}).items()}
    return Pack(data["game"], data["name"], data["tables"], media)


def _read(kind: type[R], data: object) -> R:
    """Only the game's own page asks, so a request's limits go unchecked."""
    return parse(kind, json.loads(data) if isinstance(data, bytes) else data, "the message")


def _awaitable(tell: Callable[[str], None]) -> Callable[[str], Awaitable[None]]:
    async def write(text: str) -> None:
        tell(text)

    return write


async def _once(body: bytes) -> AsyncIterator[bytes]:
    yield body
