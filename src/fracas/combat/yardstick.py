"""What the lab measures in a game whose tables are declared."""

from collections.abc import Iterable
from typing import TypeVar

from fracas.combat.row import Row
from fracas.combat.schema import Schema
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import RowKey, Yardstick

R = TypeVar("R", bound=Row)


class SceneYardstick(Yardstick):
    def __init__(self, schema: Schema) -> None:
        self.schema = schema

    def row(self, pack: Pack, kind: type[R], id: str | None = None) -> R:
        return self.schema.rulebook(pack).first(kind, id)


def keys_of(rows: Iterable[Row]) -> list[RowKey]:
    return [(row.table, row.id) for row in rows]
