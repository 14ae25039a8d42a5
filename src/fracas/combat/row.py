"""What every row of a declared table has."""

from collections.abc import Mapping

from fracas.combat.events import Cause
from fracas.combat.rulebook import Rulebook
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.records import Json


@mypyc_attr(allow_interpreted_subclasses=True)
class Row:
    """`index` is its place in its table, and `cells` are its values as the pack has them."""

    table: str
    id: str
    index: i64
    cause: Cause
    cells: Mapping[str, Json]

    def prepare(self, book: Rulebook) -> None:
        """Works out what follows from its columns. It may read any row's columns, and all of a row that it
        `get`s.
        """

    def __deepcopy__(self, memo: object) -> "Row":
        """A row is known by its identity, and never changes, so every copy of a match shares it."""
        return self


@mypyc_attr(allow_interpreted_subclasses=True)
class Copy:
    """One of several things in play that stand for the same row, such as a card in a pile."""

    def original(self) -> Row:
        raise NotImplementedError
