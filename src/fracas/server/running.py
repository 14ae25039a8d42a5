"""Runs the server until it is stopped."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import uvicorn

from fracas.kernel.pack import Pack
from fracas.server.addresses import origin, origin_in, shared_addresses
from fracas.server.app import build_app
from fracas.server.errors import CannotServe
from fracas.server.http.transport import MOST_FRAME_BYTES
from fracas.server.rooms.bots import Bots
from fracas.server.rooms.catalog import Catalog
from fracas.server.rooms.open_rooms import CAPACITY
from fracas.server.storage.data_folder import sole_use
from fracas.server.storage.secrets import OWNER
from fracas.server.storage.sqlite_file import SqliteFile
from fracas.server.storage.store import Store
from fracas.server.storage.upkeep import keep_tidy
from fracas.server.studio.open_packs import OpenPacks

_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_ALLOCATIONS_A_COLLECTION = 20_000


def run(
    host: str,
    port: int,
    data: Path,
    packs: Sequence[Pack],
    on_ready: Callable[[str], None],
    public_url: str | None = None,
    on_shared: Callable[[list[str]], None] = lambda addresses: None,
    folders: Sequence[Path] = (),
    bots: Sequence[str] = (),
    capacity: int = CAPACITY,
    origins: Sequence[str] = (),
) -> None:
    """Once it is listening, `on_ready` is given the owner's link, and `on_shared` those for others.

    `folders` are those that `packs` were read from, to watch and to open in the Studio. `bots` are the
    owner's, as `--bot` takes them. `origins` are the sites whose pages may use the server.
    """
    # Drafts, and all else that the server writes, are for its user alone.
    os.umask(0o077)
    logging.basicConfig(format="%(levelname)s: %(message)s")
    offered, origins = Bots(bots), [origin_in(each, "--allow-origin") for each in origins]
    with (
        _noting_stops() as stops,
        _listen(host, port) as listener,
        sole_use(data),
        closing(Store(SqliteFile(data))) as store,
        closing(
            OpenPacks(data, Catalog(store, packs, offered), dict(zip(folders, packs, strict=False)))
        ) as open_packs,
    ):
        port = listener.getsockname()[1]
        shared = shared_addresses(host, port, public_url)
        app = build_app(store, open_packs, host, next(iter(shared), None), capacity, origins)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws_per_message_deflate=False,
            ws_max_size=MOST_FRAME_BYTES,
            timeout_graceful_shutdown=1,
        )
        own = origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        on_ready(f"{own}/?owner={store.secret(OWNER)}")
        on_shared(shared)
        # What is loaded by now stays, so the collector need never walk it. Most else dies by itself.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        _Server(config, open_packs, store, stops).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, open_packs: OpenPacks, store: Store, stops: list[int]) -> None:
        super().__init__(config)
        self._open_packs = open_packs
        self._store = store
        self._stops = stops

    async def main_loop(self) -> None:
        upkeep = asyncio.create_task(
            keep_tidy(
                self._store,
                self._open_packs.data,
                lambda: [project.folder for project in self._open_packs.projects],
            )
        )
        await super().main_loop()
        upkeep.cancel()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or bool(self._stops)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The Studio's pages are waiting for news, and would hold it up."""
        self._open_packs.close()
        await super().shutdown(sockets)


@contextmanager
def _noting_stops() -> Iterator[list[int]]:
    """A signal to stop is only noted, so that the process doesn't end before its database is closed.

    One that is ignored, as `nohup` ignores SIGHUP, stays so.
    """
    stops: list[int] = []
    heeded = _STOPS if threading.current_thread() is threading.main_thread() else []
    before = {
        each: signal.signal(each, lambda number, frame: stops.append(number))
        for each in heeded
        if signal.getsignal(each) != signal.SIG_IGN
    }
    try:
        yield stops
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
        # Connections inherit it. Otherwise a small reply can wait 40 ms for the last one's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, TypeError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            problem = (
                f"port {port} is in use, perhaps by another Fracas; stop that, or choose another with --port"
            )
        else:
            problem = f"can't listen on {host} port {port} ({error}); check --host and --port"
        raise CannotServe(problem) from None
