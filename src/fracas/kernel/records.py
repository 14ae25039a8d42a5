"""Typed records to plain JSON and back."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from enum import EnumType
from functools import cache, partial
from types import UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from fracas.kernel.errors import BadFile
from fracas.kernel.flattening import SPARSE, plain, plain_fields

__all__ = ["SPARSE", "Json", "Record", "parse", "plain", "plain_fields"]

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


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    """A subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


_Reader: TypeAlias = Callable[[Json], object]


class _Misfit(Exception):
    """`path` is from the value that was being read, and grows on the way out."""

    def __init__(self, problem: str, path: str = "") -> None:
        self.problem = problem
        self.path = path


def parse(kind: type[T], data: Json, where: str) -> T:
    """Builds a record from JSON, or raises `BadFile` with the path of the first value that doesn't fit."""
    try:
        return cast(T, _reader(cast(Any, kind))(data))
    except _Misfit as misfit:
        raise BadFile(f"{where}{misfit.path} {misfit.problem}") from None


def _reader(kind: Any) -> _Reader:
    # `int | str` equals `str | int`, but only the first of a union is parsed.
    return _reader_of(kind, repr(kind)) if get_args(kind) else _reader_of(kind, "")


@cache
def _reader_of(kind: Any, spelling: str) -> _Reader:
    """A type is looked into once, and not for each of a replay's million values."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if origin in (Union, UnionType):
        first = _reader(arguments[0])
        return lambda data: data if type(data) in arguments else first(data)
    if origin is Literal:
        return partial(_one_of, arguments)
    if isinstance(kind, EnumType):
        members: list[Any] = list(kind)
        return lambda data: kind(_one_of(tuple(member.value for member in members), data))
    if origin is list:
        return partial(_list, _reader(arguments[0]))
    if origin is dict:
        return partial(_mapping, _reader(arguments[1]))
    return partial(_record if is_dataclass(kind) else _of_shape, origin or kind)


def _one_of(allowed: tuple[str, ...], data: Json) -> object:
    if data not in allowed:
        raise _Misfit(f"should be one of {', '.join(allowed)}")
    return data


def _of_shape(shape: type, data: Json) -> Json:
    if type(data) is not shape and (shape, type(data)) != (float, int):
        raise _Misfit(f"should be {_KINDS[shape]}")
    return data


def _list(read: _Reader, data: Json) -> object:
    items: list[object] = []
    for item in _of_shape(list, data):
        try:
            items.append(read(item))
        except _Misfit as misfit:
            raise _Misfit(misfit.problem, f"[{len(items)}]{misfit.path}") from None
    return items


def _mapping(read: _Reader, data: Json) -> object:
    return {key: _member(read, key, item) for key, item in _of_shape(dict, data).items()}


def _record(kind: type, data: Json) -> object:
    _of_shape(dict, data)
    values = {}
    for name, read, required in _fields_of(kind):
        if name in data:
            values[name] = _member(read, name, data[name])
        elif required:
            raise _Misfit("is missing", f".{name}")
    return kind(**values)


def _member(read: _Reader, key: str, data: Json) -> object:
    try:
        return read(data)
    except _Misfit as misfit:
        raise _Misfit(misfit.problem, f".{key}{misfit.path}") from None


@cache
def _fields_of(kind: type) -> list[tuple[str, _Reader, bool]]:
    hints = get_type_hints(kind)
    return [
        (each.name, _reader(hints[each.name]), each.default is MISSING and each.default_factory is MISSING)
        for each in fields(kind)
    ]
