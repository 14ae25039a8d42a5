"""The bots of Ships. Neither knows any row: `smart` finds out what an order does by trying it."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.actions import Action
from fracas.combat.cooldowns import slots_in
from fracas.combat.own.tactics import tactic_for
from fracas.games.ships.bots.evaluation import Appraisal, appraisal_of
from fracas.games.ships.bots.trial import OrderTrial
from fracas.games.ships.rules.orders import REST, USE, Order, OrderBook, aims_of, target
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.rules.shop import READY, Shop
from fracas.games.ships.state import ShipsSight
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight

# In a large battle, `smart` weighs only this many targets for an order.
_SHORTLIST: Final = 12


@final
class RandomBot(Bot):
    """An even choice among rest and every usable skill, then of each target among the living."""

    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng)
        self.ships: Final = cast(ShipsSight, sight)

    def choose(self) -> Command:
        shop = self.ships.shop()
        if shop is not None:
            return self._buy(shop)
        book = self.ships.book()
        return self._target(book.candidates) if book.targets_wanted else self._action(book.usable)

    def _buy(self, shop: Shop) -> Command:
        kinds = shop.affordable()
        return Command("buy", kinds[self.rng.pick(len(kinds))].id) if kinds else READY

    # These two count and then walk, rather than build a list: every decision of a batch comes through here.

    def _action(self, usable: i64) -> Command:
        count: i64 = 0
        rest = usable
        while rest:
            rest &= rest - 1
            count += 1
        skip = self.rng.pick(count + 1)
        slot: i64 = 0
        while usable:
            if usable & 1:
                if skip == 0:
                    return USE[slot]
                skip -= 1
            usable >>= 1
            slot += 1
        return REST

    def _target(self, fleet: list[Ship]) -> Command:
        count: i64 = 0
        for ship in fleet:
            if ship.alive:
                count += 1
        skip = self.rng.pick(count)
        for ship in fleet:
            if ship.alive:
                if skip == 0:
                    return target(ship)
                skip -= 1
        raise AssertionError("a side with no living ship has lost")


@final
class SmartBot(Bot):
    """Gives each ship the order that gains most, on top of what the round's earlier orders should do."""

    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng)
        self.ships = cast(ShipsSight, sight)
        self.appraisal: Appraisal = appraisal_of(self.ships.rulebook())
        self.trial: OrderTrial | None = None
        self.has_rows = bool(self.ships.rulebook().pack.rows("ai"))
        # Whom the `ai` table aimed the order that is being given at.
        self.aim: Command | None = None

    def choose(self) -> Command:
        shop = self.ships.shop()
        if shop is not None:
            return self._buy(shop)
        book = self.ships.book()
        if self.has_rows and (command := self._by_rows(book)) is not None:
            return command
        if self.trial is None or not self.trial.follows(book):
            self.trial = OrderTrial(book, self.appraisal)
        trial = self.trial
        trial.catch_up(book)
        assert book.ship is not None
        ship = trial.battle.ship(book.ship.number)
        if book.targets_wanted:
            order = book.orders[-1]
            named = [trial.battle.ship(each.number) for each in order.targets]
            return target(self._best_target(trial, Order(ship, order.skill), named)[1])
        return self._action(trial, book, ship)

    def _by_rows(self, book: OrderBook) -> Command | None:
        if book.targets_wanted:
            return self.aim
        assert book.ship is not None
        battle = book.battle.with_luck(self.rng)
        ship = battle.ship(book.ship.number)
        slots: dict[Action, int] = {ship.kind.skills[slot]: slot for slot in slots_in(book.usable)}
        chosen = tactic_for(
            self.ships.rulebook(),
            battle,
            ship,
            lambda skill: aims_of(battle, ship, skill) if skill in slots else [],
        )
        self.aim = None if chosen is None or chosen[1] is None else target(cast(Ship, chosen[1]))
        return None if chosen is None else USE[slots[chosen[0]]]

    def _action(self, trial: OrderTrial, book: OrderBook, ship: Ship) -> Command:
        best, best_gain = REST, trial.gain_of(Order(ship, None))
        for slot in slots_in(book.usable):
            skill = ship.kind.skills[slot]
            order = Order(ship, skill)
            if skill.target_count:
                named: list[Ship] = []
                for _ in range(skill.target_count):
                    gain, aimed_at = self._best_target(trial, order, named)
                    named.append(aimed_at)
            else:
                gain = trial.gain_of(order)
            gain -= self.appraisal.price(ship.kind, skill)
            if gain > best_gain:
                best, best_gain = USE[slot], gain
        return best

    def _best_target(self, trial: OrderTrial, order: Order, named: list[Ship]) -> tuple[int, Ship]:
        """The best target to add to those already `named`, and what the order gains with it."""
        assert order.skill is not None
        side = 1 - order.ship.side if order.skill.hostile else order.ship.side
        candidates = self._shortlist(trial.battle.fleet(side), order.ship)
        best, best_gain = candidates[0], 0
        for at, candidate in enumerate(candidates):
            order.targets = [*named, candidate]
            gain = trial.gain_of(order)
            if at == 0 or gain > best_gain:
                best, best_gain = candidate, gain
        return best_gain, best

    def _shortlist(self, fleet: list[Ship], ship: Ship) -> list[Ship]:
        living = [each for each in fleet if each.alive]
        if len(living) <= _SHORTLIST:
            return living or fleet[:1]
        weakest = sorted([(each.hp + each.shield(), each.position) for each in living])
        chosen = [fleet[position] for _, position in weakest[: _SHORTLIST // 2]]
        step = len(living) // (_SHORTLIST // 2)
        return chosen + living[ship.position % step :: step]

    def _buy(self, shop: Shop) -> Command:
        """The best buy of three drawn at random, so that its fleets are strong but not all alike."""
        kinds = shop.affordable()
        if not kinds:
            return READY
        best = kinds[self.rng.pick(len(kinds))]
        for _ in range(2):
            kind = kinds[self.rng.pick(len(kinds))]
            if self.appraisal.strength(kind) * best.cost**2 > self.appraisal.strength(best) * kind.cost**2:
                best = kind
        return Command("buy", best.id)
