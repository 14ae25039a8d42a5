"""Which cells name a row, and where in their text.

A word may be a row of several tables, or a tag, a variable or a number, and only its column's type knows
which. So the type is asked: a word names a row if the cell takes a twin of that row in the word's place.
"""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Kind, Table
from fracas.packs.characters import halfwidth
from fracas.packs.text import TEXT, TextTable

Span = tuple[int, int]

_TWIN = "twin_of_the_row_that_is_sought"
# A spreadsheet may have written the id 2 as 2.0.
_WORD = re.compile(r"([0-9]+)\.0{1,2}(?!\w)|([\w\u0300-\u036f]+)")


class References:
    """To one row of a pack."""

    def __init__(self, pack: Pack, table: str, id: str) -> None:
        self._pack, self._table, self._id = pack, table, id
        twin = {**pack.rows(table)[id], "id": _TWIN}
        self._twinned = Pack(pack.game, pack.name, {**pack.tables, table: [*pack.tables[table], twin]})

    def may_be_in(self, kind: Kind) -> bool:
        """A cell that can name a pack's own table can name that table's rows."""
        return self._table in kind.refers or (
            "tables" in kind.refers and self._table in self._pack.rows("tables")
        )

    def spans(self, kind: Kind, text: str) -> list[Span]:
        """A cell with a fault can't be asked, so there every word that is spelled as the id counts."""
        alike = spelled_as(self._id, text) if self.may_be_in(kind) else []
        if not alike or not passes(kind, text, self._pack):
            return alike
        tried = ((span, replaced(text, [span], _TWIN)) for span in alike)
        return [
            span
            for span, twinned in tried
            if passes(kind, twinned, self._twinned) and not passes(kind, twinned, self._pack)
        ]

    def users(self, tables: Sequence[Table]) -> Iterator[tuple[Table, Row, str]]:
        """Each mention: its table, its row, and the text of its cell up to it."""
        for table in tables:
            for column in (each for each in table.columns if self.may_be_in(each.kind)):
                for row in self._pack.tables[table.name]:
                    text = column.kind.format(row[column.name]) if row[column.name] else ""
                    for start, _ in self.spans(column.kind, text):
                        yield table, row, halfwidth(text[:start])


def spelled_as(id: str, text: str) -> list[Span]:
    words = _WORD.finditer(halfwidth(text))
    return [word.span() for word in words if normalize("NFC", word[1] or word[2]) == id]


def keyed_rows(key: str, tables: Sequence[Table], pack: Pack) -> dict[int, tuple[str, str]]:
    """The rows that a dotted id, `[THEME.]TABLE.ID[.MORE]`, is about, by which of its parts is their id."""
    parts, found = key.split("."), {}
    themes = next((each.themes for each in tables if isinstance(each, TextTable)), "")
    if len(parts) > 2 and parts[0] in pack.rows(themes) and parts[1] not in pack.rows(parts[0]):
        found[0] = (themes, parts[0])
    at = len(found) + 1
    if at < len(parts) and parts[at - 1] != TEXT.name and parts[at] in pack.rows(parts[at - 1]):
        found[at] = (parts[at - 1], parts[at])
    return found


def replaced(text: str, spans: Sequence[Span], word: str) -> str:
    for start, end in reversed(spans):
        text = text[:start] + word + text[end:]
    return text


def passes(kind: Kind, text: str, pack: Pack) -> bool:
    try:
        kind.check(kind.parse(text), pack)
    except (CellError, RecursionError):
        return False
    except (LookupError, TypeError):
        # A check that reads on into another row, and finds it unfinished, has found its own names.
        pass
    return True
