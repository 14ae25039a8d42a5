"""A match of Ships: shopping, then rounds until a side is sunk."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.forecast import forecast
from fracas.combat.rulebook import Rulebook
from fracas.combat.saving import save
from fracas.combat.state import SceneState
from fracas.combat.unit import Unit
from fracas.games.ships.events import Deployed
from fracas.games.ships.rules.battle import Battle, launch
from fracas.games.ships.rules.lineup import Lineup
from fracas.games.ships.rules.orders import OrderBook
from fracas.games.ships.rules.rounds import play_round
from fracas.games.ships.rules.shop import Shop, draw_fleet
from fracas.games.ships.tables import ShipKind
from fracas.games.ships.view import orders_in, view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.native import i64
from fracas.kernel.parts import stateful
from fracas.kernel.records import plain
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight

_SEATS: Final[tuple[int, ...]] = (0, 1)
_FIRST: Final[tuple[int, ...]] = (0,)
_SECOND: Final[tuple[int, ...]] = (1,)
_WINS: Final = [Result.win(0), Result.win(1)]
_DRAW: Final = Result.draw()


@stateful
@final
class ShipsState(SceneState):
    """While the sides are `shopping` each has one of the `shops`, and the battle has no ships yet."""

    def __init__(self, lineup: Lineup, battle: Battle, shops: list[Shop]) -> None:
        super().__init__(_SEATS)
        self.lineup = lineup
        self.battle = battle
        self.book = OrderBook(battle)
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
        if first and second and self.battle.round < self.lineup.last_round:
            return False
        self.end(_DRAW if first == second else _WINS[0 if first else 1])
        return True

    def concede(self, result: Result) -> None:
        if not self.shopping:
            self.book.withdraw()
        self.shops, self.shopping, self.length = [], False, self.battle.round
        self.end(result)

    def end(self, result: Result) -> None:
        self.book = OrderBook(self.battle)
        super().end(result)

    def scene(self) -> Battle:
        return self.battle

    def view(self, seat: int | None) -> object:
        return view(self.lineup, self.book, self.shops, self.result is not None, seat)

    def save(self) -> object:
        return save(self) | {"orders": plain(orders_in(self.book))}

    def restored(self) -> None:
        super().restored()
        battle = self.battle
        require(battle.round <= self.lineup.last_round, "the round")
        if self.shops:
            require(len(self.shops) == 2 and bool(self.waiting()) and not battle.round, "the shops")
        elif self.result is None:
            self.book.open()
            require(
                battle.round > 0 and battle.afloat(0) and battle.afloat(1) and self.book.ship is not None,
                "the fleets",
            )

    def clone(self) -> ShipsState:
        """The order book points into the battle, so it can't be copied apart from that."""
        copy = ShipsState(self.lineup, self.battle.clone(), [shop.clone() for shop in self.shops])
        copy.book, copy.result, copy.length = self.book.clone(copy.battle), self.result, self.length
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
        battle = self.battle.with_luck(rng)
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
        return self._ships.lineup.book

    def shop(self) -> Shop | None:
        return self._ships.shops[self.seat] if self._ships.shopping else None

    def book(self) -> OrderBook:
        assert self._ships.battle.side() == self._side
        return self._ships.book


def begin(lineup: Lineup, seed: int) -> ShipsState:
    rng = stream(seed, "battle")
    if lineup.shopping:
        return ShipsState(lineup, Battle(rng, [], []), [lineup.shop(0), lineup.shop(1)])
    state = ShipsState(lineup, launch(rng, lineup.fleet(0, seed), lineup.fleet(1, seed)), [])
    state.next_round()
    return state
