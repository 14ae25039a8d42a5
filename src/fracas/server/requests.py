"""Checks what a client sent."""

import re
from typing import TypeVar

from pydantic import ValidationError

from fracas.kernel.errors import printable
from fracas.server.errors import BadRequest
from fracas.server.wire import Request

R = TypeVar("R", bound=Request)


def read_request(kind: type[R], data: object) -> R:
    try:
        return kind.model_validate_json(data) if isinstance(data, bytes) else kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the message"
        raise BadRequest(printable(f"{where[:80]}: {first['msg']}")) from None


def read_profile(given: object) -> str:
    """A profile is a secret that a browser makes up. Anything else counts as having none."""
    return given if isinstance(given, str) and re.fullmatch(r"[0-9A-Za-z_-]{16,64}", given) else ""
