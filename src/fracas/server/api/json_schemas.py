"""JSON Schemas of the records on the wire, from their declarations."""

import inspect
from dataclasses import MISSING, asdict, fields, is_dataclass
from enum import EnumType
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from fracas.kernel.command import RESIGN
from fracas.kernel.event import Event
from fracas.kernel.game import Game, Usage
from fracas.kernel.records import Json, plain
from fracas.server.wire.requests import Request, WireCommand

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_SCALARS = {int: "integer", float: "number", str: "string", bool: "boolean", NoneType: "null"}
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_LENGTHS = {
    "string": {"min_length": "minLength", "max_length": "maxLength"},
    "array": {"min_length": "minItems", "max_length": "maxItems"},
    "object": {"min_length": "minProperties", "max_length": "maxProperties"},
}


class Schemas:
    """Each record is defined once, in `definitions`, which the document keeps at `home`."""

    def __init__(self, home: str) -> None:
        self.definitions: dict[str, Json] = {}
        self._home = home
        self._names: dict[type, str] = {}

    def of(self, kind: Any) -> Json:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            schema = self.of(arguments[0])
            words = _LENGTHS.get(schema.get("type"), _BOUNDS)
            limits = (limit for each in arguments[1:] for limit in asdict(each).items())
            return schema | {words[name]: value for name, value in limits if value is not None}
        if origin is Literal or isinstance(kind, EnumType):
            values = plain(list(arguments or kind))
            return {"type": _SCALARS[type(values[0])], "enum": values}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(each) for each in arguments]}
        if origin is list:
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is dict:
            keys = {"propertyNames": self.of(arguments[0])} if get_origin(arguments[0]) is Annotated else {}
            return {"type": "object", "additionalProperties": self.of(arguments[1])} | keys
        if kind in _SCALARS:
            return {"type": _SCALARS[kind]}
        return {"$ref": self._home + self._defined(kind)} if is_dataclass(kind) else {}

    def record(self, kind: Any) -> Json:
        """A request may leave out a field that has a default, and any other record one that is sparse."""
        hints, is_request = get_type_hints(kind, include_extras=True), issubclass(kind, Request)
        tag = {"type": {"type": "string", "const": kind.type}} if issubclass(kind, Event) else {}
        properties, required = dict(tag), list(tag)
        for each in fields(kind):
            default = {"default": each.default} if is_request and each.default not in (MISSING, None) else {}
            properties[each.name] = self.of(hints[each.name]) | default
            if each.default is each.default_factory is MISSING if is_request else not each.metadata:
                required.append(each.name)
        closed = {"additionalProperties": False} if is_request else {}
        about = {"description": text} if (text := description(kind)) else {}
        return about | {"type": "object", "properties": properties, "required": required} | closed

    def _defined(self, kind: Any) -> str:
        if kind not in self._names:
            name = kind.__name__
            if name in self.definitions:
                name = kind.__module__.rpartition(".")[2].title().replace("_", "") + name
            self._names[kind] = name
            self.definitions[name] = {}
            self.definitions[name] = {"title": name} | self.record(kind)
        return self._names[kind]


def description(declared: Any) -> str:
    """Its docstring on one line, unless that is only the signature that `dataclass` wrote."""
    text = " ".join(inspect.cleandoc(declared.__doc__ or "").split())
    return "" if text.startswith(f"{declared.__name__}(") else text


def game_schema(game: Game) -> Json:
    """What a plugin doesn't declare may be anything."""
    schemas = Schemas("#/$defs/")
    usages = [*game.commands, Usage(RESIGN.verb, "Gives up. Any seat may send it at any time.")]
    parts = {
        "command": {"anyOf": [*map(_command, usages)]} if game.commands else schemas.of(WireCommand),
        "event": schemas.of(game.event_type),
        "view": schemas.of(game.view_type),
    }
    return {
        "$schema": DIALECT,
        "title": game.name,
        "type": "object",
        "properties": parts,
        "$defs": schemas.definitions,
    }


def _command(usage: Usage) -> Json:
    args = [{"title": name, "type": _SCALARS[kind]} for name, kind in usage.args.items()]
    shape = {"type": "array", "minItems": len(args), "maxItems": len(args)}
    items = {"prefixItems": args, "items": {"type": ["integer", "string"]}} if args else {}
    return {
        "description": usage.description,
        "type": "object",
        "properties": {"verb": {"type": "string", "const": usage.verb}, "args": shape | items},
        "required": ["verb", "args"] if args else ["verb"],
    }
