"""For the lab: a fleet of each ship against a fleet of each other ship that costs the same."""

from collections.abc import Sequence
from itertools import permutations

from fracas.combat.events import Acted
from fracas.combat.yardstick import SceneYardstick, both_sides, keys_of
from fracas.games.ships.options import SIDES, on_sale
from fracas.games.ships.tables import MOST_SHIPS, Settings, ShipKind
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, Market, RowKey, Ware, equal_cost

_LARGEST_FLEET = 12


class ShipsYardstick(SceneYardstick):
    units = "ships"
    length = "rounds"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if any(options[name] is not None for name in ("mode", "money", "boss", *SIDES)):
            return [Bout(options)]
        costs = {kind.id: kind.cost for kind in on_sale(self.schema.rulebook(pack), options)}
        bouts = []
        for pair in permutations(costs, 2):
            counts = equal_cost(costs[pair[0]], costs[pair[1]], _LARGEST_FLEET)
            bouts.append(
                Bout({side: [id] * count for side, id, count in zip(SIDES, pair, counts, strict=True)}, pair)
            )
        return bouts

    def markets(self, pack: Pack, options: Options) -> Sequence[Market]:
        for_sale = on_sale(self.schema.rulebook(pack), options)
        wares = tuple(Ware(kind.table, kind.id, int(kind.cost)) for kind in for_sale)
        money = self.row(pack, Settings).money if options["money"] is None else options["money"]
        market = Market(wares, int(money), MOST_SHIPS, noun="fleet")
        return both_sides(market, options["second"] is not None or options["mode"] == "boss")

    def match(self, pack: Pack, options: Options, first: Sequence[str], second: Sequence[str]) -> Options:
        if options["mode"] == "boss":
            return {**options, "first": [*first], "money": None}
        return {"first": [*first], "second": [*second] or options["second"]}

    def cost(self, pack: Pack, unit: str) -> float:
        return int(self.row(pack, ShipKind, unit).cost)

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        ships = (self.row(pack, ShipKind, id) for side in SIDES for id in bout.options.get(side) or ())
        return keys_of(skill for ship in ships for skill in ship.skills)

    def used(self, event: Event) -> RowKey | None:
        return ("skills", event.ability) if isinstance(event, Acted) else None
