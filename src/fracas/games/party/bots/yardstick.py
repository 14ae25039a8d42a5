"""For the lab: skirmishes between sides of one character each, of equal bounty."""

from collections.abc import Sequence
from itertools import permutations

from fracas.combat.events import Acted
from fracas.combat.yardstick import SceneYardstick, keys_of
from fracas.games.party.kinds import SLOTS
from fracas.games.party.story import yield_of
from fracas.games.party.tables import Character, PartySettings
from fracas.kernel.event import Event
from fracas.kernel.fixed import to_number
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, RowKey, equal_cost


class PartyYardstick(SceneYardstick):
    units = "characters"
    length = "rounds"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if options["mode"] == "battle" or any(
            options[name] is not None for name in ("battle", "first", "second", "xp")
        ):
            return [Bout(options)]
        bouts = []
        for pair in permutations(pack.rows("characters"), 2):
            counts = equal_cost(self.cost(pack, pair[0]), self.cost(pack, pair[1]), SLOTS)
            first, second = (",".join([f"{id}@1"] * count) for id, count in zip(pair, counts, strict=True))
            bouts.append(Bout({**options, "first": first, "second": second}, pair))
        return bouts

    def cost(self, pack: Pack, unit: str) -> float:
        return to_number(yield_of(self.schema.rulebook(pack), self.row(pack, Character, unit)))

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        level = bout.options.get("level") or self.row(pack, PartySettings).skirmish_level
        own = (skill for unit in bout.units for skill in self.row(pack, Character, unit).skills)
        return keys_of(skill for skill in own if skill.cells["level"] <= level)

    def used(self, event: Event) -> RowKey | None:
        return ("skills", event.ability) if isinstance(event, Acted) else None
