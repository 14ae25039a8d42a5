"""What every game shows of a unit, and how a view's records are filled in from the state."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter, methodcaller
from typing import Any, TypeVar, get_type_hints

from fracas.combat.events import Holding
from fracas.combat.row import Row
from fracas.kernel.fixed import to_number
from fracas.kernel.parts import Shape, shape_of
from fracas.kernel.records import Record

R = TypeVar("R", bound=Record)


class Vitals(Record):
    hp: float
    max_hp: float
    statuses: list[Holding]


class UnitView(Vitals):
    side: int
    shield: float


def show(record: type[R], source: object, **given: object) -> R:
    """Each field that isn't `given` is the source's attribute or method of that name.

    A `float` is read from a fixed-point number, a `str` may be a row's id, and a record is shown in turn.
    """
    shown = object.__new__(record)
    fields = vars(shown)
    types: tuple[type, type] = record, type(source)
    for name, read in _readers(*types, tuple(given)):
        fields[name] = read(source)
    fields.update(given)
    return shown


@cache
def _readers(record: type, source: type, given: tuple[str, ...]) -> list[tuple[str, Callable[[Any], object]]]:
    hints = get_type_hints(record)
    assert hints.keys() >= set(given), given
    return [(name, _reader(source, name, shape_of(hints[name]))) for name in hints if name not in given]


def _reader(source: type, name: str, shape: Shape) -> Callable[[Any], object]:
    read: Callable[[Any], Any] = (
        methodcaller(name) if callable(getattr(source, name, None)) else attrgetter(name)
    )
    convert = _converter(shape)
    return read if convert is None else lambda source: convert(read(source))


def _converter(shape: Shape) -> Callable[[Any], object] | None:
    kind = shape.kind
    if shape.item is not None:
        each = _converter(shape.item)
        return list if each is None else lambda items: [each(item) for item in items]
    if kind is float:
        return to_number
    if kind is str:
        return lambda value: value.id if isinstance(value, Row) else value
    if isinstance(kind, type) and issubclass(kind, Record):
        return lambda value: value if value is None or isinstance(value, kind) else show(kind, value)
    return None
