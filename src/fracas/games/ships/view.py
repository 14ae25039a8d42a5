"""What a seat sees of a Ships match. Ships are numbered across both fleets, first side first.

Only the seat that gives an order or buys a ship sees it before it takes effect.
"""

from dataclasses import field
from typing import Literal, cast

from fracas.combat.actions import uses_left
from fracas.combat.view import SceneView, UnitView, own_numbers, show
from fracas.games.ships.rules.battle import Battle
from fracas.games.ships.rules.lineup import Lineup
from fracas.games.ships.rules.orders import OrderBook, readiness
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.rules.shop import Shop
from fracas.kernel.records import SPARSE, Record

Readiness = Literal["ready", "cooling", "ordered", "dormant", "disabled", "spent", "unaffordable"]


class AbilityView(Record):
    """`wait` is the turns of cooldown left. A dormant ability's `when` condition is false just now.

    One that is limited has `uses` left.
    """

    id: str
    state: Readiness
    wait: int
    uses: int | None = field(default=None, kw_only=True, metadata=SPARSE)


class ShipView(UnitView):
    """`kind` is a row of the ships table. The command `use N` picks `abilities[N]`."""

    ship: int
    kind: str
    alive: bool
    abilities: list[AbilityView]


class OrderView(Record):
    """An order not yet resolved. With no ability it is a rest."""

    ship: int
    ability: str | None
    targets: list[int]


class Decision(Record):
    """What the seat is asked: an action for one of a ship's slots, or a target for the last order."""

    ship: int
    slot: int
    targets_wanted: int


class ShopView(Record):
    """One side's shopping. What it has bought, and so what it has left, only that seat sees."""

    budget: int
    money: int | None
    bought: list[str] | None
    ready: bool


class ShipsView(SceneView):
    """`orders` and `decision` are the viewing seat's own. `side` is whose round it is."""

    mode: str
    stage: Literal["shop", "battle", "over"]
    round: int
    last_round: int
    side: int
    ships: list[ShipView]
    orders: list[OrderView]
    decision: Decision | None
    shops: list[ShopView]
    for_sale: list[str]


def view(lineup: Lineup, book: OrderBook, shops: list[Shop], over: bool, seat: int | None) -> ShipsView:
    battle = book.battle
    deciding = seat == battle.side()
    if book.orders and not deciding:
        battle = battle.clone()
        book = book.clone(battle)
        book.withdraw()
    decision = None
    if deciding and book.ship is not None:
        decision = Decision(book.ship.number, book.slot, book.targets_wanted)
    return ShipsView(
        field=battle.field(),
        mode=lineup.mode,
        stage="shop" if shops else "over" if over else "battle",
        round=battle.round,
        last_round=lineup.last_round,
        side=0 if shops else battle.side(),
        ships=[_ship(battle, ship) for ship in battle.ships()],
        orders=orders_in(book),
        decision=decision,
        shops=[_shop(shop, side == seat) for side, shop in enumerate(shops)],
        for_sale=[kind.id for kind in shops[0].for_sale] if shops else [],
    )


def orders_in(book: OrderBook) -> list[OrderView]:
    return [
        show(
            OrderView,
            order,
            ship=order.ship.number,
            ability=order.skill.id if order.skill else None,
            targets=[ship.number for ship in order.targets],
        )
        for order in book.orders
    ]


def _ship(battle: Battle, ship: Ship) -> ShipView:
    abilities = [
        AbilityView(
            skill.id,
            cast("Readiness", readiness(battle, ship, slot)),
            ship.cooldowns.waits[slot],
            uses=uses_left(ship, skill),
        )
        for slot, skill in enumerate(ship.kind.skills)
    ]
    return show(ShipView, ship, ship=ship.number, abilities=abilities, stats=own_numbers(battle, ship))


def _shop(shop: Shop, own: bool) -> ShopView:
    if own:
        return ShopView(shop.budget, max(shop.money(), 0), [kind.id for kind in shop.bought], shop.ready)
    return ShopView(shop.budget, None, None, shop.ready)
