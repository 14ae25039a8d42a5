"""For the lab: each unit or team that is offered to the first side, against each of the second's, or runs."""

from collections.abc import Mapping, Sequence
from itertools import product

from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.run.state import RunState
from fracas.combat.battle.tables import GAP, SIDES
from fracas.combat.events import Acted
from fracas.combat.yardstick import SceneYardstick
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, RowKey


class BattleYardstick(SceneYardstick):
    units = "units"
    length = "rounds"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if options["mode"] != "fight" or any(options[side] is not None for side in SIDES):
            return [Bout(options)]
        rows = [*pack.rows("units").values(), *pack.rows("teams").values()]
        offered = ([row["id"] for row in rows if row["offered"] in ("both", side)] for side in SIDES)
        pairs = [pair for pair in product(*offered) if pair[0] != pair[1]]
        return [Bout({**options, **dict(zip(SIDES, pair, strict=True))}, pair) for pair in pairs] or [
            Bout(options)
        ]

    def row_of(self, pack: Pack, unit: str) -> RowKey:
        return "teams" if unit in pack.rows("teams") else "units", unit

    def parts(self, pack: Pack, unit: str) -> Sequence[RowKey]:
        return [self.row_of(pack, unit), *(("units", id) for id in spelt_out(pack, [unit]) if id != GAP)]

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        units = [pack.rows("units")[id] for id in spelt_out(pack, [*bout.units]) if id != GAP]
        return [("skills", id) for unit in units for id in (*unit["skills"], *(unit["cards"] or ()))]

    def used(self, event: Event) -> RowKey | None:
        return ("skills", event.ability) if isinstance(event, Acted) else None

    def ending(self, state: State) -> Mapping[str, str]:
        if (
            not isinstance(state, RunState)
            or state.course.seats > 1
            or (state.result and state.result.winner == 0)
        ):
            return {}
        where = {"Where runs are lost": f"run.{state.path[-1].id}"}
        enemy = state.enemy and ".".join(self.row_of(state.course.book.pack, state.enemy))
        return where | ({"What ends runs": enemy} if enemy else {})
