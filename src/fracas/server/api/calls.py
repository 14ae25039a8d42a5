"""An HTTP request and its reply, apart from any web framework."""

from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import quote

from fracas.kernel.errors import FracasError, UnknownName
from fracas.server import errors
from fracas.server.json_text import to_json
from fracas.server.wire.messages import Problem
from fracas.server.wire.requests import read_profile
from fracas.server.wire.responses import Refusal

JSON = "application/json"
NO_STORE = {"Cache-Control": "no-store"}
MOST_UPLOAD_BYTES = 64_000_000
TRANSFER_SECONDS = 600
CUT_SHORT = "the file didn't arrive whole; try again"

_STATUS: dict[str, int] = {
    UnknownName.code: HTTPStatus.NOT_FOUND,
    errors.NoRoom.code: HTTPStatus.NOT_FOUND,
    errors.UnknownCode.code: HTTPStatus.NOT_FOUND,
    errors.TooLarge.code: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    errors.ServerFull.code: HTTPStatus.SERVICE_UNAVAILABLE,
    errors.NotOwner.code: HTTPStatus.FORBIDDEN,
    errors.NotYourSeat.code: HTTPStatus.FORBIDDEN,
    errors.StorageError.code: HTTPStatus.SERVICE_UNAVAILABLE,
    "newer_file": HTTPStatus.CONFLICT,
}


@dataclass(frozen=True)
class Call:
    """The names of `headers` are in lower case. `owner` is set once the owner's secret has been checked."""

    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    body: AsyncIterator[bytes]
    owner: bool = False

    @property
    def profile(self) -> str:
        return read_profile(self.headers.get("x-fracas-profile"))

    async def read(self, most: int = MOST_UPLOAD_BYTES) -> bytes:
        body = bytearray()
        async for chunk in self.body:
            body += chunk
            if len(body) > most:
                raise errors.TooLarge(f"an upload is at most {most // 1_000_000} MB")
        return bytes(body)


@dataclass(frozen=True)
class Reply:
    """Whoever sends it calls `sent` afterwards."""

    body: bytes
    media_type: str = JSON
    headers: Mapping[str, str] = field(default_factory=dict)
    gzipped: bool = False
    status: int = HTTPStatus.OK
    sent: Callable[[], None] = lambda: None


def answer(value: object, status: int = HTTPStatus.OK) -> Reply:
    return Reply(to_json(value).encode(), status=status)


def refusal(error: FracasError) -> Reply:
    codes = (getattr(kind, "code", "") for kind in type(error).__mro__)
    status = next((_STATUS[code] for code in codes if code in _STATUS), HTTPStatus.BAD_REQUEST)
    return answer(Refusal(Problem(error.code, str(error))), status)


def attachment(filename: str) -> dict[str, str]:
    """The header that makes a browser save a reply under this name."""
    quoted = quote(filename, errors="replace")
    name = f'filename="{filename}"' if quoted == filename else f"filename*=UTF-8''{quoted}"
    return {"Content-Disposition": f"attachment; {name}"}
