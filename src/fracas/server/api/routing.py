"""Routes as typed functions. A server and an exported game both call them, and OpenAPI describes them.

A parameter named `call` gets the `Call`. `query` and `body` get the requests that they are annotated with,
and `file` the body's bytes. Any other is a part of the path. A route returns a record, or else a `Reply`,
annotated with the record or the media types that it holds. One that isn't `async` runs in a thread.
"""

import asyncio
import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property, partial
from http import HTTPStatus
from typing import Any, TypeVar, get_args, get_type_hints

from fracas.kernel.errors import FracasError, UnknownName
from fracas.server.api.calls import MOST_UPLOAD_BYTES, Call, Reply, answer, refusal
from fracas.server.api.owner import Owner
from fracas.server.errors import BadRequest, NotOwner
from fracas.server.wire.requests import Reader

F = TypeVar("F", bound=Callable[..., object])

# For a request that carries no file, unless it is the owner's.
MOST_REQUEST_BYTES = 1_000_000

# Their own, so that the Studio's slow work never keeps a bot from a thread.
_threads = ThreadPoolExecutor(16, "route")


class Access(Enum):
    """What a route's caller sends. A route that takes a `PLAYER` checks the profile or the token itself."""

    ANYONE = "anyone"
    PLAYER = "player"
    KEY = "key"
    OWNER = "owner"


@dataclass(frozen=True)
class Route:
    """`streams` is the media type of a body that the handler reads from its `Call`."""

    method: str
    path: str
    handler: Callable[..., Any]
    access: Access
    streams: str

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)


class Routes(list[Route]):
    """Call it to declare one."""

    def __init__(self, prefix: str = "/api", access: Access = Access.ANYONE) -> None:
        self._prefix, self._access = prefix, access

    def __call__(self, route: str, access: Access | None = None, streams: str = "") -> Callable[[F], F]:
        method, path = route.split()

        def declare(handler: F) -> F:
            self.append(Route(method, self._prefix + path, handler, access or self._access, streams))
            return handler

        return declare


class Router:
    def __init__(self, routes: Sequence[Route], owner: Owner, read: Reader) -> None:
        self.routes = routes
        self._owner = owner
        self._read = read

    async def answer(self, call: Call) -> Reply:
        found = [(route, match) for route in self.routes if (match := route.pattern.fullmatch(call.path))]
        try:
            for route, match in found:
                if route.method == call.method:
                    return await self._call(route, self._admitted(route, call), match.groupdict())
            if not found:
                raise UnknownName("there is no such route; /api/openapi.json lists them")
        except FracasError as error:
            return refusal(error)
        allowed = ", ".join(route.method for route, _ in found)
        refused = refusal(BadRequest(f"this route takes only {allowed}"))
        return replace(refused, status=HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": allowed})

    def _admitted(self, route: Route, call: Call) -> Call:
        if self._owner.has_secret(call.headers.get("x-fracas-owner")):
            return replace(call, owner=True)
        if route.access is Access.OWNER:
            raise NotOwner("only the server's owner can do this; open the link that the server printed")
        if route.access is Access.KEY and not self._owner.has_key(call.headers.get("x-fracas-key")):
            raise NotOwner("this needs a key, sent as X-Fracas-Key; the owner makes one with: fracas new-key")
        return call

    async def _call(self, route: Route, call: Call, arguments: dict[str, Any]) -> Reply:
        hints = route.hints
        if "call" in hints:
            arguments["call"] = call
        if "query" in hints:
            arguments["query"] = self._read(hints["query"], _typed(call.query, hints["query"]))
        if "file" in hints:
            arguments["file"] = await call.read()
        if "body" in hints:
            most = MOST_UPLOAD_BYTES if route.access is Access.OWNER else MOST_REQUEST_BYTES
            arguments["body"] = self._read(hints["body"], await call.read(most))
        value = await _run(route.handler, arguments)
        return value if isinstance(value, Reply) else answer(value)


def _run(handler: Callable[..., Any], arguments: dict[str, Any]) -> Awaitable[object]:
    if inspect.iscoroutinefunction(handler):
        return handler(**arguments)  # type: ignore[no-any-return]
    return asyncio.get_running_loop().run_in_executor(_threads, partial(handler, **arguments))


def _typed(query: Mapping[str, str], kind: type) -> dict[str, object]:
    """The fields of a query that its record has, as JSON would give them."""
    return {name: _value(query[name], types) for name, types in _field_types(kind).items() if name in query}


@cache
def _field_types(kind: type) -> dict[str, tuple[object, ...]]:
    return {name: (hint, *get_args(hint)) for name, hint in get_type_hints(kind).items() if name[0] != "_"}


def _value(text: str, types: tuple[object, ...]) -> object:
    if int in types and re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return {"true": True, "false": False}.get(text, text) if bool in types else text
