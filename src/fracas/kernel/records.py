"""Typed records to plain JSON and back."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from fracas.kernel.errors import BadFile
from fracas.kernel.flattening import plain, plain_fields

__all__ = ["Json", "parse", "plain", "plain_fields"]

# Whatever `json.dumps` takes. It is `Any` because it exists only at the edges, where `parse` checks it.
Json: TypeAlias = Any

T = TypeVar("T")

_KINDS = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def parse(kind: type[T], data: Json, where: str) -> T:
    """Builds a record from JSON, or raises `BadFile` with the path of the first value that doesn't fit."""
    return cast(T, _parse(kind, data, where))


def _parse(kind: Any, data: Json, where: str) -> object:
    if kind is Any:
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        if type(data) in arguments:
            return data
        return _parse(arguments[0], data, where)
    if origin is Literal:
        if data not in arguments:
            raise BadFile(f"{where} should be one of {', '.join(arguments)}")
        return data
    shape = dict if is_dataclass(kind) else origin or kind
    found: object = type(data)
    if found is not shape and (shape, found) != (float, int):
        raise BadFile(f"{where} should be {_KINDS[shape]}")
    if origin is list:
        return [_parse(arguments[0], item, f"{where}[{at}]") for at, item in enumerate(data)]
    if origin is dict:
        return {key: _parse(arguments[1], item, f"{where}.{key}") for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        values = {}
        for field in fields(kind):
            if field.name in data:
                hint = _hints(kind)[field.name]
                values[field.name] = _parse(hint, data[field.name], f"{where}.{field.name}")
            elif field.default is MISSING and field.default_factory is MISSING:
                raise BadFile(f"{where}.{field.name} is missing")
        return kind(**values)
    return data


_hints = cache(get_type_hints)
