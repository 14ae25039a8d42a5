"""Rebuilds a match from its snapshot, refusing one that the rules could not have produced."""

from fracas.combat.cooldowns import mask_of
from fracas.combat.saving import impossible, require, restore_condition, saved_result, saved_row
from fracas.games.ships.battle import Battle
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.rows import Rulebook
from fracas.games.ships.ship import Ship
from fracas.games.ships.shop import Shop
from fracas.games.ships.snapshot import SavedOrder, SavedShip, SavedShop, Snapshot
from fracas.games.ships.state import ShipsState
from fracas.kernel.fixed import LIMIT
from fracas.kernel.rng import restore_rng


def restore(rulebook: Rulebook, saved: Snapshot) -> ShipsState:
    first = [_ship(rulebook, ship, at, 0, at) for at, ship in enumerate(saved.first)]
    second = [_ship(rulebook, ship, len(first) + at, 1, at) for at, ship in enumerate(saved.second)]
    battle = Battle(restore_rng(saved.rng), first, second)
    require(0 <= saved.round <= rulebook.last_round, "the round")
    battle.round = saved.round
    shops = [_shop(rulebook, shop) for shop in saved.shops]
    state = ShipsState(rulebook, saved.mode, battle, OrderBook(battle), shops)
    if shops:
        require(len(shops) == 2 and bool(state.waiting()) and not saved.round, "the shops")
    elif saved.ranks is not None:
        state.result = saved_result(saved.ranks)
        state.length = saved.round
    else:
        require(saved.round > 0 and battle.afloat(0) and battle.afloat(1), "the fleets")
        state.length = saved.round - 1
        _reopen(state.book, saved.orders)
    return state


def _ship(rulebook: Rulebook, saved: SavedShip, number: int, side: int, position: int) -> Ship:
    kind = saved_row(rulebook.kinds, "ship", saved.kind)
    ship = Ship(kind, number, side, position, kind.hp)
    restore_condition(ship, ship.cooldowns, saved.condition, rulebook.statuses)
    require(all(0 <= slot < len(kind.abilities) for slot in saved.disabled), f"the weapons of ship {number}")
    ship.disabled = mask_of(saved.disabled)
    return ship


def _shop(rulebook: Rulebook, saved: SavedShop) -> Shop:
    require(0 <= saved.budget <= LIMIT, "a shop's money")
    shop = Shop([saved_row(rulebook.kinds, "ship", kind) for kind in saved.for_sale], saved.budget)
    shop.bought = [saved_row(rulebook.kinds, "ship", kind) for kind in saved.bought]
    shop.ready = saved.ready
    require(bool(shop.bought if shop.ready else shop.choices()), "a shop")
    return shop


def _reopen(book: OrderBook, orders: list[SavedOrder]) -> None:
    book.open()
    for order in orders:
        ship = book.ship
        if ship is None or ship.number != order.ship or book.targets_wanted:
            raise impossible("the orders")
        abilities = {ability.id: ability for ability in ship.kind.abilities}
        book.write(ship, None if order.ability is None else saved_row(abilities, "ability", order.ability))
        for number in order.targets:
            position = number - book.candidates[0].number
            require(book.targets_wanted > 0 and 0 <= position < len(book.candidates), "an order's targets")
            book.aim(book.candidates[position])
    require(book.ship is not None, "the orders")
