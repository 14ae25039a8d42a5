"""Serves the routes over ASGI."""

import asyncio
import gzip
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from fracas.server.api.calls import CUT_SHORT, TRANSFER_SECONDS, Call, Reply
from fracas.server.errors import BadRequest

_PIECE_BYTES = 65_536


async def serve_call(
    answer: Callable[[Call], Awaitable[Reply]], scope: Scope, receive: Receive, send: Send
) -> None:
    request = Request(scope, receive)
    reply = await answer(
        Call(request.method, scope["path"], request.query_params, request.headers, _body(request))
    )
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(TRANSFER_SECONDS):
                unzip = reply.gzipped and "gzip" not in request.headers.get("accept-encoding", "")
                await response_of(reply, unzip)(scope, receive, send)
    finally:
        reply.sent()


def response_of(reply: Reply, unzip: bool = False) -> Response:
    if not reply.gzipped:
        return Response(reply.body, reply.status, reply.headers, reply.media_type)
    file: io.BufferedIOBase = io.BytesIO(reply.body)
    headers = {**reply.headers, "Vary": "Accept-Encoding"}
    if unzip:
        file = gzip.GzipFile(fileobj=file)
    else:
        headers |= {"Content-Encoding": "gzip", "Content-Length": str(len(reply.body))}
    return StreamingResponse(
        iter(partial(file.read, _PIECE_BYTES), b""), reply.status, headers, reply.media_type
    )


async def _body(request: Request) -> AsyncIterator[bytes]:
    try:
        async for chunk in request.stream():
            yield chunk
    except ClientDisconnect:
        raise BadRequest(CUT_SHORT) from None
