"""How large a battle a server takes. A round can cost the square of a fleet's size."""

from collections.abc import Iterable

from fracas.games.ships.state import ShipsState

MOST_HOSTED_SHIPS = 50
# A fleet may be larger if it costs no more than this many of the cheapest ship.
_MOST_CHEAP_SHIPS = 100


def most_money(costs: Iterable[int]) -> int:
    return _MOST_CHEAP_SHIPS * min(costs)


def excess(state: ShipsState) -> str | None:
    money = most_money(kind.cost for kind in state.rulebook.kinds.values())
    fleets = [shop.bought for shop in state.shops] or [
        [ship.kind for ship in state.battle.fleet(side)] for side in (0, 1)
    ]
    if any(shop.budget > money for shop in state.shops) or any(
        len(fleet) > MOST_HOSTED_SHIPS and sum(kind.cost for kind in fleet) > money for fleet in fleets
    ):
        return f"a side has at most {MOST_HOSTED_SHIPS} ships, or {money} money to spend"
    return None
