"""For the lab: a preset's skills and items."""

from collections.abc import Sequence

from fracas.games.blocks.events import Used
from fracas.kernel.event import Event
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, RowKey, Yardstick


class BlocksYardstick(Yardstick):
    length = "ticks"

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        presets = pack.rows("presets")
        preset = presets[bout.options["preset"] or next(iter(presets))]
        return [(table, id) for table in ("skills", "items") for id in preset[table] or ()]

    def used(self, event: Event) -> RowKey | None:
        return (event.cause.table, event.cause.id) if isinstance(event, Used) else None
