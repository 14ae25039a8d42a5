"""Declares a table as a class whose fields are its columns.

    @table("skills", "skill", named=True)
    class Skill(Row):
        '''Something that a character can do on its turn.'''

        cooldown: i64 = column(Whole(0, 1000), "The caster's turns without it.", default=0)
        effect: Effect = needed(EFFECT, "Runs once for each unit covered.")

The pack's checks, its blank workbook, the reference page and the row that rules read all come from this.
A field holds its cell as the rules want it:

| The column's kind | The field |
|---|---|
| `Whole` | The count. |
| Any other `Number` | The fixed-point number. |
| `Ref` | The row, or its id if that table has no class. |
| `Code` | The compiled cell. |
| `Choice` | The member of the `Enum`. |
| `ListOf` | A list of these. |
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from fracas.choreography.kinds import Frames
from fracas.combat.language.vocabulary import Sort
from fracas.kernel.declarations import Field, declaring, lineage
from fracas.kernel.fixed import ONE
from fracas.kernel.records import Json
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color, ListOf, OneOf, Word
from fracas.packs.media_paths import Image

T = TypeVar("T")
C = TypeVar("C", bound=type)


@dataclass(frozen=True)
class ColumnField(Field):
    column: Column
    convert: Callable[[Any], object] | None = None
    blank: object = None


@dataclass(frozen=True)
class _TableSpec:
    table: Table
    without: tuple[str, ...]
    leading: tuple[str, ...]


@dataclass(frozen=True)
class Code(Kind):
    """A cell in the language, with the words of whichever game has the table. See `Cell` for `steady`."""

    sort: Sort
    steady: bool = False
    dialect: str = ""


class Choice(OneOf):
    def __init__(self, members: type[Enum]) -> None:
        super().__init__(*(member.value for member in members))
        self.members = members


class Moment(Kind):
    """One of the game's moments. The field is its number."""


@dataclass(frozen=True)
class UnitId(Kind):
    """In a list, a row of any of the game's tables of units, or a `gap`. The field is its id."""

    gap: str = ""


class Tags(ListOf):
    """The field has a bit for each tag."""

    def __init__(self) -> None:
        super().__init__(Word())


EFFECT = Code(Sort.EFFECT)
FORMULA = Code(Sort.NUMBER, steady=True)


def table(
    name: str, noun: str, without: tuple[str, ...] = (), leading: tuple[str, ...] = (), **traits: Any
) -> Callable[[C], C]:
    """`traits` are a `Table`'s. The class has its bases' columns too, but for those that it is `without`.
    Theirs come before its own, unless it names some as `leading`.
    """
    return declaring(_TableSpec(Table(name, noun, "", (), **traits), without, leading))


def column(
    kind: Kind,
    description: str,
    default: Json = None,
    convert: Callable[[Any], object] | None = None,
    blank: object = None,
    name: str = "",
) -> Any:
    """`convert` has the last word on a field's value. With no default, a blank cell's field is `blank`.

    A list's default is the empty list. The column has its field's name, unless it is given another.
    """
    if isinstance(kind, ListOf) and default is None and blank is None:
        default = []
    return ColumnField(Column(name, kind, description, default=default), convert, blank)


def needed(
    kind: Kind, description: str, convert: Callable[[Any], object] | None = None, name: str = ""
) -> Any:
    """A column that can't be left blank."""
    return ColumnField(Column(name, kind, description, required=True), convert)


def stock(declared: Column, description: str = "") -> Any:
    """A column that the engine has declared already."""
    return ColumnField(replace(declared, description=description or declared.description))


def icon(default: str) -> Any:
    return column(Icon(), "The name of an icon from game-icons.net, like galleon.", default=default)


COLOR: Any = column(Color(), "The icon's tint, as #rrggbb.", default="#9fd8d8")
IMAGE: Any = column(Image(), "A picture in the pack's folder, such as art/rat.png, in place of the icon.")
FRAMES: Any = column(Frames(), "Makes the image a sprite sheet, whose frames play round and round.")


def fixed(count: int) -> int:
    """For a whole number that the rules treat as an amount, such as HP."""
    return count * ONE


def distinct(items: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(items))


@cache
def columns_of(kind: type) -> dict[str, ColumnField]:
    """Those of its bases first, and those that its table is without included."""
    declared = {name: field for each in [*lineage(kind)][::-1] for name, field in each.values().items()}
    return {
        name: replace(field, column=replace(field.column, name=field.column.name or name))
        for name, field in declared.items()
    }


def spec_of(kind: type) -> Table:
    """Its table, before a game has given its words to the cells."""
    return _spec_of(kind)


@cache
def _spec_of(kind: type) -> Table:
    declaration = next(lineage(kind))
    spec = declaration.spec
    assert isinstance(spec, _TableSpec)
    fields = columns_of(kind)
    columns = tuple(
        fields[name].column for name in distinct([*spec.leading, *fields]) if name not in spec.without
    )
    return replace(spec.table, description=declaration.doc, columns=columns)
