"""For the lab: runs with each character, and where they end."""

from collections.abc import Mapping, Sequence

from fracas.combat.yardstick import SceneYardstick, keys_of
from fracas.games.dungeon.events import Used
from fracas.games.dungeon.state import DungeonState
from fracas.games.dungeon.tables import Character, Item
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, RowKey


class DungeonYardstick(SceneYardstick):
    units = "characters"
    length = "rooms"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        characters = [options["character"]] if options["character"] else pack.rows("characters")
        return [Bout({"character": id}, (id,)) for id in characters]

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        return keys_of(
            [*self.row(pack, Character, bout.units[0]).skills(), *self.schema.rulebook(pack).all(Item)]
        )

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
