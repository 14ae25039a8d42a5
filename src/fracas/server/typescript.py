"""Writes the client's TypeScript types from the Python wire types.

python -m fracas.server.typescript web/src
"""

import json
import posixpath
import sys
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import EnumType
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from fracas.combat.battle import codex, game, view
from fracas.combat.events import CombatEvent
from fracas.combat.outcomes import Forecast
from fracas.kernel.event import Event
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game, game_names
from fracas.server.api.json_schemas import description
from fracas.server.studio import wire as studio_wire
from fracas.server.wire import messages, requests, responses, site

HEADER = "// Generated from the Python wire types by `make types`. Don't edit.\n"
SCALARS = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Any: "unknown"}

# The client's folder for the records of each package that games share.
SHARED = {"fracas.combat": "combat", "fracas.choreography": "stage"}


def modules() -> dict[str, str]:
    """The text of each generated file, by its path under the client's source folder."""
    writer = _Writer()
    writer.add("net", {**_records_of(requests, messages, responses, site), "Language": requests.Language})
    writer.add("studio", _records_of(studio_wire))
    writer.add(
        "combat",
        {
            "CombatEvent": CombatEvent,
            **_records_of(view),
            "BattleCodex": codex.BattleCodex,
            "BattleEvent": game.EVENTS,
            "Forecast": Forecast,
        },
    )
    for each in map(find_game, game_names()):
        writer.add(f"games/{each.name}", each.wire_types)
    return {f"{folder}/wire.ts": writer.text(folder) for folder in writer.declared}


def _records_of(*sources: ModuleType) -> dict[str, object]:
    return {
        name: kind
        for module in sources
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and is_dataclass(kind)
    }


class _Writer:
    """Declares each record once, in its home folder. A folder passes on the records that it imports."""

    def __init__(self) -> None:
        self.declared: dict[str, dict[str, str]] = {}
        self.imported: dict[str, dict[str, set[str]]] = {}

    def add(self, folder: str, roots: Mapping[str, object]) -> None:
        for name, kind in roots.items():
            written = self._type(kind, folder)
            if written != name:
                self.declared.setdefault(folder, {})[name] = f"export type {name} = {written};\n"

    def text(self, folder: str) -> str:
        imports = []
        for home, names in self.imported.get(folder, {}).items():
            listed, path = ", ".join(sorted(names)), posixpath.relpath(home, folder)
            imports.append(f'import type {{ {listed} }} from "{path}/wire";\nexport type {{ {listed} }};\n')
        return "\n".join([HEADER, *imports, *self.declared[folder].values()])

    def _type(self, kind: Any, folder: str) -> str:
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._type(arguments[0], folder)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if isinstance(kind, EnumType):
            return " | ".join(json.dumps(value) for value in plain(list(kind)))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self._type(option, folder) for option in arguments))
        if origin is list:
            item = self._type(arguments[0], folder)
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is dict:
            return f"Record<string, {self._type(arguments[1], folder)}>"
        if kind in SCALARS:
            return SCALARS[kind]
        name: str = kind.__name__
        home = SHARED.get(".".join(kind.__module__.split(".")[:2]), folder)
        if home != folder:
            self.imported.setdefault(folder, {}).setdefault(home, set()).add(name)
        declared = self.declared.setdefault(home, {})
        if name not in declared:
            declared[name] = ""
            declared[name] = self._interface(kind, home)
        return name

    def _interface(self, record: Any, folder: str) -> str:
        hints = get_type_hints(record)
        if issubclass(record, requests.Request):
            needed = [each.name for each in fields(record) if each.default is each.default_factory is MISSING]
            marks = {each.name: "" if each.name in needed else "?" for each in fields(record)}
        elif is_dataclass(record):
            marks = {field.name: "?" if field.metadata else "" for field in fields(record)}
        else:
            raise TypeError(f"{record} can't go on the wire; make it a dataclass")
        lines = [f'  type: "{record.type}";'] if issubclass(record, Event) else []
        lines += [f"  {name}{mark}: {self._type(hints[name], folder)};" for name, mark in marks.items()]
        comment = f"/** {doc} */\n" if (doc := description(record)) else ""
        return "\n".join([f"{comment}export interface {record.__name__} {{", *lines, "}\n"])


if __name__ == "__main__":
    for path, text in modules().items():
        target = Path(sys.argv[1], path)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")
