"""Keeps other sites' pages from using the server through the player's browser."""

import ipaddress
import socket
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fracas.server.api.calls import answer
from fracas.server.http.endpoint import response_of

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class OriginCheck:
    """Serves a Host that is an address or one of this machine's names, and an Origin equal to the Host.

    Another name could be one that an attacker has pointed at this machine. `allowed` are the origins of other
    sites' pages that are served too.
    """

    def __init__(
        self, app: ASGIApp, host: str, address: str | None = None, allowed: Collection[str] = ()
    ) -> None:
        self.app = app
        self.allowed = allowed
        machine = socket.gethostname().lower()
        self.names = {"localhost", host.lower(), machine, f"{machine}.local"}
        if address is not None:
            self.names.add(urlsplit(address).hostname or "localhost")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self.refusal(Headers(scope=scope))
        if refusal is None:
            await self.app(scope, receive, send_secured)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            reply = answer({"error": {"code": "forbidden", "message": refusal}}, 403)
            await response_of(reply)(scope, receive, send)

    def refusal(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self.names:
                ipaddress.ip_address(name)
        except ValueError:
            return "this server doesn't answer to that name; use the address that it printed, or --public-url"
        own = f"http://{host.lower()}", f"https://{host.lower()}"
        if origin is not None and origin.lower() not in (*own, *self.allowed):
            return "this server answers only its own pages, and those of a site given with --allow-origin"
        return None
