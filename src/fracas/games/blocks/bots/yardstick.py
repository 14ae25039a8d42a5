"""For the lab: a preset's skills and items."""

from collections.abc import Sequence

from fracas.combat.yardstick import SceneYardstick, keys_of
from fracas.games.blocks.events import Used
from fracas.games.blocks.tables import Preset
from fracas.kernel.event import Event
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, RowKey


class BlocksYardstick(SceneYardstick):
    length = "ticks"

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        preset = self.row(pack, Preset, bout.options["preset"])
        return keys_of([*preset.skills, *preset.items])

    def used(self, event: Event) -> RowKey | None:
        return (event.cause.table, event.cause.id) if isinstance(event, Used) else None
