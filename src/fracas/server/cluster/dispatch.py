"""Sends each HTTP request and WebSocket to the process that can answer it. Most can be answered anywhere."""

import re
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fracas.server.api.calls import refusal
from fracas.server.api.owner import Owner
from fracas.server.cluster import tunnel
from fracas.server.cluster.leases import Leases
from fracas.server.cluster.mesh import Broken, Mesh
from fracas.server.cluster.roster import Roster
from fracas.server.errors import StorageError
from fracas.server.http.endpoint import response_of

UNREACHABLE = "another server process isn't answering; try again"

_OF_AN_OPEN_ROOM = re.compile(r"/api/matches/([^/]+)/(?:log|explanation|recover)")
# For the owner, these know of packs that aren't shared.
_OF_THE_STUDIO = re.compile(r"/api/(?:studio/|games|packs/|scenarios|screenings)")
_CODEX = re.compile(r"/api/packs/[0-9a-f]{24}/codex")
_SESSION = re.compile(r"([0-9a-f]{12})\.")


class Dispatch:
    """`studio` gives the process that serves the Studio."""

    def __init__(
        self,
        app: ASGIApp,
        mesh: Mesh,
        roster: Roster,
        leases: Leases,
        owner: Owner,
        studio: Callable[[], str],
    ) -> None:
        self._app, self._mesh, self._roster, self._leases = app, mesh, roster, leases
        self._owner, self._studio = owner, studio

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        wanted = request.query_params.get("room") if scope["type"] == "websocket" else None
        try:
            if wanted and not self._roster.open_rooms.get(wanted):
                # The status is 403. A proxy, or else the page, then tries another process.
                await WebSocketClose()(scope, receive, send)
            elif (process := self._process_for(request)) not in (None, self._mesh.process):
                await tunnel.forward(self._mesh, str(process), scope, receive, send)
            elif _CODEX.fullmatch(scope["path"]):
                await self._ask_around(scope, receive, send)
            else:
                await self._app(scope, receive, send)
        except (Broken, StorageError) as error:
            reply = refusal(error if isinstance(error, StorageError) else StorageError(UNREACHABLE))
            await (response_of(reply) if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    def _process_for(self, request: HTTPConnection) -> str | None:
        path = request.scope["path"]
        if path.startswith("/socket.io"):
            # A client that began by polling comes back with its session's id.
            session = _SESSION.match(request.query_params.get("sid", ""))
            return session[1] if session else None
        if room := _OF_AN_OPEN_ROOM.fullmatch(path):
            return self._leases.other_owner(room[1].strip().upper())
        if _OF_THE_STUDIO.match(path) and self._owner.has_secret(request.headers.get("x-fracas-owner")):
            return self._studio()
        return None

    async def _ask_around(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Only one process may know a pack: that of an uploaded replay, or of a room being watched."""
        missed: list[Message] = []

        async def unless_missed(message: Message) -> None:
            if message.get("status") == HTTPStatus.NOT_FOUND or missed:
                missed.append(message)
            else:
                await send(message)

        await self._app(scope, receive, unless_missed)
        refused = missed.copy()
        for process in self._roster.others() if refused else ():
            missed.clear()
            with suppress(Broken):
                await tunnel.forward(self._mesh, process, scope, receive, unless_missed)
                if not missed:
                    return
        for message in refused:
            await send(message)
