"""What a class declares about itself: its docstring, its fields and its constructor's parameters.

A table, a word and a part of a match are each declared once, as a decorated class, and all else is derived
from that. mypyc would erase the declaration, so the build takes it out of a compiled class, and leaves a call
to `redeclare` in its place. Either way, it is read from here.
"""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T", bound=type)

# Writes a class's derived methods, each as one line of source.
MethodWriter = Callable[[type], list[str]]

_COPY = "_declared_copy"


class Field:
    """The value of a field that declares something, such as a column, and so is no default."""


@dataclass
class Declaration:
    """`spec` is what its decorator was given, and `source` the class as it was written."""

    spec: object
    source: type
    methods: Sequence[str] = ()

    @property
    def doc(self) -> str:
        """The first paragraph of the docstring, which is for users. The rest is for programmers."""
        return " ".join((self.source.__doc__ or "").split("\n\n")[0].split())

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The type of each of its own annotated fields."""
        return inspect.get_annotations(self.source, eval_str=True)

    @cached_property
    def parameters(self) -> dict[str, Any] | None:
        """The types that its own constructor takes, if it has one."""
        if "__init__" not in vars(self.source):
            return None
        types = inspect.get_annotations(vars(self.source)["__init__"], eval_str=True)
        return {name: kind for name, kind in types.items() if name != "return"}

    def __post_init__(self) -> None:
        self._values = {name: value for name, value in vars(self.source).items() if isinstance(value, Field)}
        # Left in a plugin's class, one would hide the field of that name in a compiled base.
        for name in self._values:
            if any(inspect.isgetsetdescriptor(vars(base).get(name)) for base in self.source.__mro__):
                delattr(self.source, name)

    def values(self) -> dict[str, Any]:
        return dict(self._values)


_declarations: dict[tuple[str, str], Declaration] = {}


def declaring(spec: object, write_methods: MethodWriter | None = None) -> Callable[[T], T]:
    """A class decorator. In compiled code, the build has already written the methods into the class."""

    def declare(kind: T) -> T:
        declaration = _declarations[kind.__module__, kind.__name__] = Declaration(spec, kind)
        if write_methods and not hasattr(kind, _COPY):
            declaration.methods = write_methods(kind)
            _add_methods(kind, declaration.methods)
        return kind

    return declare


def redeclare(module: dict[str, Any], source: str) -> None:
    """Declares a compiled class, from a copy of its source with no bases and no methods' bodies."""
    exec(f"from __future__ import annotations\n{source}\n    {_COPY} = True", module, {})


def declaration_of(kind: type) -> Declaration | None:
    return _declarations.get((kind.__module__, kind.__name__))


def lineage(kind: type) -> Iterator[Declaration]:
    """The declarations of a class and of its bases, the class's own first."""
    return filter(None, map(declaration_of, kind.__mro__))


def _add_methods(kind: type, methods: Sequence[str]) -> None:
    # Inside a function of the class's name, the methods can name the class before its module can.
    body = "".join(f"\n    {method}" for method in methods)
    source = f"from __future__ import annotations\ndef methods({kind.__name__}):{body}\n    return locals()"
    scope: dict[str, Any] = {}
    exec(source, vars(sys.modules[kind.__module__]), scope)
    for name, method in scope["methods"](kind).items():
        if method is not kind:
            setattr(kind, name, method)
