"""Where `smart` tries out orders."""

from __future__ import annotations

from typing import cast, final

from fracas.combat.luck import EvenLuck
from fracas.combat.trial import Trial
from fracas.combat.unit import Unit
from fracas.games.ships.bots.evaluation import Appraisal
from fracas.games.ships.rules.orders import Order, OrderBook
from fracas.games.ships.rules.rounds import carry_out
from fracas.games.ships.rules.ship import Ship
from fracas.kernel.native import i64


@final
class OrderTrial(Trial):
    """The battle as it should stand after the orders given so far this round."""

    def __init__(self, book: OrderBook, appraisal: Appraisal) -> None:
        luck = EvenLuck()
        self.appraisal = appraisal
        self.battle = book.battle.with_luck(luck)
        self.book = book
        self.opening = book.times_opened
        self.followed: i64 = 0
        self.order: Order | None = None
        super().__init__(self.battle, luck)

    def follows(self, book: OrderBook) -> bool:
        return book is self.book and book.times_opened == self.opening

    def catch_up(self, book: OrderBook) -> None:
        complete = book.written - (1 if book.targets_wanted else 0)
        while self.followed < complete:
            self.order = book.pages[self.followed].copy_for(self.battle)
            self.keep()
            self.followed += 1

    def gain_of(self, order: Order) -> i64:
        self.order = order
        return self.gain()

    def play(self) -> None:
        assert self.order is not None
        carry_out(self.battle, self.order)

    def worth(self, unit: Unit) -> i64:
        return self.appraisal.worth(self.battle, cast(Ship, unit), unit.side == self.battle.side())
