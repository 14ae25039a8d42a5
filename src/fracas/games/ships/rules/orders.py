"""Step 1 of a round: the acting side's orders, given one small decision at a time."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.actions import Action, hindrance
from fracas.combat.cooldowns import MOST_SLOTS, slots_in
from fracas.games.ships.rules.battle import Battle
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.tables import Skill
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.native import i64, mypyc_attr

REST: Final = Command("rest")
USE: Final = [Command("use", slot) for slot in range(MOST_SLOTS)]
_TARGET: Final = [Command("target", number) for number in range(128)]
_NO_SHIPS: Final[list[Ship]] = []


def target(ship: Ship) -> Command:
    return _TARGET[ship.number] if ship.number < len(_TARGET) else Command("target", ship.number)


@final
@mypyc_attr(acyclic=True)
class Order:
    """With no skill, it is a rest. Few orders name more than one target, so only those build a list."""

    def __init__(self, ship: Ship, skill: Skill | None) -> None:
        self.ship = ship
        self.skill = skill
        self.target: Ship | None = None
        self.further_targets = _NO_SHIPS
        # The round in which it came to nothing, so that the next need not reset it.
        self.stopped_in: i64 = -1

    @property
    def targets(self) -> list[Ship]:
        return [] if self.target is None else [self.target, *self.further_targets]

    @targets.setter
    def targets(self, ships: list[Ship]) -> None:
        self.target = ships[0] if ships else None
        self.further_targets = ships[1:]

    def add_target(self, ship: Ship) -> None:
        if self.target is None:
            self.target = ship
        else:
            self.further_targets = [*self.further_targets, ship]

    def rewrite(self, ship: Ship, skill: Skill | None) -> None:
        self.ship = ship
        self.skill = skill
        if self.target is not None:
            self.target = None
            self.further_targets = _NO_SHIPS

    def copy_for(self, battle: Battle) -> Order:
        """The same order, in a clone of its battle."""
        copy = Order(battle.ship(self.ship.number), self.skill)
        if self.target is not None:
            copy.target = battle.ship(self.target.number)
        if self.further_targets:
            copy.further_targets = [battle.ship(ship.number) for ship in self.further_targets]
        return copy


@final
class OrderBook:
    """`ship` is the one being ordered, or None once the book is full.

    While `targets_wanted` is 0 it needs an action for its `slot`, one of `usable` or a rest.

    This round's orders are the first `written` of `pages`. The next round writes over them: making new
    ones took a fifth of a batch's instructions.
    """

    def __init__(self, battle: Battle) -> None:
        self.battle: Final = battle
        self.pages: Final[list[Order]] = []
        self.written: i64 = 0
        self.times_opened: i64 = 0
        self.ship: Ship | None = None
        self.slot: i64 = 0
        self.usable: i64 = 0
        self.targets_wanted: i64 = 0
        self.candidates = battle.first

    @property
    def orders(self) -> list[Order]:
        """This round's so far, good until the book is next opened."""
        return self.pages[: self.written]

    def open(self) -> None:
        self.written = 0
        self.times_opened += 1
        self.targets_wanted = 0
        self._call_on_ship_from(0)

    def choices(self) -> list[Command]:
        """What does something comes first: skills before rest, and living targets before wrecks."""
        if self.ship is None:
            return []
        if self.targets_wanted == 0:
            return [USE[slot] for slot in slots_in(self.usable)] + [REST]
        living = [target(ship) for ship in self.candidates if ship.alive]
        return living + [target(ship) for ship in self.candidates if not ship.alive]

    def take(self, command: Command) -> None:
        ship = self.ship
        if ship is None:
            raise self._refusal(command)
        index = command.index
        if self.targets_wanted:
            position = index - self.candidates[0].number
            if command.verb != "target" or position < 0 or position >= len(self.candidates):
                raise self._refusal(command)
            self.aim(self.candidates[position])
        elif command.verb == "use" and 0 <= index < MOST_SLOTS and self.usable & (1 << index):
            skill = ship.kind.skills[index]
            ship.cooldowns.use(index, skill.cooldown)
            self.write(ship, skill)
        elif command.verb == "rest" and not command.args:
            self.write(ship, None)
        else:
            raise self._refusal(command)

    def write(self, ship: Ship, skill: Skill | None) -> None:
        if self.written < len(self.pages):
            self.pages[self.written].rewrite(ship, skill)
        else:
            self.pages.append(Order(ship, skill))
        self.written += 1
        if skill is None or skill.target_count == 0:
            self._call_on_next_slot(ship)
        else:
            self.targets_wanted = skill.target_count
            self.candidates = self.battle.fleet(1 - ship.side if skill.hostile else ship.side)

    def aim(self, at: Ship) -> None:
        order = self.pages[self.written - 1]
        order.add_target(at)
        self.targets_wanted -= 1
        if self.targets_wanted == 0:
            self._call_on_next_slot(order.ship)

    def withdraw(self) -> None:
        """Cancels every order of this round."""
        for order in self.orders:
            order.ship.cooldowns.take_back()
        self.open()

    def reopen(self, ship: int, skill: str | None, targets: list[int]) -> None:
        """Writes a saved order again. Its cooldown was saved with its ship."""
        skills = {} if self.ship is None else {each.id: each for each in self.ship.kind.skills}
        is_next = self.ship is not None and self.ship.number == ship and not self.targets_wanted
        require(is_next and (skill is None or skill in skills), "the orders")
        self.write(self.battle.ship(ship), None if skill is None else skills[skill])
        for number in targets:
            position = number - self.candidates[0].number
            require(self.targets_wanted > 0 and 0 <= position < len(self.candidates), "an order's targets")
            self.aim(self.candidates[position])
        require(self.ship is not None, "the orders")

    def clone(self, battle: Battle) -> OrderBook:
        """The same orders, for a clone of the battle."""
        copy = OrderBook(battle)
        for at in range(self.written):
            copy.pages.append(self.pages[at].copy_for(battle))
        copy.written = self.written
        copy.ship = None if self.ship is None else battle.ship(self.ship.number)
        copy.slot = self.slot
        copy.usable = self.usable
        copy.targets_wanted = self.targets_wanted
        copy.candidates = battle.first if self.candidates is self.battle.first else battle.second
        return copy

    def _call_on_next_slot(self, ship: Ship) -> None:
        self.slot += 1
        if self.slot < ship.kind.slots:
            self.usable = self.battle.usable_slots(ship)
        else:
            self._call_on_ship_from(ship.position + 1)

    def _call_on_ship_from(self, position: i64) -> None:
        battle = self.battle
        fleet = battle.fleet(battle.side())
        self.slot = 0
        while position < len(fleet):
            ship = fleet[position]
            if ship.alive and not battle.is_stunned(ship):
                self.ship = ship
                self.usable = battle.usable_slots(ship)
                return
            position += 1
        self.ship = None

    def _refusal(self, command: Command) -> IllegalCommand:
        if self.ship is None:
            return IllegalCommand("every ship already has its orders")
        return IllegalCommand(self._why_refused(self.ship, command))

    def _why_refused(self, ship: Ship, command: Command) -> str:
        who = f"ship {ship.number} ({ship.kind.id})"
        if self.targets_wanted:
            low, high = self.candidates[0].number, self.candidates[-1].number
            return f'"{command}" is refused: {who} needs a target; send target {low} to target {high}'
        why = f"{who} needs an action"
        slot = command.index
        if command.verb == "use" and 0 <= slot < len(ship.kind.skills):
            why = f"{ship.kind.skills[slot].id} of {who} is {readiness(self.battle, ship, slot)}"
        return f'"{command}" is refused: {why}; choose from {", ".join([str(c) for c in self.choices()])}'


def aims_of(battle: Battle, ship: Ship, action: Action) -> list[Ship]:
    """Whom a skill may name, or the ship itself if it names nobody."""
    skill = cast(Skill, action)
    return battle.fleet(1 - ship.side if skill.hostile else ship.side) if skill.target_count else [ship]


def readiness(battle: Battle, ship: Ship, slot: i64) -> str:
    bit = 1 << slot
    if ship.cooldowns.used_this_turn & bit:
        return "ordered"
    if ship.cooldowns.spent & bit:
        return "spent"
    if ship.disabled & bit:
        return "disabled"
    if not battle.active_slots(ship) & bit:
        return "dormant"
    if ship.cooldowns.cooling & bit:
        return "cooling"
    skill = ship.kind.skills[slot]
    return (hindrance(battle, ship, skill) if skill.is_limited else "") or "ready"
