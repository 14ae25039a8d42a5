"""A match of Ships: shopping, then rounds until a side is sunk."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Ended
from fracas.combat.forecast import forecast
from fracas.combat.state import SceneState
from fracas.combat.unit import Unit
from fracas.games.ships.battle import Battle, launch
from fracas.games.ships.events import Deployed
from fracas.games.ships.orders import OrderBook
from fracas.games.ships.rows import Rulebook, ShipKind
from fracas.games.ships.rules import play_round
from fracas.games.ships.shop import Shop, draw_fleet
from fracas.games.ships.snapshot import snapshot
from fracas.games.ships.viewing import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.native import i64
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight

_SEATS: Final[tuple[int, ...]] = (0, 1)
_FIRST: Final[tuple[int, ...]] = (0,)
_SECOND: Final[tuple[int, ...]] = (1,)
_WINS: Final = [Result.win(0), Result.win(1)]
_DRAW: Final = Result.draw()


@final
class ShipsState(SceneState):
    """While the sides are `shopping` each has one of the `shops`, and the battle has no ships yet."""

    def __init__(
        self, rulebook: Rulebook, mode: str, battle: Battle, book: OrderBook, shops: list[Shop]
    ) -> None:
        super().__init__(_SEATS)
        self.rulebook = rulebook
        self.mode = mode
        self.battle = battle
        self.book = book
        self.shops = shops
        self.shopping = bool(shops)

    def waiting(self) -> tuple[int, ...]:
        if self.shopping:
            return self._shoppers()
        if self.result is not None:
            return ()
        return _SECOND if self.battle.side() else _FIRST

    def _shoppers(self) -> tuple[int, ...]:
        return tuple([seat for seat in _SEATS if not self.shops[seat].ready])

    def choices(self, seat: int) -> list[Command]:
        if seat not in self.waiting():
            return []
        return self.shops[seat].choices() if self.shopping else self.book.choices()

    def apply(self, seat: int, command: Command) -> None:
        self.pencil(seat, command)
        if self.shopping:
            self._deploy_if_ready()
        elif self.book.ship is None:
            self._play_round()
            self.next_round()

    def _deploy_if_ready(self) -> None:
        if self.shops[0].ready and self.shops[1].ready:
            first, second = self.shops[0].bought, self.shops[1].bought
            if self.events is not None:
                self.events.append(Deployed([[kind.id for kind in first], [kind.id for kind in second]]))
            self.deploy(first, second)

    def pencil(self, seat: int, command: Command) -> None:
        """Takes a purchase or an order, and resolves nothing: so a draft holds at most one turn."""
        if not self.shopping and self.result is None and seat == self.battle.side():
            self.book.take(command)
        elif self.shopping and not self.shops[seat].ready:
            self.shops[seat].take(command)
        else:
            raise self._out_of_turn()

    def _out_of_turn(self) -> IllegalCommand:
        if self.shopping:
            return IllegalCommand("your fleet is ready; wait for the other side")
        if self.result is not None:
            return IllegalCommand("the match is over")
        return IllegalCommand(f"it is seat {self.battle.side()}'s round; wait for your turn")

    def deploy(self, first: list[ShipKind], second: list[ShipKind]) -> None:
        self.shops = []
        self.shopping = False
        self.battle = launch(self.battle.rng, first, second)
        self.book = OrderBook(self.battle)
        self.next_round()

    def next_round(self) -> None:
        """Moves on to a round that needs orders. One in which no ship can act plays itself."""
        while not self._is_over():
            self.battle.round += 1
            self.book.open()
            if self.book.ship is not None:
                return
            self._play_round()

    def _play_round(self) -> None:
        self.battle.report_to(self.events)
        play_round(self.battle, self.book)
        self.battle.events = None
        self.length = self.battle.round

    def _is_over(self) -> bool:
        first, second = self.battle.afloat(0), self.battle.afloat(1)
        if first and second and self.battle.round < self.rulebook.last_round:
            return False
        self._end(_DRAW if first == second else _WINS[0 if first else 1])
        return True

    def concede(self, result: Result) -> None:
        if not self.shopping:
            self.book.withdraw()
        self.shops, self.shopping, self.length = [], False, self.battle.round
        self._end(result)

    def _end(self, result: Result) -> None:
        self.result = result
        self.book = OrderBook(self.battle)
        if self.events is not None:
            self.events.append(Ended(result.winner, self.length))

    def scene(self) -> Battle:
        return self.battle

    def view(self, seat: int | None) -> object:
        return view(self.mode, self.rulebook.last_round, self.book, self.shops, self.result is not None, seat)

    def save(self) -> object:
        return snapshot(self.mode, self.book, self.shops, self.result)

    def clone(self) -> ShipsState:
        battle = self.battle.clone(self.battle.rng.clone())
        shops = [shop.clone() for shop in self.shops]
        copy = ShipsState(self.rulebook, self.mode, battle, self.book.clone(battle), shops)
        copy.result = self.result
        copy.length = self.length
        return copy

    def redraw(self, seat: int, rng: Rng) -> None:
        """A seat doesn't know what its rival has bought, or has ordered in a round not yet resolved."""
        self.battle.rng = rng
        if self.shopping:
            shop = self.shops[1 - seat]
            if shop.budget:
                shop.bought = draw_fleet(rng, shop.for_sale, shop.budget) if shop.ready else []
        elif self.result is None and seat != self.battle.side():
            self.book.withdraw()

    def outcomes(self, seat: int) -> object:
        if self.shopping or seat not in self.waiting():
            return None
        return forecast(self.battle.units(), self._play_copy, self.battle.rng)

    def _play_copy(self, rng: Rng) -> list[Unit]:
        """The round on the orders so far, leaving out one that has no target yet."""
        battle = self.battle.clone(rng)
        book = self.book.clone(battle)
        if book.targets_wanted and book.orders[-1].target is None:
            book.written -= 1
        play_round(battle, book)
        return battle.units()

    def sight(self, seat: int) -> ShipsSight:
        return ShipsSight(self, seat)


@final
class ShipsSight(Sight):
    """For a seat that is deciding: its own shop or its own order book. Every ship's state is public."""

    def __init__(self, state: ShipsState, seat: int) -> None:
        super().__init__(state, seat)
        self._ships: Final = state
        self._side: i64 = seat

    def rulebook(self) -> Rulebook:
        return self._ships.rulebook

    def shop(self) -> Shop | None:
        return self._ships.shops[self.seat] if self._ships.shopping else None

    def book(self) -> OrderBook:
        assert self._ships.battle.side() == self._side
        return self._ships.book
