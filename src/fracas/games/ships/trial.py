"""A bot's scratch copy of the battle, on which it tries orders and takes them back."""

from __future__ import annotations

from typing import final

from fracas.combat.luck import STRATA, EvenLuck
from fracas.games.ships.appraisal import Appraisal
from fracas.games.ships.orders import Order, OrderBook
from fracas.games.ships.rules import carry_out
from fracas.games.ships.ship import Ship
from fracas.kernel.native import i64


@final
class Trial:
    """The battle as it should stand after the orders given so far this round, with middling luck."""

    def __init__(self, book: OrderBook, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.luck = EvenLuck()
        self.battle = book.battle.clone(self.luck)
        self.side = book.battle.side()
        self.orders = book.orders
        self.followed: i64 = 0
        self.ships = self.battle.ships()
        self.before = [ship.clone() for ship in self.ships]
        self.worth: list[int] = [self._worth(ship) for ship in self.ships]

    def follows(self, book: OrderBook) -> bool:
        return self.orders is book.orders

    def catch_up(self, book: OrderBook) -> None:
        complete = len(book.orders) - (1 if book.targets_wanted else 0)
        while self.followed < complete:
            self.luck.begin(0)
            carry_out(self.battle, book.orders[self.followed].copy_for(self.battle))
            for ship in self.ships:
                if ship.touched:
                    ship.touched = False
                    self.before[ship.number].become(ship)
                    self.worth[ship.number] = self._worth(ship)
            self.followed += 1

    def gain(self, order: Order) -> i64:
        """What an order is worth to its side, on average."""
        total = self._gain_once(order, 0)
        if self.luck.rolls == 0:
            return total
        for stratum in range(1, STRATA):
            total += self._gain_once(order, stratum)
        return total // STRATA

    def _gain_once(self, order: Order, stratum: i64) -> i64:
        self.luck.begin(stratum)
        carry_out(self.battle, order)
        gain: i64 = 0
        for ship in self.ships:
            if ship.touched:
                gain += self._worth(ship) - self.worth[ship.number]
                ship.become(self.before[ship.number])
        return gain

    def _worth(self, ship: Ship) -> i64:
        return self.appraisal.worth(self.battle, ship, ship.side == self.side)
