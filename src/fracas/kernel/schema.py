"""How a game declares its tables. Validation, workbooks and reference docs all come from this."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json


class Kind:
    """A column's type. `fracas.packs.kinds` has the usual ones; a game may add its own."""

    label = "text"
    # The tables whose ids a cell may hold, and the values that an editor may offer for a whole cell.
    refers: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()

    def parse(self, text: str) -> Json:
        """The value of a cell that isn't blank. Raises `CellError`."""
        return text

    def format(self, value: Json) -> str:
        """Text that `parse` reads back as `value`."""
        return str(value)

    def check(self, value: Json, pack: Pack) -> None:
        """Checks what needs the other tables, such as a reference. Raises `CellError`."""

    def doubt(self, value: Json) -> str | None:
        """A warning about a value that will work, but probably not as it was meant to."""
        return None

    def file(self, value: Json) -> str | None:
        """The path of the image or sound that this value names, if any. The loader puts it in the pack."""
        return None


@dataclass(frozen=True)
class Column:
    """A blank cell takes `default`, unless the column is `required`."""

    name: str
    kind: Kind
    description: str
    required: bool = False
    default: Json = None


@dataclass(frozen=True)
class Former:
    """What an older pack may call a table and its parts. They are translated as it is read.

    `columns` has each column's present name by its former one. `spellings` are a column, a regular expression
    for something in its cells, and what that is now. Events go on giving a table's former `name`, since
    replays and players' programs have that.
    """

    name: str = ""
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    spellings: tuple[tuple[str, str, str], ...] = ()

    def respelt(self, column: str, text: str) -> str:
        for name, pattern, now in self.spellings:
            text = re.sub(pattern, now, text) if name == column else text
        return text


@dataclass(frozen=True)
class Table:
    """Every table also has an `id` column, which isn't listed in `columns`.

    `noun` is what one row is called in messages. `check` looks across a row whose cells are each
    valid, and yields `(column, message)` for what is wrong. A `single` table has exactly one row.
    A `named` table's rows each want a name in the `text` table, under the key `TABLE.ID`.
    `stock` is one or more CSV files of rows that every pack inherits. `id_alias` may head the `id` column of
    a file that has no `id`. `dotted` ids are keys such as `enemies.rat`. A table with a `mark` has a name
    that somebody's notes might have too, so a file is taken for it only if it has that column.
    """

    name: str
    noun: str
    description: str
    columns: tuple[Column, ...]
    required: bool = True
    single: bool = False
    named: bool = False
    check: Callable[[Row, Pack], Iterable[tuple[str, str]]] | None = None
    stock: Path | tuple[Path, ...] | None = None
    id_alias: str = ""
    dotted: bool = False
    mark: str = ""
    former: Former = Former()


def by_any_name(tables: Iterable[Table]) -> dict[str, Table]:
    return {name: table for table in tables for name in (table.name, table.former.name) if name}
