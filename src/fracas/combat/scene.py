"""A fight in progress: the run of a cell, and what happens to a unit when it is healed or wounded."""

from __future__ import annotations

from typing import Final, Self, cast, final

from fracas.combat.events import Cause, Damaged, Died, Healed
from fracas.combat.holding import Holdings
from fracas.combat.hooks import Call, Happening, Reaction, allows, announce, announce_both_ends
from fracas.combat.row import Row
from fracas.combat.status import Held
from fracas.combat.triggers import BEFORE_DEATH, DEATH, HEALED, KILL, either_way
from fracas.combat.unit import Unit
from fracas.kernel.event import Event
from fracas.kernel.fixed import LIMIT, ONE, to_number, whole
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.numbering import Numbering
from fracas.kernel.rng import Rng

# What a game answers when it has nothing to say about a stat.
UNSET: Final = -LIMIT - 1
NO_CRIT: Final = -1

_HITS: Final = Numbering()
UNDECIDED: Final = _HITS.add("undecided")
LANDED: Final = _HITS.add("landed")
AVOIDED: Final = _HITS.add("avoided")


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Variables:
    """A cell's variables, by slot. Most cells set one or two, which then need no Python objects."""

    def __init__(self, slot: i64, value: i64) -> None:
        self.first_slot, self.first = slot, value
        self.second_slot, self.second = slot, value
        self.rest: dict[int, int] | None = None

    def get(self, slot: i64) -> i64:
        if slot == self.first_slot:
            return self.first
        if slot == self.second_slot:
            return self.second
        assert self.rest is not None
        return self.rest[slot]

    def put(self, slot: i64, value: i64) -> None:
        if slot == self.first_slot:
            self.first = value
        elif slot == self.second_slot or self.second_slot == self.first_slot:
            self.second_slot, self.second = slot, value
        elif self.rest is None:
            self.rest = {slot: value}
        else:
            self.rest[slot] = value

    def copy(self) -> Variables:
        copy = Variables(self.first_slot, self.first)
        copy.put(self.second_slot, self.get(self.second_slot))
        copy.rest = None if self.rest is None else self.rest.copy()
        return copy


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Context:
    """One run of a cell: `actor` is its `self`, and `held` the status or passive that it belongs to.

    Every hit makes one, so compiled code reuses the last one's memory, at less than half the cost.
    """

    def __init__(self, scene: Scene, actor: Unit, target: Unit, cause: Cause, held: Held | None) -> None:
        self.scene = scene
        self.actor = actor
        self.target = target
        self.cause = cause
        self.held = held
        self.avoidable = False
        # Whether the cell is an action that ends when its actor dies.
        self.mortal = False
        # In a trigger, the other unit that set it off. Unlike `target`, it stays the same in a loop.
        self.attacker: Unit | None = None
        # Whether this hit reaches its target is decided once, by the first effect to touch it.
        self.hit: i64 = UNDECIDED
        self.did_something = False
        self.variables: Variables | None = None

    def is_over(self) -> bool:
        return self.mortal and not self.actor.alive

    def attacker_of(self, unit: Unit) -> Unit | None:
        """Who is to blame for what this cell does to a unit: nobody for a status's, or for its own doing."""
        return self.actor if self.held is None and self.actor is not unit else None


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """Part of a compiled cell. It never changes, so every copy of a match shares it."""

    def run(self, context: Context) -> None:
        raise NotImplementedError

    def value(self, context: Context) -> i64:
        raise NotImplementedError

    def __deepcopy__(self, memo: object) -> Node:
        return self


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(Holdings):
    """A game subclasses this with its teams. One whose units take damage subclasses `hit.Combat`."""

    # While a stat is being worked out, cells read stats without modifiers, so that none depends on itself.
    deriving: bool = False
    # Whether `base_of` has already looked in a unit's own cell.
    knows_cells: bool = False
    # Whether damage and healing are rounded to whole numbers.
    counts_whole: bool = False
    # The unit, row or status that a query is looking at.
    it: object = None
    # The skill that `forbid` is being asked about.
    weighed: Row | None = None

    def __init__(self, rng: Rng) -> None:
        super().__init__()
        self.rng = rng
        # The current action's damage multiplier.
        self.crit: i64 = NO_CRIT

    def with_luck(self, rng: Rng) -> Self:
        """A copy that rolls with this, to try a move on."""
        copy = self.clone()
        copy.rng = rng
        return copy

    def damage(self, context: Context, unit: Unit, amount: i64) -> None:
        """The game's rule for damage that has reached a unit."""
        raise NotImplementedError

    def reaches(self, context: Context, unit: Unit) -> bool:
        """Whether an effect gets to a unit. Games with dodging decide it here."""
        return True

    def weakened(self, unit: Unit) -> None:
        """Called each time a unit loses HP, before its death is judged."""

    def fallen(self, unit: Unit, cause: Cause) -> None:
        """Called when a unit has died, before anything reacts to that."""

    def now(self) -> i64:
        """The round, or in real time the seconds."""
        return 0

    def base_of(self, unit: Unit, stat: i64) -> i64:
        """A stat before any modifier. For one of a pack's own, UNSET leaves it to the rows."""
        return UNSET

    def change_pool(self, unit: Unit, pool: str, change: i64, cause: Cause) -> i64:
        """For a pool of the game's own. Returns how much it really changed."""
        raise NotImplementedError

    def skill_behind(self, cause: Cause) -> Row | None:
        """The skill that led to a row's acting, for a game in which skills act through other rows."""
        return None

    def perform(self, actor: Unit, skill: Row, effect: Node, target: Unit) -> None:
        """A cell makes a unit use a skill, out of turn and for nothing."""
        context = Context(self, actor, target, skill.cause, None)
        context.mortal = True
        effect.run(context)

    def refresh(self, unit: Unit, skill: Row | None) -> None:
        """Ends the cooldown of a skill, or of all of a unit's."""
        raise NotImplementedError

    def begin_action(self) -> None:
        self.refuel()
        self.crit = NO_CRIT

    def run_reaction(self, reaction: Reaction, call: Call) -> None:
        """Its target is the other unit in the event. A dying unit is its own, so its blast is
        centred on it.
        """
        event, which = call.event, call.trigger
        actor = None if which == HEALED or event.actor is event.target else event.actor
        target = event.target if actor is None or actor is call.subject or which == DEATH else actor
        context = Context(self, call.unit, target, call.held.status.cause, call.held)
        context.attacker = actor
        cast(Node, reaction.effect).run(context)

    def heal(self, unit: Unit, amount: i64, cause: Cause, healer: Unit | None = None) -> None:
        if not unit.alive or rounded(self, amount) <= 0:
            return
        if not unit.listens & either_way(HEALED):
            self.regain(unit, amount, cause, healer)
            return
        event = Happening(healer, unit, amount, cause)
        if allows(self, HEALED, event) and event.target.alive and rounded(self, event.amount) > 0:
            event.amount = self.regain(event.target, event.amount, cause, healer)
            announce_both_ends(self, HEALED, event)

    def regain(self, unit: Unit, amount: i64, cause: Cause, healer: Unit | None) -> i64:
        gained = min(rounded(self, amount), unit.max_hp - unit.hp)
        unit.hp += gained
        unit.touched = True
        if self.events is not None:
            self.events.append(healed(self, unit, healer, amount, gained, cause))
        return gained

    def wound(
        self,
        unit: Unit,
        amount: i64,
        loss: i64,
        attacker: Unit | None,
        cause: Cause,
        killer: Unit | None = None,
    ) -> None:
        """A loss of HP that is not a hit, so only a death sets anything off."""
        if self.take_hp(unit, amount, loss, attacker, cause, killer or attacker):
            self.mourn(unit, killer or attacker, cause)

    def take_hp(
        self, unit: Unit, amount: i64, loss: i64, attacker: Unit | None, cause: Cause, killer: Unit | None
    ) -> bool:
        """Takes `loss`, which is what the game's reductions left of `amount`. True if the unit falls."""
        lost = min(loss, unit.hp)
        if lost == unit.hp and lost > 0 and unit.listens & BEFORE_DEATH:
            return self._take_last_hp(unit, amount, attacker, cause, killer)
        unit.hp -= lost
        unit.touched = True
        if self.events is not None:
            self.events.append(damaged(self, unit, attacker, amount, 0, lost, cause))
        if lost > 0:
            self.weakened(unit)
            if unit.hp == 0:
                self._fall(unit, cause)
                return True
        return False

    def _take_last_hp(
        self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause, killer: Unit | None
    ) -> bool:
        """The hooks find it at 1 HP, so that one which saves it can heal it too."""
        had, unit.hp, unit.touched = unit.hp, min(unit.hp, ONE), True
        place = 0 if self.events is None else len(self.events)
        if self.events is not None:
            self.events.append(damaged(self, unit, attacker, amount, 0, had - unit.hp, cause))
        falls = self._dies(unit, killer, cause)
        if falls:
            unit.hp = 0
            if self.events is not None:
                self.events[place] = damaged(self, unit, attacker, amount, 0, had, cause)
        self.weakened(unit)
        if falls:
            self._fall(unit, cause)
        return falls

    def _dies(self, unit: Unit, killer: Unit | None, cause: Cause) -> bool:
        return allows(self, DEATH, Happening(killer, unit, 0, cause)) and unit.alive

    def absorb(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause) -> None:
        """The unit's oldest shield takes a whole hit. What it can't hold is lost."""
        for held in unit.held:
            if held.status.absorbs:
                absorbed = min(amount, held.stacks)
                held.stacks -= absorbed
                if self.events is not None:
                    self.events.append(damaged(self, unit, attacker, amount, absorbed, 0, cause))
                self._changed(unit, held, -absorbed, cause)
                return

    def kill(self, unit: Unit, cause: Cause, killer: Unit | None = None) -> None:
        if unit.alive and (not unit.listens & BEFORE_DEATH or self._dies(unit, killer, cause)):
            self._fall(unit, cause)
            self.mourn(unit, killer, cause)

    def mourn(self, unit: Unit, killer: Unit | None, cause: Cause) -> None:
        """Runs the hooks of a death. A status's kill counts for whoever applied it."""
        if unit.listens >> DEATH & 1:
            announce(self, DEATH, Happening(killer, unit, 0, cause))
            killer = killer or self.to_blame()
            if killer is not None and killer is not unit and killer.alive:
                announce(self, KILL, Happening(killer, unit, 0, cause))

    def _fall(self, unit: Unit, cause: Cause) -> None:
        unit.hp = 0
        unit.alive = False
        unit.touched = True
        if self.events is not None:
            self.events.append(Died(unit.number, cause))
        self.fallen(unit, cause)


def rounded(scene: Scene, amount: i64) -> i64:
    return whole(amount) * ONE if scene.counts_whole else amount


def healed(scene: Scene, unit: Unit, healer: Unit | None, amount: i64, gained: i64, cause: Cause) -> Event:
    event = Healed(unit.number, to_number(gained), to_number(unit.hp), cause)
    trace = scene.trace
    if trace is not None:
        if gained != amount:
            trace.note("rounded" if gained == rounded(scene, amount) else "room", gained)
        trace.credit(event, scene.to_blame() or healer, cause)
        trace.filled("hp", gained, rounded(scene, amount) - gained, cause)
    return event


def damaged(
    scene: Scene, unit: Unit, attacker: Unit | None, amount: i64, absorbed: i64, lost: i64, cause: Cause
) -> Event:
    event = Damaged(
        unit.number,
        None if attacker is None else attacker.number,
        to_number(amount),
        to_number(absorbed),
        to_number(lost),
        to_number(unit.hp),
        to_number(unit.shield()),
        cause,
    )
    if scene.trace is not None:
        scene.trace.credit(event, attacker or scene.to_blame(), cause)
    return event
