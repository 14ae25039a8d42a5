"""The server's one way to write records as JSON text, for the wire and the disk."""

import json
import sys
from dataclasses import fields
from enum import Enum
from functools import cache
from typing import Any

from fracas.kernel.records import SPARSE

if sys.platform == "emscripten":

    def to_json(value: object) -> str:
        return _slowly(value)

else:
    import orjson

    def to_json(value: object) -> str:
        """What is plain already, such as a view, is not walked again. Other threads run between records."""
        try:
            return orjson.dumps(value, opened, orjson.OPT_PASSTHROUGH_DATACLASS).decode()
        except TypeError:
            # A plugin's state may hold a number past 64 bits or a key that isn't text, and a file's name a
            # lone surrogate. Only the standard library writes those.
            return _slowly(value)


def _slowly(value: object) -> str:
    return json.dumps(value, default=opened, separators=(",", ":"))


def opened(record: Any) -> object:
    """The top level of what `plain` gives."""
    if isinstance(record, tuple):
        return list(record)
    if isinstance(record, Enum):
        return record.value
    if hasattr(record, "to_json"):
        return record.to_json()
    return {
        name: value
        for name, is_sparse in _fields(record.__class__)
        if (value := getattr(record, name)) is not None or not is_sparse
    }


@cache
def _fields(kind: Any) -> tuple[tuple[str, bool], ...]:
    return tuple((field.name, field.metadata == SPARSE) for field in fields(kind))
