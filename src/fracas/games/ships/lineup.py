"""Where a mode's two fleets come from. One lineup starts any number of matches."""

from __future__ import annotations

from typing import final

from fracas.games.ships.battle import Battle
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.rows import Rulebook, ShipKind
from fracas.games.ships.shop import Shop, draw_fleet
from fracas.games.ships.state import ShipsState
from fracas.kernel.rng import stream


@final
class Lineup:
    """A side whose fleet is empty gets one with its budget: in the shop if `shopping`, else at random."""

    def __init__(
        self,
        rulebook: Rulebook,
        mode: str,
        fleets: list[list[ShipKind]],
        budgets: list[int],
        for_sale: list[ShipKind],
        shopping: bool,
    ) -> None:
        self.rulebook = rulebook
        self.mode = mode
        self.fleets = fleets
        self.budgets = budgets
        self.for_sale = for_sale
        self.shopping = shopping and not all(fleets)

    def start(self, seed: int) -> ShipsState:
        battle = Battle(stream(seed, "battle"), [], [])
        shops = [self._shop(0), self._shop(1)] if self.shopping else []
        state = ShipsState(self.rulebook, self.mode, battle, OrderBook(battle), shops)
        if not self.shopping:
            state.deploy(self._fleet(0, seed), self._fleet(1, seed))
        return state

    def _fleet(self, side: int, seed: int) -> list[ShipKind]:
        return self.fleets[side] or draw_fleet(
            stream(seed, f"fleet {side}"), self.for_sale, self.budgets[side]
        )

    def _shop(self, side: int) -> Shop:
        shop = Shop(self.for_sale, 0 if self.fleets[side] else self.budgets[side])
        shop.bought = self.fleets[side].copy()
        shop.ready = bool(shop.bought)
        return shop
