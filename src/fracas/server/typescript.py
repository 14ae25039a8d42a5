"""Writes the client's TypeScript types from the Python wire types.

python -m fracas.server.typescript web/src
"""

import inspect
import json
import sys
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from fracas.kernel.event import Event
from fracas.kernel.registry import find_game, game_names
from fracas.server import wire

HEADER = "// Generated from the Python wire types by `make types`. Don't edit.\n"
SCALARS = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Any: "unknown"}


def modules() -> dict[str, str]:
    """The text of each generated file, by its path under the client's source folder."""
    shared = {
        name: kind
        for name, kind in vars(wire).items()
        if getattr(kind, "__module__", "") == wire.__name__ and kind is not wire.Request
    }
    files = {"net/wire.ts": _module({**shared, "Language": wire.Language})}
    for game in map(find_game, game_names()):
        if game.wire_types:
            files[f"games/{game.name}/wire.ts"] = _module(game.wire_types)
    return files


def _module(roots: Mapping[str, object]) -> str:
    declared: dict[str, str] = {}
    for name, kind in roots.items():
        written = _type(kind, declared)
        if written != name:
            declared[name] = f"export type {name} = {written};\n"
    return "\n".join([HEADER, *declared.values()])


def _type(kind: Any, declared: dict[str, str]) -> str:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _type(arguments[0], declared)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_type(option, declared) for option in arguments))
    if origin is list:
        item = _type(arguments[0], declared)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {_type(arguments[1], declared)}>"
    if kind in SCALARS:
        return SCALARS[kind]
    if kind.__name__ not in declared:
        declared[kind.__name__] = ""
        declared[kind.__name__] = _interface(kind, declared)
    return str(kind.__name__)


def _interface(record: Any, declared: dict[str, str]) -> str:
    hints = get_type_hints(record)
    if issubclass(record, BaseModel):
        marks = {name: "" if field.is_required() else "?" for name, field in record.model_fields.items()}
    elif is_dataclass(record):
        marks = {field.name: "" for field in fields(record)}
    else:
        raise TypeError(f"{record} can't go on the wire; make it a dataclass")
    lines = [f'  type: "{record.type}";'] if issubclass(record, Event) else []
    lines += [f"  {name}{mark}: {_type(hints[name], declared)};" for name, mark in marks.items()]
    doc = " ".join(inspect.cleandoc(record.__doc__ or "").split())
    comment = f"/** {doc} */\n" if doc and not doc.startswith(f"{record.__name__}(") else ""
    return "\n".join([f"{comment}export interface {record.__name__} {{", *lines, "}\n"])


if __name__ == "__main__":
    for path, text in modules().items():
        target = Path(sys.argv[1], path)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")
