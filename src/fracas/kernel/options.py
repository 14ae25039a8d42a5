"""A game's options: declared once, given as JSON values or as command-line text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fracas.kernel.errors import BadOption, unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json

Options: TypeAlias = Mapping[str, Json]

# A game that declares this option is told which seats bots play, unless the caller sets it.
COMPUTERS = "computers"
# Likewise, how many seats are wanted.
PLAYERS = "players"


@dataclass(frozen=True)
class Option:
    """A `word` is one of `words` or a row id of `table`; `many` makes a list. The game checks a `text`."""

    name: str
    kind: Literal["number", "word", "text"]
    description: str
    many: bool = False
    words: tuple[str, ...] = ()
    table: str = ""
    noun: str = ""
    default: Json = None


def read_options(declared: Sequence[Option], given: Options | None, pack: Pack) -> dict[str, Json]:
    """Every declared option with its checked value or its default."""
    by_name = {option.name: option for option in declared}
    values = {option.name: option.default for option in declared}
    if given is not None and not isinstance(given, Mapping):
        raise BadOption('options are a mapping, such as {"mode": "battle"}')
    for name, value in (given or {}).items():
        if name not in by_name:
            raise BadOption(unknown("option", name, by_name))
        if value is not None:
            values[name] = _read(by_name[name], value, pack)
    return values


def _read(option: Option, value: Json, pack: Pack) -> Json:
    if not option.many:
        return _read_one(option, value, pack)
    if isinstance(value, str):
        value = [item for item in re.split(r"[\s,，、]+", value) if item]
    elif not isinstance(value, list | tuple):
        value = [value]
    return [_read_one(option, item, pack) for item in value]


def _read_one(option: Option, value: Json, pack: Pack) -> Json:
    if option.kind == "number":
        if type(value) is int or (isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,18}\s*", value)):
            return int(value)
        raise BadOption(f"option {option.name}: {str(value)[:40]!r} is not a whole number")
    if option.kind == "text":
        items = value if isinstance(value, list | tuple) else [value]
        return ",".join("" if item is None else str(item) for item in items)
    known = [*pack.rows(option.table), *option.words]
    if str(value).strip() not in known:
        noun, called = option.noun or option.name, _row_called(str(value), option.table, pack)
        problem = f'"{value}" is the name of the {noun} "{called}"; write that' if called else None
        raise BadOption(f"option {option.name}: {problem or unknown(noun, value, known)}")
    return str(value).strip()


def _row_called(name: str, table: str, pack: Pack) -> str | None:
    """The id of the row that players know by this name."""
    for row_id in pack.rows(table):
        names = pack.rows("text").get(f"{table}.{row_id}", {})
        if any(text and text.casefold() == name.strip().casefold() for text in names.values()):
            return row_id
    return None
