"""For the lab: runs with each character, and where they end."""

from collections.abc import Mapping, Sequence

from fracas.games.dungeon.events import Used
from fracas.games.dungeon.state import DungeonState
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, RowKey, Yardstick


class DungeonYardstick(Yardstick):
    units = "characters"
    length = "rooms"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        characters = [options["character"]] if options["character"] else pack.rows("characters")
        return [Bout({"character": id}, (id,)) for id in characters]

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        character = pack.rows("characters")[bout.units[0]]
        own = [("skills", id) for id in (character["combat_skill"], character["explore_skill"]) if id]
        return [*own, *(("consumables", id) for id in pack.rows("consumables"))]

    def used(self, event: Event) -> RowKey | None:
        return (
            (event.table, event.id)
            if isinstance(event, Used) and event.table in ("skills", "consumables")
            else None
        )

    def ending(self, state: State) -> Mapping[str, str]:
        assert isinstance(state, DungeonState)
        run = state.run
        if run.doom is None:
            return {}
        return {
            "Where runs die": f"floor {run.floor + 1}",
            "What ends runs": f"{run.doom.table}.{run.doom.id}",
        }
