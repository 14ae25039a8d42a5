"""Puts the server's parts together as one ASGI application."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import Annotated

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from fracas.server.api.calls import JSON, Reply, answer
from fracas.server.api.icons import STATIC
from fracas.server.api.neighbours import Neighbours
from fracas.server.api.openapi import openapi
from fracas.server.api.owner import Owner
from fracas.server.api.routes import career_routes, match_routes
from fracas.server.api.routing import Router, Routes
from fracas.server.api.server_routes import game_routes, profile_routes
from fracas.server.api.sockets import Sockets
from fracas.server.gc_pauses import shorten_pauses
from fracas.server.http.endpoint import serve_call
from fracas.server.http.media_types import register_media_types
from fracas.server.http.metrics import metrics_text
from fracas.server.http.origin_check import OriginCheck
from fracas.server.http.reading import read_request
from fracas.server.http.transport import Transport
from fracas.server.process import Process
from fracas.server.rooms.lobby import Lobby
from fracas.server.studio.experiments import Experiments
from fracas.server.studio.lab_routes import lab_routes
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.routes import pack_routes, table_routes, trial_routes
from fracas.server.wire.responses import HealthReport

_SECRETS = ["X-Fracas-Profile", "X-Fracas-Owner", "X-Fracas-Key"]


def build_app(
    process: Process,
    open_packs: OpenPacks,
    host: str,
    address: str | None,
    capacity: int,
    origins: Sequence[str],
) -> ASGIApp:
    """`address` is where other machines reach the server, if they can. `origins` are sites to let in."""
    register_media_types()
    lobby, owner = Lobby(process.store, open_packs.catalog), Owner(process.store.secret)
    sockets = Sockets(lobby, owner, read_request, capacity)
    logging.getLogger().addHandler(sockets.open_rooms.health)
    shorten_pauses(idle=lambda: not sockets.open_rooms.rooms)
    experiments = Experiments(open_packs)
    process.attach(
        lobby,
        sockets,
        open_packs,
        lambda: sockets.report(open_packs.is_visited() or experiments.is_running()),
    )
    handlers = process.sockets
    transport = Transport(
        sockets.outbox, handlers.connect, handlers.receive, handlers.disconnect, process.prefix
    )
    routes = all_routes(lobby, sockets, open_packs, experiments, process.neighbours, address)
    router = Router(routes, owner, read_request)
    files = [Mount("/", StaticFiles(directory=STATIC))] if STATIC.is_dir() else []
    pages = Starlette(routes=[Route("/", _front_page), *files])

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        top = f"{scope['path']}/".split("/")[1]
        if top == "socket.io":
            await transport(scope, receive, send)
        elif top in ("api", "healthz", "metrics") and scope["type"] == "http":
            await serve_call(router.answer, scope, receive, send)
        else:
            await pages(scope, receive, send)

    app: ASGIApp = GZipMiddleware(process.around(route, owner), compresslevel=5)
    if origins:
        app = CORSMiddleware(app, origins, ["*"], _SECRETS, expose_headers=["Content-Disposition"])
    return OriginCheck(app, host, address, origins)


def all_routes(
    lobby: Lobby,
    sockets: Sockets,
    open_packs: OpenPacks,
    experiments: Experiments,
    neighbours: Neighbours,
    address: str | None,
) -> Routes:
    catalog = open_packs.catalog
    route = Routes(prefix="")
    route += [
        *game_routes(catalog, neighbours, address),
        *match_routes(lobby, catalog, sockets),
        *career_routes(lobby),
        *profile_routes(lobby),
        *pack_routes(open_packs, experiments),
        *table_routes(open_packs),
        *trial_routes(open_packs),
        *lab_routes(open_packs, experiments),
    ]
    description = cache(lambda: answer(openapi(route)))

    @route("GET /healthz")
    async def health() -> HealthReport:
        """Reports the health of the process that answers."""
        return neighbours.health()

    @route("GET /metrics")
    async def metrics() -> Annotated[Reply, "text/plain"]:
        """Reports the health of every process, for Prometheus."""
        return Reply(metrics_text(neighbours.reports()), CONTENT_TYPE_LATEST)

    @route("GET /api/openapi.json")
    def described() -> Annotated[Reply, JSON]:
        """Describes every route."""
        return description()

    return route


async def _front_page(request: Request) -> Response:
    page = STATIC / "index.html"
    if not page.exists():
        return PlainTextResponse(
            "The browser client is not built. In the Fracas folder, run: make client", 503
        )
    return FileResponse(page, headers={"Cache-Control": "no-cache"})
