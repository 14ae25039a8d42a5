"""Rebuilds a match from its snapshot, refusing one that the rules could not have produced."""

from collections.abc import Mapping
from typing import TypeVar

from fracas.combat.cooldowns import mask_of
from fracas.combat.status import Held
from fracas.games.ships.battle import Battle
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.rows import Rulebook
from fracas.games.ships.ship import Ship
from fracas.games.ships.shop import Shop
from fracas.games.ships.snapshot import SavedOrder, SavedShip, SavedShop, Snapshot
from fracas.games.ships.state import ShipsState
from fracas.kernel.errors import BadFile, unknown
from fracas.kernel.fixed import LIMIT
from fracas.kernel.result import Result
from fracas.kernel.rng import restore_rng

T = TypeVar("T")


def restore(rulebook: Rulebook, saved: Snapshot) -> ShipsState:
    first = [_ship(rulebook, ship, at, 0, at) for at, ship in enumerate(saved.first)]
    second = [_ship(rulebook, ship, len(first) + at, 1, at) for at, ship in enumerate(saved.second)]
    battle = Battle(restore_rng(saved.rng), first, second)
    _require(0 <= saved.round <= rulebook.last_round, "the round")
    battle.round = saved.round
    shops = [_shop(rulebook, shop) for shop in saved.shops]
    state = ShipsState(rulebook, saved.mode, battle, OrderBook(battle), shops)
    if shops:
        _require(len(shops) == 2 and bool(state.waiting()) and not saved.round, "the shops")
    elif saved.ranks is not None:
        _require(saved.ranks in ([0, 0], [0, 1], [1, 0]), "the result")
        state.result = Result(tuple(saved.ranks))
        state.length = saved.round
    else:
        _require(saved.round > 0 and battle.afloat(0) and battle.afloat(1), "the fleets")
        state.length = saved.round - 1
        _reopen(state.book, saved.orders)
    return state


def _ship(rulebook: Rulebook, saved: SavedShip, number: int, side: int, position: int) -> Ship:
    kind = _row(rulebook.kinds, "ship", saved.kind)
    slots = range(len(kind.abilities))
    _require(0 <= saved.hp <= saved.max_hp <= LIMIT and saved.max_hp > 0, f"the HP of ship {number}")
    _require(all(0 < held.stacks <= LIMIT for held in saved.statuses), f"the statuses of ship {number}")
    _require(
        len(saved.waits) == len(slots)
        and all(0 <= wait <= LIMIT for wait in saved.waits)
        and all(slot in slots for slot in (*saved.ordered, *saved.spent, *saved.disabled)),
        f"the cooldowns of ship {number}",
    )
    ship = Ship(kind, number, side, position, saved.max_hp)
    ship.hp = saved.hp
    ship.alive = saved.hp > 0
    ship.held = [Held(_row(rulebook.statuses, "status", held.status), held.stacks) for held in saved.statuses]
    ship.index_statuses()
    ship.cooldowns.waits = list(saved.waits)
    ship.cooldowns.cooling = mask_of([slot for slot in slots if saved.waits[slot]])
    ship.cooldowns.used_this_turn = mask_of(saved.ordered)
    ship.cooldowns.spent = mask_of(saved.spent)
    ship.disabled = mask_of(saved.disabled)
    return ship


def _shop(rulebook: Rulebook, saved: SavedShop) -> Shop:
    _require(0 <= saved.budget <= LIMIT, "a shop's money")
    shop = Shop([_row(rulebook.kinds, "ship", kind) for kind in saved.for_sale], saved.budget)
    shop.bought = [_row(rulebook.kinds, "ship", kind) for kind in saved.bought]
    shop.ready = saved.ready
    _require(bool(shop.bought if shop.ready else shop.choices()), "a shop")
    return shop


def _reopen(book: OrderBook, orders: list[SavedOrder]) -> None:
    book.open()
    for order in orders:
        ship = book.ship
        if ship is None or ship.number != order.ship or book.targets_wanted:
            raise _impossible("the orders")
        abilities = {ability.id: ability for ability in ship.kind.abilities}
        book.write(ship, None if order.ability is None else _row(abilities, "ability", order.ability))
        for number in order.targets:
            position = number - book.candidates[0].number
            _require(book.targets_wanted > 0 and 0 <= position < len(book.candidates), "an order's targets")
            book.aim(book.candidates[position])
    _require(book.ship is not None, "the orders")


def _row(rows: Mapping[str, T], noun: str, row_id: str) -> T:
    if row_id not in rows:
        raise BadFile(unknown(noun, row_id, rows))
    return rows[row_id]


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise _impossible(what)


def _impossible(what: str) -> BadFile:
    return BadFile(f"{what} can't be right")
