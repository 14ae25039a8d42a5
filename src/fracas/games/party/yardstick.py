"""For the lab: skirmishes between sides of one character each, of equal bounty."""

from collections.abc import Sequence
from itertools import permutations

from fracas.combat.events import Acted
from fracas.games.party.rows import SLOTS
from fracas.games.party.schema import settings_of
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, RowKey, Yardstick, equal_cost


class PartyYardstick(Yardstick):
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
        return float(pack.rows("characters")[unit]["bounty"])

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        level = bout.options.get("level") or settings_of(pack)["skirmish_level"]
        own = (id for unit in bout.units for id in pack.rows("characters")[unit]["skills"])
        return [("skills", id) for id in own if pack.rows("skills")[id]["level"] <= level]

    def used(self, event: Event) -> RowKey | None:
        return ("skills", event.ability) if isinstance(event, Acted) else None
