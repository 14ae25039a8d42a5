"""Records as plain JSON, and where two such values differ. Compiled: a server does little else."""

from dataclasses import fields
from enum import Enum
from typing import Any, Final

# The metadata of a field that is left out of the JSON while it is None.
SPARSE: Final = {"sparse": True}

_FIELDS: Final[dict[type, tuple[str, ...]]] = {}
_SPARSE_FIELDS: Final[dict[type, tuple[str, ...]]] = {}


def plain(value: object) -> Any:
    """JSON-ready data for records, lists and mappings. A class may supply its own `to_json`."""
    if value is None or isinstance(value, int) or isinstance(value, str) or isinstance(value, float):  # noqa: SIM101
        return value
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Enum):
        return value.value
    record: Any = value
    return record.to_json() if hasattr(record, "to_json") else plain_fields(record)


def plain_fields(record: Any) -> dict[str, Any]:
    kind = type(record)
    if kind not in _FIELDS:
        _SPARSE_FIELDS[kind] = tuple([field.name for field in fields(record) if field.metadata])
        _FIELDS[kind] = tuple([field.name for field in fields(record) if not field.metadata])
    flat = {name: plain(getattr(record, name)) for name in _FIELDS[kind]}
    for name in _SPARSE_FIELDS[kind]:
        if (value := getattr(record, name)) is not None:
            flat[name] = plain(value)
    return flat


def differences(old: object, new: object, path: list[int | str]) -> list[tuple[list[int | str], object]]:
    """The paths at which `new` differs, each with its value there."""
    found: list[tuple[list[int | str], object]] = []
    if old != new:
        _compare(old, new, path, found)
    return found


def _compare(
    old: object, new: object, path: list[int | str], found: list[tuple[list[int | str], object]]
) -> None:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, item in new.items():
            if old[key] != item:
                _compare(old[key], item, [*path, key], found)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at in range(len(new)):
            if old[at] != new[at]:
                _compare(old[at], new[at], [*path, at], found)
    else:
        found.append((path, new))
