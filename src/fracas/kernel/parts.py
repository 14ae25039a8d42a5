"""The parts that a match's state is made of. Their fields are declared once, and cloned and saved from that.

A part's fields are its constructor's parameters, which it keeps under the same names, and whatever is
annotated in its class body. Anything else that the constructor sets is derived, or lasts only for one action.

| A field annotated as        | Is                                                                     |
|-----------------------------|------------------------------------------------------------------------|
| `Annotated[i64, range(8)]`  | Refused in a save if it is outside the range.                          |
| `Final[Cooldowns]`          | Made by the constructor, and then filled in.                           |
| `Shared[list[Item]]`        | Replaced and never changed, so that clones can share it.               |
| `Unsaved[i64]`              | Cloned, but left out of a save. `restored` works it out again.         |
| `Sparse[i64] = 0`           | Left out of a save while it has its default.                           |
"""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Final, TypeVar, Union, get_args, get_origin

from fracas.kernel.declarations import declaration_of, declaring, lineage
from fracas.kernel.fixed import LIMIT
from fracas.kernel.native import i64

T = TypeVar("T")
C = TypeVar("C", bound=type)

Shared = Annotated[T, "shared"]
Unsaved = Annotated[T, "unsaved"]
Sparse = Annotated[T, "sparse"]
Count = Annotated[i64, range(LIMIT + 1)]


@dataclass(frozen=True)
class Shape:
    """A field's type, taken apart. `marks` are what it is `Annotated` with."""

    kind: Any
    optional: bool = False
    in_place: bool = False
    marks: tuple[object, ...] = ()

    @property
    def item(self) -> "Shape | None":
        """That of its items, if it is a list."""
        return shape_of(get_args(self.kind)[0]) if get_origin(self.kind) is list else None

    @property
    def is_mutable(self) -> bool:
        if not isinstance(self.kind, type) or not hasattr(self.kind, "clone"):
            return False
        declaration = declaration_of(self.kind)
        return declaration is None or declaration.spec != "frozen"


def shape_of(
    hint: Any, optional: bool = False, in_place: bool = False, marks: tuple[object, ...] = ()
) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return shape_of(arguments[0], optional, in_place, marks + arguments[1:])
    if origin is Final:
        return shape_of(arguments[0], optional, True, marks)
    if origin in (Union, UnionType) and NoneType in arguments:
        return shape_of(arguments[0], True, in_place, marks)
    return Shape(hint, optional, in_place, marks)


@cache
def parameters_of(kind: type) -> dict[str, Shape]:
    parameters = next((each.parameters for each in lineage(kind) if each.parameters is not None), {})
    return {name: shape_of(hint) for name, hint in parameters.items()}


@cache
def fields_of(kind: type) -> dict[str, Shape]:
    """The annotated fields, those of its bases first."""
    return {name: shape_of(hint) for each in [*lineage(kind)][::-1] for name, hint in each.fields.items()}


def stateful(kind: C) -> C:
    """Gives a part `clone`, and `become`, which takes on the state of another copy of the same part.

    Each part has its own copy of a field whose default is a list.
    """
    for name, default in [*vars(kind).items()]:
        if isinstance(default, list):
            own = cached_property(lambda part, default=default: deepcopy(default))  # type: ignore[misc]
            own.__set_name__(kind, name)
            setattr(kind, name, own)
    return declaring("stateful", _write_methods)(kind)


def stateful_base(kind: C) -> C:
    """For a class that only passes fields on. It may write a quicker `become` for them."""
    return declaring("base")(kind)


def frozen(kind: C) -> C:
    """For a part that never changes, so that clones share it."""
    return declaring("frozen")(kind)


def _write_methods(kind: type) -> list[str]:
    name, steps = kind.__name__, []
    fields, theirs = fields_of(kind), name
    if base := next((each for each in kind.__mro__[1:] if "become" in vars(each)), None):
        fields = {field: shape for field, shape in fields.items() if field not in fields_of(base)}
        theirs = base.__name__
        steps += [f"assert isinstance(source, {name})", f"super({name}, self).become(source)"]
    steps += [_taking(field, shape) for field, shape in fields.items()]
    arguments = ", ".join(_copied(f"self.{field}", shape) for field, shape in parameters_of(kind).items())
    methods = {
        "become": f"def become(self, source: {theirs}) -> None: {'; '.join(steps) or 'pass'}",
        "clone": f"def clone(self) -> {name}: copy = {name}({arguments}); copy.become(self); return copy",
    }
    return [source for method, source in methods.items() if method not in vars(kind)]


def _taking(field: str, shape: Shape) -> str:
    if shape.in_place:
        return f"self.{field}.become(source.{field})"
    return f"self.{field} = {_copied(f'source.{field}', shape)}"


def _copied(value: str, shape: Shape) -> str:
    if "shared" in shape.marks:
        return value
    if shape.item is not None:
        each = _copied("each", shape.item)
        copied = f"{value}.copy()" if each == "each" else f"[{each} for each in {value}]"
    elif shape.is_mutable:
        copied = f"{value}.clone()"
    else:
        return value
    return f"None if {value} is None else {copied}" if shape.optional else copied
