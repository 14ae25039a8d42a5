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
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from multiprocessing import parent_process
from pathlib import Path
from typing import TypeAlias

import uvicorn

from fracas.kernel.pack import Pack
from fracas.server.addresses import origin, origin_in, shared_addresses
from fracas.server.app import build_app
from fracas.server.errors import CannotServe
from fracas.server.http.transport import MOST_FRAME_BYTES
from fracas.server.process import Process
from fracas.server.rooms.bots import Bots
from fracas.server.rooms.catalog import Catalog
from fracas.server.storage.data_folder import sole_use
from fracas.server.storage.opening import address_of
from fracas.server.storage.secrets import OWNER
from fracas.server.storage.upkeep import keep_tidy
from fracas.server.studio.open_packs import OpenPacks

_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_ALLOCATIONS_A_COLLECTION = 20_000


@dataclass(frozen=True)
class Settings:
    """`folders` are those that `packs` were read from, to watch and to open in the Studio.

    `bots` are the owner's, as `--bot` takes them. `origins` are the sites whose pages may use the server.
    """

    host: str
    port: int
    data: Path
    packs: Sequence[Pack]
    folders: Sequence[Path]
    bots: Sequence[str]
    public_url: str | None
    capacity: int
    origins: Sequence[str]
    database: str | None


# Is given the owner's link, and the addresses for others.
OnReady: TypeAlias = Callable[[str, list[str]], None]


def run(settings: Settings, on_ready: OnReady, pulse: Callable[[], None] | None = None) -> None:
    """`on_ready` is called once it is listening.

    A supervisor's worker shares its port, and calls `pulse` ten times a second.
    """
    # Drafts, and all else that the server writes, are for its user alone.
    os.umask(0o077)
    logging.basicConfig(format="%(levelname)s: %(message)s")
    offered, origins = Bots(settings.bots), [origin_in(each, "--allow-origin") for each in settings.origins]
    host, given = settings.host, dict(zip(settings.folders, settings.packs, strict=False))
    with (
        noting_stops() as stops,
        listen(host, settings.port, shared=pulse is not None) as listener,
        nullcontext() if settings.database else sole_use(settings.data),
        closing(_process(settings)) as process,
        closing(
            OpenPacks(settings.data, Catalog(process.store, settings.packs, offered), given)
        ) as open_packs,
    ):
        port = listener.getsockname()[1]
        shared = shared_addresses(host, port, settings.public_url)
        config = uvicorn.Config(
            build_app(process, open_packs, host, next(iter(shared), None), settings.capacity, origins),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws_per_message_deflate=False,
            ws_max_size=MOST_FRAME_BYTES,
            timeout_graceful_shutdown=1,
        )
        own = origin({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        link = f"{own}/?owner={process.store.secret(OWNER)}"
        # What is loaded by now stays, so the collector need never walk it. Most else dies by itself.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        _Server(config, open_packs, process, stops, lambda: on_ready(link, shared), pulse).run([listener])


def _process(settings: Settings) -> Process:
    if settings.database is None:
        return Process(settings.data)
    address = address_of(settings.database)
    from fracas.server.cluster.member import Member

    return Member(address, settings.data)


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        open_packs: OpenPacks,
        process: Process,
        stops: list[int],
        on_ready: Callable[[], None],
        pulse: Callable[[], None] | None,
    ) -> None:
        super().__init__(config)
        self._open_packs = open_packs
        self._process = process
        self._stops = stops
        self._on_ready = on_ready
        self._pulse = pulse

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._process.start()
        await super().startup(sockets)
        self._on_ready()

    async def main_loop(self) -> None:
        upkeep = asyncio.create_task(
            keep_tidy(
                self._process.store,
                self._open_packs.data,
                lambda: [project.folder for project in self._open_packs.projects],
            )
        )
        await super().main_loop()
        upkeep.cancel()

    async def on_tick(self, counter: int) -> bool:
        if self._pulse:
            self._pulse()
        parent = parent_process()
        return (
            await super().on_tick(counter) or bool(self._stops) or not (parent is None or parent.is_alive())
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The Studio's pages are waiting for news, and would hold it up."""
        for server in self.servers:
            server.close()
        await self._process.stop()
        self._open_packs.close()
        await super().shutdown(sockets)


@contextmanager
def noting_stops() -> Iterator[list[int]]:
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


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, reuse_port=shared
        )
        # Connections inherit it. Otherwise a small reply can wait 40 ms for the last one's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            problem = (
                f"port {port} is in use, perhaps by another Fracas; stop that, or choose another with --port"
            )
        else:
            problem = f"can't listen on {host} port {port} ({error}); check --host and --port"
        raise CannotServe(problem) from None
