"""A fight in progress: what happens to a unit when it is healed, wounded or given a status."""

from __future__ import annotations

from typing import Final, Self, cast, final

from fracas.combat.budget import LAST_STEPS, Budget
from fracas.combat.events import Blocked, Cause, Damaged, Died, Healed, StatusChanged
from fracas.combat.status import DEATH, GAIN, HEALED, Held, Status
from fracas.combat.unit import Unit
from fracas.kernel.event import Event
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.numbering import Numbering
from fracas.kernel.rng import Rng

# Triggers nest this deep. A deeper one waits its turn, so that a chain of any length fits on the stack.
MOST_NESTED: Final = 6
# A chain of triggers that is longer than this is taken to have no end.
MOST_LINKS: Final = 1000
# Each change of a status is an event that lists them all, so their cost grows with the square of this.
MOST_HELD: Final = 50

NO_CRIT: Final = -1

_HITS: Final = Numbering()
UNDECIDED: Final = _HITS.add("undecided")
LANDED: Final = _HITS.add("landed")
AVOIDED: Final = _HITS.add("avoided")


@final
@mypyc_attr(free_list_len=1)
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
        self.variables: dict[int, int] | None = None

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


@final
class Reaction:
    def __init__(self, trigger: i64, effect: Node) -> None:
        self.trigger = trigger
        self.effect = effect


@final
class _Waiting:
    """A reaction that was set off too deep to run at once. `links` is its place in its chain."""

    def __init__(self, which: i64, unit: Unit, other: Unit, held: Held, links: i64) -> None:
        self.which = which
        self.unit = unit
        self.other = other
        self.held = held
        self.links = links


@mypyc_attr(allow_interpreted_subclasses=True)
class Scene(Budget):
    """A game subclasses this with its teams. One whose units take damage subclasses `hit.Combat`."""

    def __init__(self, rng: Rng) -> None:
        super().__init__()
        self.rng = rng
        # How many triggers have led to the cell that is running.
        self.links: i64 = 0
        self.waiting: list[_Waiting] | None = None
        # The current action's damage multiplier.
        self.crit: i64 = NO_CRIT

    def team(self, side: i64) -> list[Unit]:
        """A side's units in order, the dead included."""
        raise NotImplementedError

    def rivals(self, side: i64) -> list[Unit]:
        return self.team(1 - side)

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

    def statuses_changed(self, unit: Unit) -> None:
        """Called each time a unit gains or loses stacks."""

    def begin_action(self) -> None:
        self.refuel()
        self.crit = NO_CRIT

    def heal(self, unit: Unit, amount: i64, cause: Cause) -> None:
        if not unit.alive or amount <= 0:
            return
        gained = min(amount, unit.max_hp - unit.hp)
        unit.hp += gained
        unit.touched = True
        if self.events is not None:
            self.events.append(Healed(unit.number, to_number(gained), to_number(unit.hp), cause))
        trigger(self, HEALED, unit, unit)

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
        if self.take_hp(unit, amount, loss, attacker, cause):
            trigger(self, DEATH, unit, killer or attacker or unit)

    def take_hp(self, unit: Unit, amount: i64, loss: i64, attacker: Unit | None, cause: Cause) -> bool:
        """Takes `loss`, which is what the game's reductions left of `amount`. True if the unit falls."""
        lost = min(loss, unit.hp)
        unit.hp -= lost
        unit.touched = True
        if self.events is not None:
            self.events.append(_damaged(unit, attacker, amount, 0, lost, cause))
        if lost > 0:
            self.weakened(unit)
            if unit.hp == 0:
                self._fall(unit, cause)
                return True
        return False

    def absorb(self, unit: Unit, amount: i64, attacker: Unit | None, cause: Cause) -> None:
        """The unit's oldest shield takes a whole hit. What it can't hold is lost."""
        for held in unit.held:
            if held.status.absorbs:
                absorbed = min(amount, held.stacks)
                held.stacks -= absorbed
                if self.events is not None:
                    self.events.append(_damaged(unit, attacker, amount, absorbed, 0, cause))
                self._changed(unit, held, -absorbed, cause)
                return

    def kill(self, unit: Unit, cause: Cause, killer: Unit | None = None) -> None:
        if unit.alive:
            self._fall(unit, cause)
            trigger(self, DEATH, unit, killer or unit)

    def _fall(self, unit: Unit, cause: Cause) -> None:
        unit.hp = 0
        unit.alive = False
        unit.touched = True
        if self.events is not None:
            self.events.append(Died(unit.number, cause))
        self.fallen(unit, cause)

    def apply(self, unit: Unit, status: Status, stacks: i64, cause: Cause) -> None:
        if stacks <= 0:
            return
        if unit.blocks & status.tags:
            if self.events is not None:
                by = next(held for held in unit.held + unit.passives if held.status.blocks & status.tags)
                self.events.append(Blocked(unit.number, status.id, by.status.cause))
            return
        held = None if status.separate else _find(unit, status)
        if held is None:
            if len(unit.held) >= MOST_HELD:
                self.halt("statuses", MOST_HELD, [status.cause])
                return
            held = Held(status, 0)
            unit.held.append(held)
            unit.index_statuses()
        gained = min(stacks, status.max - held.stacks)
        held.stacks += gained
        self._changed(unit, held, gained, cause)
        if status.listens & (1 << GAIN):
            react(self, GAIN, unit, unit, held)

    def reduce(self, unit: Unit, held: Held, stacks: i64, cause: Cause) -> None:
        """Takes stacks off a status, which ends at none."""
        lost = min(stacks, held.stacks)
        if lost > 0:
            held.stacks -= lost
            self._changed(unit, held, -lost, cause)

    def fade(self, unit: Unit, moment: i64) -> None:
        """Takes one stack off each status that fades at this moment."""
        at: i64 = 0
        while at < len(unit.held):
            held = unit.held[at]
            if held.status.fades == moment:
                self.reduce(unit, held, ONE, self.vary(held.status.cause, "fade"))
            if held.stacks > 0:
                at += 1

    def vary(self, cause: Cause, how: str) -> Cause:
        """A cause with a `how`. Only events carry causes, so without them none is built."""
        return cause if self.events is None else Cause(cause.table, cause.id, how)

    def _changed(self, unit: Unit, held: Held, change: i64, cause: Cause) -> None:
        unit.touched = True
        # The event lists all that the unit holds, so a change costs more fuel on a unit that holds more.
        self.fuel -= len(unit.held) >> 2
        if held.stacks == 0:
            at: i64 = 0
            while unit.held[at] is not held:
                at += 1
            unit.held.pop(at)
            unit.index_statuses()
        self.statuses_changed(unit)
        if self.events is not None:
            shield = to_number(unit.shield())
            self.events.append(
                StatusChanged(unit.number, held.status.id, to_number(change), unit.statuses(), shield, cause)
            )


def trigger(scene: Scene, which: i64, unit: Unit, other: Unit) -> None:
    """Runs a unit's reactions: its statuses in the order applied, then its passives.

    If one of them kills the unit, the rest don't run.
    """
    if unit.listens & (1 << which):
        _react_all(scene, which, unit, other)


def _react_all(scene: Scene, which: i64, unit: Unit, other: Unit) -> None:
    alive = unit.alive
    # Reactions change `held`, so this walks a copy.
    for held in unit.held + unit.passives if unit.held else unit.passives:
        if held.stacks > 0 and held.status.listens & (1 << which) and unit.alive == alive:
            react(scene, which, unit, other, held)


def react(scene: Scene, which: i64, unit: Unit, other: Unit, held: Held) -> None:
    """Runs the reactions of one status or passive. `other` is the unit that set them off, or else itself."""
    links = scene.links
    if links > 0 and links % MOST_NESTED == 0:
        _postpone(scene, _Waiting(which, unit, other, held, links))
        return
    _react_now(scene, which, unit, other, held)
    if links == 0 and scene.waiting is not None:
        _catch_up(scene, scene.waiting)


def _react_now(scene: Scene, which: i64, unit: Unit, other: Unit, held: Held) -> None:
    cause = held.status.cause
    if not scene.burn_fuel(cause):
        return
    scene.links += 1
    for reaction in cast("list[Reaction]", held.status.triggers):
        if reaction.trigger == which:
            # A dying unit is its own target, so that its blast is centred on it.
            context = Context(scene, unit, unit if which == DEATH else other, cause, held)
            if other is not unit:
                context.attacker = other
            reaction.effect.run(context)
    scene.links -= 1


def _postpone(scene: Scene, reaction: _Waiting) -> None:
    if reaction.links >= MOST_LINKS:
        scene.fuel = min(scene.fuel, LAST_STEPS)
    if scene.waiting is None:
        scene.waiting = []
    scene.waiting.append(reaction)


def _catch_up(scene: Scene, waiting: list[_Waiting]) -> None:
    """Runs the waiting reactions in order, and those that join them meanwhile."""
    at: i64 = 0
    while at < len(waiting):
        due = waiting[at]
        at += 1
        if due.held.stacks > 0:
            scene.links = due.links
            _react_now(scene, due.which, due.unit, due.other, due.held)
    scene.links, scene.waiting = 0, None


def _find(unit: Unit, status: Status) -> Held | None:
    for held in unit.held:
        if held.status is status:
            return held
    return None


def _damaged(unit: Unit, attacker: Unit | None, amount: i64, absorbed: i64, lost: i64, cause: Cause) -> Event:
    return Damaged(
        unit.number,
        None if attacker is None else attacker.number,
        to_number(amount),
        to_number(absorbed),
        to_number(lost),
        to_number(unit.hp),
        to_number(unit.shield()),
        cause,
    )
