"""Checks what a stranger sends against its request's declaration."""

from functools import cache
from typing import Any

import orjson
from pydantic import TypeAdapter, ValidationError

from fracas.kernel.errors import printable
from fracas.server.errors import BadRequest
from fracas.server.wire.requests import R


def read_request(kind: type[R], data: object) -> R:
    declared: type = kind
    try:
        # In strict mode, pydantic makes a dataclass only of JSON text.
        request: R = _adapter(declared).validate_json(data if isinstance(data, bytes) else orjson.dumps(data))
    except orjson.JSONEncodeError:
        raise BadRequest("the message is not an event's name and its data in JSON") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the message"
        problem = "there is no such field" if first["type"] == "unexpected_keyword_argument" else first["msg"]
        raise BadRequest(printable(f"{where[:80]}: {problem}")) from None
    return request


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
