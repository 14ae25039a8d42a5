"""For the lab: each unit or team that is offered to the first side, against each of the second's, or runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.markets import markets_of, match_of
from fracas.combat.battle.run.state import RunState
from fracas.combat.battle.tables import GAP, SIDES
from fracas.combat.events import Acted
from fracas.combat.scene import Scene
from fracas.combat.yardstick import SceneYardstick, hp_share
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, Campaign, Encounter, Fight, Market, RowKey

# A run that has been through this many more stages than it has is taken to have no end.
_MOST_REPEATS = 300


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

    def markets(self, pack: Pack, options: Options) -> Sequence[Market]:
        return markets_of(pack, options)

    def match(self, pack: Pack, options: Options, first: Sequence[str], second: Sequence[str]) -> Options:
        return match_of(pack, options, (first, second))

    def campaign(self, pack: Pack, options: Options) -> Campaign | None:
        encounters = []
        for id in pack.derive(_fight_stages):
            enemies = (*pack.rows("run")[id]["enemies"], *pack.rows("run")[id]["waves"])
            parts = tuple(part for enemy in enemies for part in self.parts(pack, enemy))
            encounters.append(Encounter(("run", id), parts))
        return Campaign(encounters, [Bout({**options, "mode": "run"})]) if encounters else None

    def fights(self, pack: Pack, state: State, steps: Iterable[int]) -> Iterator[Fight]:
        assert isinstance(state, RunState)
        told, began, stages = None, 0, pack.derive(_fight_stages)
        for step in steps:
            fight = state.fight
            if fight is None or fight is told:
                began = step + 1
            elif fight.result is not None:
                winner = fight.result.winner
                passed = winner == 0 or (winner is None and state.course.settings.draws_pass)
                left = hp_share(fight.battle.roster(0))
                yield Fight(stages[state.path[-1].id], passed, left, fight.length, min(began, step))
                told, began = fight, step + 1
            if len(state.path) > len(state.course.stages) + _MOST_REPEATS:
                return

    def holdup(self, state: State) -> str:
        return state.holdup() if isinstance(state, RunState) else ""

    def scene(self, state: State) -> Scene | None:
        if isinstance(state, RunState):
            return None if state.fight is None else state.fight.battle
        return super().scene(state)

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


def _fight_stages(pack: Pack) -> dict[str, int]:
    ids = (id for id, row in pack.rows("run").items() if row["kind"] == "fight")
    return {id: at for at, id in enumerate(ids)}
