"""What the lab measures in a game whose tables are declared."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from fracas.combat.row import Row
from fracas.combat.scene import Scene
from fracas.combat.schema import Schema
from fracas.combat.state import SceneState
from fracas.combat.unit import Unit
from fracas.kernel.fixed import ONE
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Market, RowKey, Yardstick

R = TypeVar("R", bound=Row)


class SceneYardstick(Yardstick):
    # In a turn-based game, the type of the event that a status's time is counted in, and the word for those.
    beat = "round"
    beats = "rounds"

    def __init__(self, schema: Schema) -> None:
        self.schema = schema

    def row(self, pack: Pack, kind: type[R], id: str | None = None) -> R:
        return self.schema.rulebook(pack).first(kind, id)

    def scene(self, state: State) -> Scene | None:
        """The fight that is on or has just ended, if there is one."""
        return state.scene() if isinstance(state, SceneState) else None


def keys_of(rows: Iterable[Row]) -> list[RowKey]:
    return [(row.table, row.id) for row in rows]


def both_sides(market: Market, second_is_given: bool) -> Sequence[Market]:
    return market, replace(market, wares=()) if second_is_given else market


def hp_share(units: Sequence[Unit]) -> int:
    """What they have left of all that they could have, in ten-thousandths."""
    left, most = sum(max(int(unit.hp), 0) for unit in units), sum(int(unit.max_hp) for unit in units)
    return left * ONE // max(most, 1)
