"""A battle of Ships that a test plays. A skill is a whole round, in which no other ship has an order."""

from typing import cast

from fracas.combat.actions import Action
from fracas.combat.rulebook import Rulebook
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.unit import Unit
from fracas.games.ships.rules.battle import Battle, launch
from fracas.games.ships.rules.orders import OrderBook, aims_of, readiness
from fracas.games.ships.rules.rounds import play_round
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.tables import ShipKind, Skill
from fracas.kernel.fixed import whole
from fracas.kernel.rng import Rng


class ShipsRehearsal(Rehearsal):
    scene: Battle

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        super().__init__(book, test, luck)
        first, second = (
            cast("list[ShipKind]", self.rows("ships", names)) for names in (test.first, test.second)
        )
        self.scene = launch(luck, first, second)
        self.scene.round = 1

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, ship = self.scene, cast(Ship, actor)
        states = [readiness(battle, ship, at) for at, each in enumerate(ship.kind.skills) if each is skill]
        if not states or not ship.alive or battle.is_stunned(ship):
            return "known" if not states else "able"
        if "ready" not in states:
            return states[0]
        return "" if target in aims_of(battle, ship, skill) else "aimable"

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, ship, chosen = self.scene, cast(Ship, actor), cast(Skill, skill)
        if battle.side() != ship.side:
            self._play(OrderBook(battle))
        if why := self.objection(actor, skill, target):
            return why
        slots = (at for at, each in enumerate(ship.kind.skills) if each is skill)
        ship.cooldowns.use(
            next(at for at in slots if readiness(battle, ship, at) == "ready"), chosen.cooldown
        )
        book = OrderBook(battle)
        book.write(ship, chosen)
        book.orders[0].targets = [cast(Ship, target)] * chosen.target_count
        self._play(book)
        return ""

    def wait(self, time: int) -> None:
        for _ in range(whole(time)):
            self._play(OrderBook(self.scene))

    def _play(self, book: OrderBook) -> None:
        play_round(self.scene, book)
        self.scene.round += 1
