"""Two fleets at sea, and what Ships adds to a hit: dodging, armour, reflection and life steal."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.actions import hindrance
from fracas.combat.cooldowns import mask_of
from fracas.combat.events import Acted, Cause
from fracas.combat.hit import Combat
from fracas.combat.hooks import trigger
from fracas.combat.row import Row
from fracas.combat.scene import AVOIDED, LANDED, UNDECIDED, Context, Node
from fracas.combat.stats import stat
from fracas.combat.triggers import START
from fracas.combat.unit import Unit
from fracas.games.ships.events import Disabled, Dodged
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.rules.stats import (
    ARMOR,
    EVASION,
    EXPOSED,
    LIFESTEAL,
    ON_DODGE,
    REFLECT,
    RESIST,
    STUNNED,
)
from fracas.games.ships.tables import ShipKind, Skill
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE, multiply, to_number
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, stateful
from fracas.kernel.rng import Rng


@stateful
@final
class Battle(Combat):
    # The round being ordered or resolved, from 1; 0 while the ships are launched.
    round: Count = 0

    def __init__(self, rng: Rng, first: list[Ship], second: list[Ship]) -> None:
        super().__init__(rng)
        self.hits_the_dead = True
        self.first: Final = first
        self.second: Final = second

    def side(self) -> i64:
        """Whose round it is. The first side starts."""
        return (self.round + 1) & 1

    def fleet(self, side: i64) -> list[Ship]:
        return self.second if side else self.first

    def ships(self) -> list[Ship]:
        return self.first + self.second

    def units(self) -> list[Unit]:
        return cast("list[Unit]", self.ships())

    def ship(self, number: i64) -> Ship:
        return self.first[number] if number < len(self.first) else self.second[number - len(self.first)]

    def team(self, side: i64) -> list[Unit]:
        return cast("list[Unit]", self.fleet(side))

    def afloat(self, side: i64) -> bool:
        return any(ship.alive for ship in self.fleet(side))

    def is_stunned(self, ship: Ship) -> bool:
        return stat(self, ship, STUNNED) > 0

    def active_slots(self, ship: Ship) -> i64:
        """The skills whose `when` condition holds, or that have none."""
        if ship.kind.conditional:
            return ship.kind.every_slot ^ self._dormant_slots(ship)
        return ship.kind.every_slot

    def _dormant_slots(self, ship: Ship) -> i64:
        dormant: i64 = 0
        context = Context(self, ship, ship, ship.kind.cause, None)
        for slot, skill in enumerate(ship.kind.skills):
            if skill.when is not None and not skill.when.value(context):
                dormant |= 1 << slot
        return dormant

    def usable_slots(self, ship: Ship) -> i64:
        barred = ship.disabled | ship.cooldowns.unready()
        if ship.kind.conditional:
            barred |= self._dormant_slots(ship) | self._unpaid_slots(ship)
        return ship.kind.every_slot & ~barred

    def _unpaid_slots(self, ship: Ship) -> i64:
        skills = ship.kind.skills
        return mask_of(
            [at for at, skill in enumerate(skills) if skill.is_limited and hindrance(self, ship, skill)]
        )

    def now(self) -> i64:
        return self.round * ONE

    def refresh(self, unit: Unit, skill: Row | None) -> None:
        ship = cast(Ship, unit)
        ship.cooldowns.clear(
            mask_of([at for at, each in enumerate(ship.kind.skills) if skill in (None, each)])
        )

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        if self.events is not None:
            self.events.append(Acted(actor.number, skill.id, [target.number], []))
        context = Context(self, actor, target, skill.cause, None)
        context.avoidable = not cast(Skill, skill).undodgeable
        effect.run(context)

    def reaches(self, context: Context, unit: Unit) -> bool:
        """One dodge roll decides everything that a hit does to its target."""
        if unit.side == context.actor.side:
            return True
        if unit is not context.target:
            return not self.dodges(unit, context.actor)
        if context.hit == UNDECIDED:
            context.hit = AVOIDED if self.dodges(unit, context.actor) else LANDED
        return context.hit == LANDED

    def dodges(self, unit: Unit, attacker: Unit) -> bool:
        chance = stat(self, unit, EVASION)
        if chance <= 0 or not self.rng.chance(chance):
            return False
        if self.events is not None:
            self.events.append(Dodged(unit.number, attacker.number, to_number(min(chance, ONE))))
        trigger(self, ON_DODGE, unit, attacker)
        return True

    def is_shielded(self, unit: Unit) -> bool:
        return unit.shield() > 0 and stat(self, unit, EXPOSED) <= 0

    def past_armor(self, unit: Unit, amount: i64, shielded: bool) -> i64:
        """A shield takes the unreduced damage."""
        if shielded or not unit.modified:
            return amount
        return max(amount - stat(self, unit, ARMOR) - multiply(amount, stat(self, unit, RESIST)), 0)

    def hit(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, piercing: bool) -> None:
        # Read first, since the hit may break the shield that reflects it.
        reflect = stat(self, unit, REFLECT)
        reflected = multiply(amount, reflect) if reflect > 0 and self.is_shielded(unit) else 0
        super().hit(unit, amount, attacker, cause, piercing)
        if attacker is None:
            return
        if reflected > 0:
            if self.trace is not None:
                self.trace.note("share", reflected, None, reflect)
            self.deal(attacker, reflected, None, self.vary(cause, "reflect"), False)
        lifesteal = stat(self, attacker, LIFESTEAL)
        if lifesteal > 0:
            if self.trace is not None:
                self.trace.note("share", multiply(amount, lifesteal), None, lifesteal)
            self.heal(attacker, multiply(amount, lifesteal), self.vary(cause, "lifesteal"), attacker)

    def weakened(self, unit: Unit) -> None:
        """A weapon is disabled for good the moment HP falls below its threshold."""
        ship = cast(Ship, unit)
        if ship.hp < ship.sound_at:
            self._disable(ship)

    def _disable(self, ship: Ship) -> None:
        ship.sound_at = 0
        for slot, skill in enumerate(ship.kind.skills):
            if ship.hp >= skill.needs_hp:
                ship.sound_at = max(ship.sound_at, skill.needs_hp)
            elif not ship.disabled & (1 << slot):
                ship.disabled |= 1 << slot
                if self.events is not None and ship.hp > 0:
                    self.events.append(Disabled(ship.number, skill.id))

    def fallen(self, unit: Unit, cause: Cause) -> None:
        cast(Ship, unit).sunk_in = self.round

    def restored(self) -> None:
        places = [(side, at) for side in (0, 1) for at in range(len(self.fleet(side)))]
        for number, ship in enumerate(self.ships()):
            require(ship.number == number and (ship.side, ship.position) == places[number], "the fleets")


def launch(rng: Rng, first: list[ShipKind], second: list[ShipKind]) -> Battle:
    """Builds both fleets, rolls their HP and runs their `start` cells."""
    battle = Battle(rng, _build(rng, first, 0, 0), _build(rng, second, 1, len(first)))
    for ship in battle.ships():
        battle.weakened(ship)
        start = ship.kind.start
        if start is not None:
            battle.begin_action()
            start.run(Context(battle, ship, ship, ship.kind.cause, None))
        trigger(battle, START, ship, ship)
    return battle


def _build(rng: Rng, kinds: list[ShipKind], side: i64, first_number: i64) -> list[Ship]:
    fleet: list[Ship] = []
    for kind in kinds:
        hp = kind.hp + rng.pick(max(kind.hp_up_to - kind.hp, 0) // ONE + 1) * ONE
        fleet.append(Ship(kind, first_number + len(fleet), side, len(fleet), hp))
    return fleet
