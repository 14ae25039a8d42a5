"""For the lab: a fleet of each ship against a fleet of each other ship that costs the same."""

from collections.abc import Sequence
from itertools import permutations

from fracas.combat.events import Acted
from fracas.games.ships.modes import SIDES
from fracas.kernel.event import Event
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, RowKey, Yardstick, equal_cost

_LARGEST_FLEET = 12


class ShipsYardstick(Yardstick):
    units = "ships"
    length = "rounds"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if any(options[name] is not None for name in ("mode", "money", "boss", *SIDES)):
            return [Bout(options)]
        banned = options["bans"] or ()
        costs = {
            id: row["cost"] for id, row in pack.rows("ships").items() if not row["boss"] and id not in banned
        }
        bouts = []
        for pair in permutations(costs, 2):
            counts = equal_cost(costs[pair[0]], costs[pair[1]], _LARGEST_FLEET)
            bouts.append(
                Bout({side: [id] * count for side, id, count in zip(SIDES, pair, counts, strict=True)}, pair)
            )
        return bouts

    def cost(self, pack: Pack, unit: str) -> float:
        return float(pack.rows("ships")[unit]["cost"])

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        ships = (pack.rows("ships")[id] for side in SIDES for id in bout.options.get(side) or ())
        return [("abilities", ability) for ship in ships for ability in ship["abilities"]]

    def used(self, event: Event) -> RowKey | None:
        return ("abilities", event.ability) if isinstance(event, Acted) else None
