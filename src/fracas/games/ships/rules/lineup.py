"""Where a mode's two fleets come from."""

from __future__ import annotations

from typing import final

from fracas.combat.rulebook import Rulebook
from fracas.games.ships.rules.shop import Shop, draw_fleet
from fracas.games.ships.tables import Settings, ShipKind
from fracas.kernel.rng import stream


@final
class Lineup:
    """A side whose fleet is empty gets one with its budget: in the shop if `shopping`, else at random."""

    def __init__(
        self,
        book: Rulebook,
        mode: str,
        fleets: list[list[ShipKind]],
        budgets: list[int],
        for_sale: list[ShipKind],
        shopping: bool,
    ) -> None:
        self.book = book
        self.last_round = book.first(Settings).rounds
        self.mode = mode
        self.fleets = fleets
        self.budgets = budgets
        self.for_sale = for_sale
        self.shopping = shopping and not all(fleets)

    def fleet(self, side: int, seed: int) -> list[ShipKind]:
        return self.fleets[side] or draw_fleet(
            stream(seed, f"fleet {side}"), self.for_sale, self.budgets[side]
        )

    def shop(self, side: int) -> Shop:
        shop = Shop(self.for_sale, 0 if self.fleets[side] else self.budgets[side])
        shop.bought = self.fleets[side].copy()
        shop.ready = bool(shop.bought)
        return shop
