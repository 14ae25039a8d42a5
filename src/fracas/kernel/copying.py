"""Copying and pickling for a compiled class that Python may subclass."""

from typing import Any


def fields_of(instance: Any) -> dict[str, Any]:
    """mypyc's own state has only the compiled fields, so a subclass's would be lost without a word."""
    return {**instance.__getstate__(), **getattr(instance, "__dict__", {})}


def blank(kind: Any) -> Any:
    return kind.__new__(kind)


def reduced(instance: object) -> tuple[object, ...]:
    """What `__reduce__` returns."""
    return blank, (type(instance),), fields_of(instance)
