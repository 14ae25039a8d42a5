"""Builds a seat's view. Only the seat that gives an order or buys a ship sees it before it takes effect."""

from typing import cast

from fracas.games.ships.battle import Battle
from fracas.games.ships.orders import OrderBook, readiness
from fracas.games.ships.ship import Ship
from fracas.games.ships.shop import Shop
from fracas.games.ships.views import (
    AbilityView,
    Decision,
    OrderView,
    Readiness,
    ShipsView,
    ShipView,
    ShopView,
)
from fracas.kernel.fixed import to_number


def view(
    mode: str, last_round: int, book: OrderBook, shops: list[Shop], over: bool, seat: int | None
) -> ShipsView:
    battle = book.battle
    deciding = seat == battle.side()
    if book.orders and not deciding:
        battle = battle.clone(battle.rng)
        book = book.clone(battle)
        book.withdraw()
    decision = None
    if deciding and book.ship is not None:
        decision = Decision(book.ship.number, book.slot, book.targets_wanted)
    return ShipsView(
        mode=mode,
        stage="shop" if shops else "over" if over else "battle",
        round=battle.round,
        last_round=last_round,
        side=0 if shops else battle.side(),
        ships=[_ship(battle, ship) for ship in battle.ships()],
        orders=[
            OrderView(
                order.ship.number, order.ability and order.ability.id, [t.number for t in order.targets]
            )
            for order in book.orders
        ],
        decision=decision,
        shops=[_shop(shop, side == seat) for side, shop in enumerate(shops)],
        for_sale=[kind.id for kind in shops[0].for_sale] if shops else [],
    )


def _ship(battle: Battle, ship: Ship) -> ShipView:
    return ShipView(
        ship=ship.number,
        side=ship.side,
        kind=ship.kind.id,
        hp=to_number(ship.hp),
        max_hp=to_number(ship.max_hp),
        shield=to_number(ship.shield()),
        alive=ship.alive,
        statuses=ship.holdings(),
        abilities=[
            AbilityView(
                ability.id, cast("Readiness", readiness(battle, ship, slot)), ship.cooldowns.waits[slot]
            )
            for slot, ability in enumerate(ship.kind.abilities)
        ],
    )


def _shop(shop: Shop, own: bool) -> ShopView:
    if own:
        return ShopView(shop.budget, max(shop.money(), 0), [kind.id for kind in shop.bought], shop.ready)
    return ShopView(shop.budget, None, None, shop.ready)
