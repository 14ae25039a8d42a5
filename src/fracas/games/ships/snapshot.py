"""A Ships match as it is saved. Rows are named by id."""

from dataclasses import dataclass

from fracas.combat.cooldowns import slots_in
from fracas.combat.saving import Condition, condition_of
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.ship import Ship
from fracas.games.ships.shop import Shop
from fracas.kernel.result import Result


@dataclass(frozen=True)
class SavedShip:
    kind: str
    condition: Condition
    disabled: list[int]


@dataclass(frozen=True)
class SavedOrder:
    ship: int
    ability: str | None
    targets: list[int]


@dataclass(frozen=True)
class SavedShop:
    for_sale: list[str]
    budget: int
    bought: list[str]
    ready: bool


@dataclass(frozen=True)
class Snapshot:
    mode: str
    round: int
    ranks: list[int] | None
    rng: list[int]
    first: list[SavedShip]
    second: list[SavedShip]
    orders: list[SavedOrder]
    shops: list[SavedShop]


def snapshot(mode: str, book: OrderBook, shops: list[Shop], result: Result | None) -> Snapshot:
    battle = book.battle
    return Snapshot(
        mode=mode,
        round=battle.round,
        ranks=None if result is None else list(result.ranks),
        rng=battle.rng.save(),
        first=[_ship(ship) for ship in battle.first],
        second=[_ship(ship) for ship in battle.second],
        orders=[
            SavedOrder(
                order.ship.number, order.ability and order.ability.id, [t.number for t in order.targets]
            )
            for order in book.orders
        ],
        shops=[
            SavedShop([k.id for k in shop.for_sale], shop.budget, [k.id for k in shop.bought], shop.ready)
            for shop in shops
        ],
    )


def _ship(ship: Ship) -> SavedShip:
    return SavedShip(ship.kind.id, condition_of(ship, ship.cooldowns), slots_in(ship.disabled))
