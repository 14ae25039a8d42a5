"""Getting a fleet for money: bought ship by ship, or drawn at random."""

from __future__ import annotations

from typing import Final, final

from fracas.games.ships.tables import ShipKind
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require, unknown
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Shared, stateful
from fracas.kernel.rng import Rng
from fracas.kernel.state import Part

READY: Final = Command("ready")


@stateful
@final
class Shop(Part):
    """One side's shopping."""

    bought: list[ShipKind]
    ready: bool = False

    def __init__(self, for_sale: Shared[list[ShipKind]], budget: Count) -> None:
        self.for_sale = for_sale
        self.budget = budget
        self.bought = []

    def money(self) -> i64:
        money = self.budget
        for kind in self.bought:
            money -= kind.cost
        return money

    def affordable(self) -> list[ShipKind]:
        money = self.money()
        return [kind for kind in self.for_sale if kind.cost <= money]

    def choices(self) -> list[Command]:
        if self.ready:
            return []
        return [Command("buy", kind.id) for kind in self.affordable()] + ([READY] if self.bought else [])

    def take(self, command: Command) -> None:
        if command == READY:
            if not self.bought:
                raise IllegalCommand("a fleet needs a ship; buy one first")
            self.ready = True
            return
        if command.verb != "buy" or len(command.args) != 1:
            raise IllegalCommand(f'"{command}" is refused: in the shop, send buy SHIP or ready')
        by_id = {kind.id: kind for kind in self.for_sale}
        kind = by_id.get(str(command.args[0]))
        if kind is None:
            raise IllegalCommand(f"not for sale: {unknown('ship', command.args[0], by_id)}")
        if kind.cost > self.money():
            raise IllegalCommand(f"{kind.id} costs {kind.cost}, and you have {self.money()} left")
        self.bought.append(kind)

    def restored(self) -> None:
        require(bool(self.bought if self.ready else self.choices()), "a shop")


def draw_fleet(rng: Rng, for_sale: list[ShipKind], money: i64) -> list[ShipKind]:
    """Draws evenly from the ships still affordable, until none is."""
    fleet: list[ShipKind] = []
    while True:
        affordable = [kind for kind in for_sale if kind.cost <= money]
        if not affordable:
            return fleet
        fleet.append(affordable[rng.pick(len(affordable))])
        money -= fleet[-1].cost
