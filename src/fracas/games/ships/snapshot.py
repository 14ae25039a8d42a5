"""A Ships match as it is saved. Rows are named by id, and HP and stacks count ten-thousandths."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from fracas.combat.cooldowns import slots_in
from fracas.games.ships.ship import Ship

if TYPE_CHECKING:
    from fracas.games.ships.state import ShipsState


@dataclass(frozen=True)
class SavedStatus:
    status: str
    stacks: int


@dataclass(frozen=True)
class SavedShip:
    kind: str
    hp: int
    max_hp: int
    statuses: list[SavedStatus]
    waits: list[int]
    ordered: list[int]
    spent: list[int]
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


def snapshot(state: ShipsState) -> Snapshot:
    battle = state.battle
    return Snapshot(
        mode=state.mode,
        round=battle.round,
        ranks=None if state.result is None else list(state.result.ranks),
        rng=battle.rng.save(),
        first=[_ship(ship) for ship in battle.first],
        second=[_ship(ship) for ship in battle.second],
        orders=[
            SavedOrder(
                order.ship.number, order.ability and order.ability.id, [t.number for t in order.targets]
            )
            for order in state.book.orders
        ],
        shops=[
            SavedShop([k.id for k in shop.for_sale], shop.budget, [k.id for k in shop.bought], shop.ready)
            for shop in state.shops
        ],
    )


def _ship(ship: Ship) -> SavedShip:
    return SavedShip(
        kind=ship.kind.id,
        hp=ship.hp,
        max_hp=ship.max_hp,
        statuses=[SavedStatus(held.status.id, held.stacks) for held in ship.held],
        waits=ship.cooldowns.waits.copy(),
        ordered=slots_in(ship.cooldowns.used_this_turn),
        spent=slots_in(ship.cooldowns.spent),
        disabled=slots_in(ship.disabled),
    )
