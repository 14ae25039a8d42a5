"""What every HTTP route does: read a body, and answer or refuse."""

from http import HTTPStatus

from fastapi import Request, Response

from fracas.kernel.errors import FracasError, UnknownName
from fracas.packs.editing.errors import NewerFile
from fracas.server.errors import (
    BadRequest,
    NoRoom,
    NotOwner,
    NotYourSeat,
    ServerFull,
    StorageError,
    TooLarge,
    UnknownCode,
)
from fracas.server.json_text import to_json
from fracas.server.wire.messages import Problem

MOST_UPLOAD_BYTES = 64_000_000
# For a request that anyone may send, and that carries no file.
MOST_REQUEST_BYTES = 1_000_000

_STATUS: dict[type[Exception], int] = {
    UnknownName: HTTPStatus.NOT_FOUND,
    NoRoom: HTTPStatus.NOT_FOUND,
    UnknownCode: HTTPStatus.NOT_FOUND,
    TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    ServerFull: HTTPStatus.SERVICE_UNAVAILABLE,
    NotOwner: HTTPStatus.FORBIDDEN,
    NotYourSeat: HTTPStatus.FORBIDDEN,
    NewerFile: HTTPStatus.CONFLICT,
    StorageError: HTTPStatus.SERVICE_UNAVAILABLE,
}


def answer(value: object, status: int = HTTPStatus.OK) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, FracasError)
    problem = Problem(error.code, str(error))
    status = next((_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS), HTTPStatus.BAD_REQUEST)
    return answer({"error": problem}, status)


async def read_body(request: Request, most: int = MOST_UPLOAD_BYTES) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise BadRequest(f"an upload is at most {most // 1_000_000} MB")
    return bytes(body)
