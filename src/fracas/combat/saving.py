"""Saves and loads a state from the declared fields of its parts. Rows are saved as their ids."""

from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from fracas.combat.columns import spec_of
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.kernel.declarations import declaration_of, lineage
from fracas.kernel.errors import BadFile, require, unknown
from fracas.kernel.fixed import LIMIT
from fracas.kernel.parts import Shape, fields_of, parameters_of, shape_of
from fracas.kernel.records import Json, parse, plain
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, restore_rng

T = TypeVar("T")

_ANY_NUMBER = range(-LIMIT, LIMIT + 1)


def save(part: object, in_place: bool = False) -> Json:
    kind: type = type(part)
    saved = {name: write(getattr(part, name)) for name, write in _writers(kind, in_place)}
    for name, default in _sparse(kind).items():
        if saved[name] == default:
            del saved[name]
    return saved


def load(kind: type[T], data: Json, book: Rulebook, *given: object) -> T:
    """Raises `BadFile`. A constructor that asks for the class of something `given` gets that."""
    try:
        loaded: T = _Loader(book, (book, *given)).read(Shape(kind), data, "state")
    except IndexError:
        raise BadFile("its state counts past the end of a list") from None
    return loaded


def _is_given(shape: Shape) -> bool:
    """Whether it is fixed for the whole match, as the settings are, and so is not saved."""
    kind = shape.kind
    if not isinstance(kind, type) or issubclass(kind, int | str | Enum | Rng) or is_dataclass(kind):
        return False
    return spec_of(kind).single if issubclass(kind, Row) else declaration_of(kind) is None


@cache
def _saved(kind: type, in_place: bool) -> dict[str, Shape]:
    shapes = ({} if in_place else parameters_of(kind)) | fields_of(kind)
    return {
        name: shape for name, shape in shapes.items() if not ("unsaved" in shape.marks or _is_given(shape))
    }


@cache
def _sparse(kind: type) -> dict[str, object]:
    """The default of each field that is left out while it has that."""
    declared = {name: value for each in lineage(kind) for name, value in vars(each.source).items()}
    return {name: declared[name] for name, shape in fields_of(kind).items() if "sparse" in shape.marks}


@cache
def _writers(kind: type, in_place: bool) -> list[tuple[str, Callable[[Any], Json]]]:
    return [(name, _writer(shape)) for name, shape in _saved(kind, in_place).items()]


def _writer(shape: Shape) -> Callable[[Any], Json]:
    kind = shape.kind
    if shape.item is not None:
        write = _writer(shape.item)
        return plain if write is plain else lambda items: [write(item) for item in items]
    if kind is Rng:
        return Rng.save
    if kind is Result:
        return lambda result: result and list(result.ranks)
    if isinstance(kind, type) and issubclass(kind, Row):
        return lambda row: None if row is None else row.id
    if isinstance(kind, type) and declaration_of(kind):
        return lambda part: None if part is None else save(part, shape.in_place)
    return plain


class _Loader:
    def __init__(self, book: Rulebook, given: Iterable[object]) -> None:
        self.book = book
        self.given = {kind: each for each in given for kind in type(each).__mro__}

    def read(self, shape: Shape, data: Json, where: str) -> Any:
        kind = shape.kind
        if data is None and shape.optional:
            return None
        if shape.item is not None:
            return [self.read(shape.item, item, f"{where}[{at}]") for at, item in _items(data, where)]
        if get_origin(kind) is tuple:
            shapes = [shape_of(each) for each in get_args(kind)]
            items = _items(data, where, len(shapes))
            return tuple(self.read(shapes[at], item, f"{where}[{at}]") for at, item in items)
        if kind is Rng:
            return restore_rng(parse(list[int], data, where))
        if kind is Result:
            require(0 in parse(list[int], data, where), "the result")
            return Result(tuple(data))
        if isinstance(kind, type) and issubclass(kind, Row):
            if parse(str, data, where) not in self.book.ids(kind):
                raise BadFile(unknown(spec_of(kind).noun, data, self.book.ids(kind)))
            return self.book.get(kind, data)
        if isinstance(kind, type) and declaration_of(kind):
            arguments = {
                name: self._argument(name, each, data, where) for name, each in parameters_of(kind).items()
            }
            return self.fill(kind(**arguments), data, where)
        value = parse(kind, data, where)
        if kind is int:
            require(
                value in next((mark for mark in shape.marks if isinstance(mark, range)), _ANY_NUMBER), where
            )
        return value

    def fill(self, part: T, data: Json, where: str) -> T:
        kind: type = type(part)
        for name, shape in _saved(kind, True).items():
            if "sparse" in shape.marks and name not in parse(dict[str, Json], data, where):
                continue
            value, inside = _member(data, name, where), f"{where}.{name}"
            if shape.in_place:
                self.fill(getattr(part, name), value, inside)
            else:
                setattr(part, name, self.read(shape, value, inside))
        if restored := getattr(part, "restored", None):
            restored()
        return part

    def _argument(self, name: str, shape: Shape, data: Json, where: str) -> object:
        if not _is_given(shape):
            return self.read(shape, _member(data, name, where), f"{where}.{name}")
        return self.given[shape.kind] if shape.kind in self.given else self.book.first(shape.kind)


def _member(data: Json, name: str, where: str) -> Json:
    if name not in parse(dict[str, Json], data, where):
        raise BadFile(f"{where}.{name} is missing")
    return data[name]


def _items(data: Json, where: str, count: int | None = None) -> Iterable[tuple[int, Json]]:
    require(count in (None, len(parse(list[Json], data, where))), f"the length of {where}")
    return enumerate(data)
