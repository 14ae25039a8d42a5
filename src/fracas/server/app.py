"""Puts the server's parts together as one ASGI application."""

import logging
from collections.abc import Sequence

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from fracas.kernel.errors import FracasError
from fracas.kernel.pack import Pack
from fracas.server.api.icons import STATIC
from fracas.server.api.media_types import register_media_types
from fracas.server.api.origin_check import OriginCheck
from fracas.server.api.owner import Owner
from fracas.server.api.routes import api
from fracas.server.api.sockets import Sockets
from fracas.server.api.web import answer, refuse
from fracas.server.gc_pauses import shorten_pauses
from fracas.server.rooms.catalog import Catalog
from fracas.server.rooms.lobby import Lobby
from fracas.server.rooms.open_rooms import CAPACITY
from fracas.server.storage.store import Store
from fracas.server.studio.experiments import Experiments
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.routes import studio_api


def build_app(
    store: Store,
    packs: Sequence[Pack],
    host: str,
    address: str | None = None,
    open_packs: OpenPacks | None = None,
    capacity: int = CAPACITY,
) -> ASGIApp:
    """`address` is where other machines reach the server, if they can. `open_packs` adds the Studio."""
    register_media_types()
    catalog = open_packs.catalog if open_packs else Catalog(store, packs)
    lobby = Lobby(store, catalog)
    owner = Owner(store.owner_secret)
    sockets = Sockets(lobby, owner, capacity)
    logging.getLogger().addHandler(sockets.open_rooms.health)
    shorten_pauses(idle=lambda: not sockets.open_rooms.rooms)

    experiments = open_packs and Experiments(open_packs)

    async def healthz() -> Response:
        studio_in_use = open_packs and experiments and (open_packs.is_visited() or experiments.is_running())
        return answer(sockets.report(bool(studio_in_use)))

    # FastAPI's own documentation pages load scripts from the internet.
    http = FastAPI(openapi_url=None)
    http.add_exception_handler(FracasError, refuse)
    http.include_router(api(lobby, catalog, owner, sockets, address))
    if open_packs and experiments:
        http.include_router(studio_api(open_packs, experiments, owner))
    http.add_api_route("/healthz", healthz)
    http.add_api_route("/", _front_page, methods=["GET", "HEAD"])
    if STATIC.is_dir():
        http.mount("/", StaticFiles(directory=STATIC))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_socket = f"{scope.get('path')}/".startswith("/socket.io/")
        await (sockets.transport if is_socket else http)(scope, receive, send)

    return OriginCheck(GZipMiddleware(route, compresslevel=5), host, address)


async def _front_page() -> Response:
    page = STATIC / "index.html"
    if not page.exists():
        return PlainTextResponse(
            "The browser client is not built. In the Fracas folder, run: make client", 503
        )
    return FileResponse(page, headers={"Cache-Control": "no-cache"})
