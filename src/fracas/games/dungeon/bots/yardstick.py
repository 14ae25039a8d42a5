"""For the lab: runs with each character, and where they end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.yardstick import SceneYardstick, hp_share, keys_of
from fracas.games.dungeon.events import Used
from fracas.games.dungeon.rules.run import Stage
from fracas.games.dungeon.state import DungeonState
from fracas.games.dungeon.tables import Card, Character, Floor, Item
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, Campaign, Encounter, Fight, RowKey


@derived
def _fights(book: Rulebook) -> dict[tuple[Floor, Card], int]:
    """Each floor's fights and then its boss, numbered."""
    pairs = [(floor, card) for floor in book.all(Floor) for card in (*floor.deck, floor.boss) if card.enemies]
    return {pair: at for at, pair in enumerate(pairs)}


class DungeonYardstick(SceneYardstick):
    units = "characters"
    length = "rooms"
    beat = "throw"
    beats = "throws"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        characters = [options["character"]] if options["character"] else pack.rows("characters")
        return [Bout({"character": id}, (id,)) for id in characters]

    def campaign(self, pack: Pack, options: Options) -> Campaign:
        encounters = [
            Encounter((card.table, card.id), tuple(keys_of([*card.enemies, floor])), (floor.table, floor.id))
            for floor, card in _fights(self.schema.rulebook(pack))
        ]
        return Campaign(encounters, [Bout(options)])

    def fights(self, pack: Pack, state: State, steps: Iterable[int]) -> Iterator[Fight]:
        """A fight that is evaded is not one. Its length is its throws."""
        assert isinstance(state, DungeonState)
        run, numbers = state.run, _fights(self.schema.rulebook(pack))
        at: int | None = None
        began = kills = throws = 0
        was = run.stage
        for step in steps:
            throws += run.stage is Stage.STRIKING and was is not Stage.STRIKING
            was = run.stage
            if at is not None and (run.foe is None or run.kills > kills or state.result is not None):
                if run.kills > kills or run.doom is not None:
                    yield Fight(at, run.doom is None, hp_share([run.hero]), throws, began)
                at = None
            if at is None and run.foe is not None and state.result is None:
                at = numbers.get((run.settings.floors[run.floor], run.card()))
                began, kills, throws = step, run.kills, 0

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
