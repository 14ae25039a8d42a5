"""What every game shows of a unit, and how a view's records are filled in from the state."""

from collections.abc import Callable, Collection
from dataclasses import field, fields
from functools import cache
from operator import attrgetter, methodcaller
from typing import Any, TypeVar, get_type_hints

from fracas.combat.events import FieldHolding, Holding
from fracas.combat.own.stats import capacity_of, value_of
from fracas.combat.own.worth import own_stats_of
from fracas.combat.row import Row
from fracas.combat.scene import Scene
from fracas.combat.unit import Unit
from fracas.kernel.fixed import LIMIT, to_number
from fracas.kernel.parts import Shape, shape_of
from fracas.kernel.records import SPARSE, Record

R = TypeVar("R", bound=Record)


class OwnNumbers(Record):
    """`stats` has the pack's own stats and pools that are shown, by id, and each pool's maximum as max_ID."""

    stats: dict[str, float] | None = field(default=None, kw_only=True, metadata=SPARSE)


class SceneView(Record):
    """`field` has the statuses of the sides and of the whole field."""

    field: list[FieldHolding] | None = field(default=None, kw_only=True, metadata=SPARSE)


class Vitals(OwnNumbers):
    hp: float
    max_hp: float
    statuses: list[Holding]


class UnitView(Vitals):
    side: int
    shield: float


def own_numbers(scene: Scene, unit: Unit, but: Collection[str] = ()) -> dict[str, float] | None:
    numbers: dict[str, float] = {}
    for own in own_stats_of(unit):
        if own.shown != "no" and own.id not in but:
            numbers[own.id] = to_number(value_of(scene, unit, own))
            if own.is_pool and (capacity := capacity_of(scene, unit, own)) < LIMIT:
                numbers[f"max_{own.id}"] = to_number(capacity)
    return numbers or None


def show(record: type[R], source: object, **given: object) -> R:
    """Each field that isn't `given` is the source's attribute or method of that name.

    A `float` is read from a fixed-point number, a `str` may be a row's id, and a record is shown in turn.
    A sparse field must be given.
    """
    shown = object.__new__(record)
    values = vars(shown)
    types: tuple[type, type] = record, type(source)
    for name, read in _readers(*types, tuple(given)):
        values[name] = read(source)
    values.update(given)
    return shown


@cache
def _readers(record: type, source: type, given: tuple[str, ...]) -> list[tuple[str, Callable[[Any], object]]]:
    hints = get_type_hints(record)
    assert hints.keys() >= set(given), given
    wanted = (each.name for each in fields(record) if each.name not in given and not each.metadata)
    return [(name, _reader(source, name, shape_of(hints[name]))) for name in wanted]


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
