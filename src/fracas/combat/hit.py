"""One hit, in the same steps for every game with HP.

    aim -> hit or miss -> amount -> `before` hooks -> absorb -> lose HP -> `on` hooks -> deaths

An effect's selector aims, and `Scene.reaches` decides whether it hits. The rest is here.
"""

from __future__ import annotations

from fracas.combat.events import Cause
from fracas.combat.hooks import Happening, allows, announce
from fracas.combat.scene import NO_CRIT, Context, Scene, rounded
from fracas.combat.triggers import BEFORE_HURT, CRIT, HIT, HURT
from fracas.combat.unit import Unit
from fracas.kernel.fixed import multiply
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Combat(Scene):
    """A game supplies its formula, as `dealt` and `past_armor`, and sets the flags where it differs."""

    def __init__(self, rng: Rng) -> None:
        super().__init__(rng)
        # Whether the dead can still be hit.
        self.hits_the_dead = False
        # Whether what a shield can't hold goes on to the next shield, and then to the HP.
        self.shields_spill = False

    def dealt(self, context: Context, unit: Unit, amount: i64) -> i64:
        """What a cell's damage comes to, crit included, before hooks, shields and armour. 0 is no hit."""
        return amount

    def is_shielded(self, unit: Unit) -> bool:
        return unit.shield() > 0

    def pierces(self, unit: Unit) -> bool:
        """Whether the damage of this unit's cells ignores armour."""
        return False

    def past_armor(self, unit: Unit, amount: i64, shielded: bool) -> i64:
        """What is left for the shield or the HP to take."""
        return amount

    def damage(self, context: Context, unit: Unit, amount: i64) -> None:
        """Only an action's own damage can crit. A status's or a passive's can't, and has no attacker."""
        if unit.listens & BEFORE_HURT:
            self._damage_with_hooks(context, unit, amount)
            return
        if self.crit != NO_CRIT and context.held is None:
            amount = multiply(amount, self.crit)
        amount = rounded(self, self.dealt(context, unit, amount))
        self.hit(unit, amount, context.attacker_of(unit), context.cause, self.pierces(context.actor))

    def _damage_with_hooks(self, context: Context, unit: Unit, amount: i64) -> None:
        """A match that is being explained always comes this way."""
        trace = self.trace
        if trace is not None:
            trace.forget()
        if self.crit != NO_CRIT and context.held is None:
            amount = multiply(amount, self.crit)
            if trace is not None:
                trace.note("crit", amount, None, self.crit)
        dealt = self.dealt(context, unit, amount)
        if trace is not None and dealt != amount:
            trace.note("dealt", dealt)
        self.deal(unit, dealt, context.attacker_of(unit), context.cause, self.pierces(context.actor))

    def deal(
        self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, piercing: bool
    ) -> Unit | None:
        """A hit whose amount is known. Returns whom it fell on, unless a hook stopped it."""
        if amount > 0 and unit.listens & BEFORE_HURT and (unit.alive or self.hits_the_dead):
            event = Happening(attacker, unit, amount, cause)
            if not allows(self, HURT, event):
                return None
            unit, amount = event.target, event.amount
        counted = rounded(self, amount)
        if self.trace is not None and counted != amount:
            self.trace.note("rounded", counted)
        self.hit(unit, counted, None if attacker is unit else attacker, cause, piercing)
        return unit

    def hit(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, piercing: bool) -> None:
        """A unit at 0 HP has fallen by the time that it is `hurt`, so it can answer but not be healed."""
        if amount <= 0 or not (unit.alive or self.hits_the_dead):
            return
        shielded = len(unit.held) > 0 and self.is_shielded(unit)
        loss = amount if piercing else self.past_armor(unit, amount, shielded)
        fell, had = False, unit.hp
        if not shielded or loss == 0:
            fell = self.take_hp(unit, amount, loss, attacker, cause, attacker)
        elif left := self._spend_shields(unit, loss, attacker, cause):
            fell = self.take_hp(unit, left, left, attacker, cause, attacker)
        if loss > 0 and unit.listens:
            self._answer_hit(unit, max(had - unit.hp, 0), attacker, cause, fell)

    def _answer_hit(self, unit: Unit, lost: i64, attacker: Unit | None, cause: Cause, fell: bool) -> None:
        if unit.listens >> HURT & 1:
            event = Happening(attacker, unit, lost, cause)
            announce(self, HURT, event)
            if attacker is not None and attacker.alive and attacker.listens >> HIT & 1:
                self.landed(event)
            if attacker is not None and attacker.listens >> CRIT & 1 and self.crit != NO_CRIT:
                announce(self, CRIT, Happening(attacker, unit, self.crit, cause))
        if fell:
            self.mourn(unit, attacker, cause)

    def landed(self, event: Happening) -> None:
        """Runs the attacker's hooks. A game in which only some damage is a `hit` runs them itself."""
        announce(self, HIT, event)

    def _spend_shields(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause) -> i64:
        """Returns what goes on to the HP."""
        if not self.shields_spill:
            self.absorb(unit, amount, attacker, cause)
            return 0
        for held in unit.held.copy():
            if held.status.absorbs and amount > 0:
                part = min(amount, held.stacks)
                self.absorb(unit, part, attacker, cause)
                amount -= part
        return amount
