"""Who hears what happens, and in what order.

After an event, its subject's own hooks run first, then its allies' and then its enemies'. Before one, the
others come first, so that a hit is turned aside before its target spends anything on it. A unit's hooks are
those of its statuses in the order applied, its passives, and the statuses of its side and the field.
"""

from __future__ import annotations

from typing import Any, Final, cast, final

from fracas.combat.budget import LAST_STEPS, Budget
from fracas.combat.events import Cause, Intercepted
from fracas.combat.row import Row
from fracas.combat.status import NOBODY, Held, Status
from fracas.combat.trace import Trace
from fracas.combat.triggers import CORE_NAMES, EXPIRE, HAS_OTHER_END, OF_THE_ACTOR, OTHER_ENDS, before
from fracas.combat.unit import Unit
from fracas.kernel.native import i64, mypyc_attr

# Triggers nest this deep. A deeper one waits its turn, so that a chain of any length fits on the stack.
MOST_NESTED: Final = 6
# A chain of triggers that is longer than this is taken to have no end.
MOST_LINKS: Final = 1000


@final
class Reaction:
    """One `on` or `before` of a cell. With an `only`, it hears just of that row, such as its own pool."""

    def __init__(self, trigger: i64, whose: str, effect: Any) -> None:
        self.trigger = trigger
        self.hears_own = whose in ("self", "any")
        self.hears_allies = whose in ("ally", "any")
        self.hears_enemies = whose in ("enemy", "any")
        self.effect = effect
        self.only: Row | None = None


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Happening:
    """Something done to `target`, by any `actor`. `row` is its status or pool. A `before` hook may
    change it.
    """

    def __init__(self, actor: Unit | None, target: Unit, amount: i64, cause: Cause | None) -> None:
        self.actor = actor
        self.target = target
        self.amount = amount
        self.cause = cause
        self.row: Row | None = None
        self.cancelled = False

    def subject(self, trigger: i64) -> Unit:
        return self.actor if self.actor is not None and OF_THE_ACTOR >> trigger & 1 else self.target


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Call:
    """A status or passive of `unit` that is to hear a trigger. `bit` is that of its before or its after."""

    def __init__(self, event: Happening, trigger: i64, bit: i64, unit: Unit, held: Held) -> None:
        self.event = event
        self.trigger = trigger
        self.bit = bit
        self.unit = unit
        self.held = held
        self.subject = event.subject(trigger)
        # Its place in its chain, while it waits.
        self.links: i64 = 0

    def reaches(self, reaction: Reaction) -> bool:
        if reaction.trigger != self.bit or (
            reaction.only is not None and reaction.only is not self.event.row
        ):
            return False
        if self.subject is self.unit:
            return reaction.hears_own
        return reaction.hears_allies if self.subject.side == self.unit.side else reaction.hears_enemies


@mypyc_attr(allow_interpreted_subclasses=True)
class Hooks(Budget):
    # How many triggers have led to the cell that is running, and the last of them.
    links: i64 = 0
    call: Call | None = None
    waiting: list[Call] | None = None
    trace: Trace | None = None
    # The triggers whose hooks go to `enqueue`, and don't run at once.
    queued: i64 = 0

    def team(self, side: i64) -> list[Unit]:
        """A side's units in order, the dead included."""
        raise NotImplementedError

    def rivals(self, side: i64) -> list[Unit]:
        return self.team(1 - side)

    def units(self) -> list[Unit]:
        return self.team(0) + self.rivals(0)

    def roster(self, side: i64) -> list[Unit]:
        """All of a side's units, with any that are off the field. It is never empty."""
        return self.team(side)

    def leader(self, side: i64) -> Unit:
        """The unit that stands for a side."""
        return self.team(side)[0]

    def numbered(self, number: i64) -> Unit | None:
        for unit in self.units():
            if unit.number == number:
                return unit
        return None

    def carried(self, unit: Unit) -> list[Held]:
        """All that acts on a unit, in order. To be read at once: it may be one of the unit's own lists."""
        return unit.carried()

    def hearers(self, unit: Unit, bit: i64, is_own: bool) -> list[Held] | None:
        """Those of `carried` that hear a trigger, of the unit's own or of another's."""
        raise NotImplementedError

    def enqueue(self, call: Call) -> None:
        raise NotImplementedError

    def trigger_name(self, trigger: i64) -> str:
        return [*CORE_NAMES.triggers][trigger]

    def run_reaction(self, reaction: Reaction, call: Call) -> None:
        raise NotImplementedError

    def to_blame(self) -> Unit | None:
        """For what a hook does: whoever applied its status, or else its carrier."""
        call = self.call
        if call is None:
            return None
        return call.unit if call.held.source == NOBODY else self.numbered(call.held.source)


def relay_of(unit: Unit) -> Status | None:
    """A pack whose rows reach past their carriers gives every unit a last passive, with no stacks.

    Its masks have all that might come from elsewhere, so one test of the unit's own is still enough. It
    `is_shared` if a status of a side or the field could overhear something.
    """
    return unit.passives[-1].status if unit.passives and unit.passives[-1].stacks == 0 else None


def trigger(scene: Hooks, which: i64, unit: Unit, other: Unit) -> None:
    """A moment of a game's own has come for a unit. `other` is its hooks' target."""
    if unit.listens & (1 << which):
        _trigger(scene, which, unit, other)


def _trigger(scene: Hooks, which: i64, unit: Unit, other: Unit) -> None:
    announce(
        scene, which, Happening(unit, other, 0, None) if OF_THE_ACTOR >> which & 1 else moment(unit, other)
    )


def moment(unit: Unit, other: Unit) -> Happening:
    return Happening(None if other is unit else other, unit, 0, None)


def announce(scene: Hooks, which: i64, event: Happening) -> None:
    """Runs the hooks that come after an event."""
    subject = event.subject(which)
    if subject.listens >> which & 1:
        _tell(scene, event, which, which, subject)
        overhear(scene, event, which, which)


def announce_both_ends(scene: Hooks, which: i64, event: Happening) -> None:
    announce(scene, which, event)
    if event.actor is not None and event.actor.listens >> OTHER_ENDS[which] & 1:
        announce(scene, OTHER_ENDS[which], event)


def allows(scene: Hooks, which: i64, event: Happening) -> bool:
    """Runs the hooks that come before an event, its actor's first. False if one of them cancels it."""
    if event.actor is not None and HAS_OTHER_END >> which & 1:
        _consult(scene, OTHER_ENDS[which], event)
    _consult(scene, which, event)
    return not event.cancelled


def _consult(scene: Hooks, which: i64, event: Happening) -> None:
    subject = event.subject(which)
    if not subject.listens >> before(which) & 1:
        return
    overhear(scene, event, which, before(which))
    subject = event.subject(which)
    _tell(scene, event, which, before(which), subject)
    if event.subject(which) is not subject:
        _tell(scene, event, which, before(which), event.subject(which))


def overhear(scene: Hooks, event: Happening, which: i64, bit: i64) -> None:
    """Tells the living but for its subject."""
    subject = event.subject(which)
    relay = relay_of(subject)
    if relay is not None and relay.overhears >> bit & 1:
        is_shared, allies, rivals = relay.is_shared, scene.team(subject.side), scene.rivals(subject.side)
        if not (is_shared or _any_overhears(allies, bit) or _any_overhears(rivals, bit)):
            return
        for unit in allies + rivals:
            hears = is_shared or unit.overhears >> bit & 1 == 1
            if hears and unit.alive and unit is not subject and event.subject(which) is subject:
                _tell(scene, event, which, bit, unit)


def _any_overhears(units: list[Unit], bit: i64) -> bool:
    for unit in units:  # noqa: SIM110
        if unit.overhears >> bit & 1:
            return True
    return False


def _tell(scene: Hooks, event: Happening, which: i64, bit: i64, unit: Unit) -> None:
    """If one of a unit's hooks kills it, or stops the event or turns it aside, the rest don't run."""
    alive, subject = unit.alive, event.subject(which)
    hearers = scene.hearers(unit, bit, unit is subject)
    if hearers is None:
        return
    for held in hearers:
        if held.stacks > 0:
            if unit.alive != alive or event.cancelled or event.subject(which) is not subject:
                return
            call = Call(event, which, bit, unit, held)
            if scene.queued >> bit & 1:
                scene.enqueue(call)
            elif bit == which:
                answer(scene, call)
            elif scene.descend(held.status.cause):
                _intercept(scene, call)
                scene.depth -= 1


def hearing(among: list[Held], bit: i64, is_own: bool, found: list[Held] | None) -> list[Held] | None:
    """Adds those with a hook for a trigger. Most events find none, and then no list is made."""
    for held in among:
        if held.stacks > 0 and (held.status.listens if is_own else held.status.overhears) >> bit & 1:
            found = (held.alone or [held]) if found is None else found + [held]  # noqa: RUF005
    return found


def react(scene: Hooks, which: i64, unit: Unit, held: Held) -> None:
    """A moment has come for just one of the statuses or passives that act on a unit."""
    if held.status.listens >> which & 1:
        answer(scene, Call(moment(unit, unit), which, which, unit, held))


def answer(scene: Hooks, call: Call) -> None:
    links = scene.links
    if links > 0 and links % MOST_NESTED == 0:
        _postpone(scene, call)
        return
    scene.links += 1
    _run(scene, call)
    scene.links = links
    if links == 0 and scene.waiting is not None:
        _catch_up(scene, scene.waiting)


def _intercept(scene: Hooks, call: Call) -> None:
    event, cause = call.event, call.held.status.cause
    target, amount = event.target, event.amount
    _run(scene, call)
    if scene.trace is not None and event.amount != amount:
        scene.trace.note("hook", event.amount, cause)
    if scene.events is not None and (event.cancelled or event.target is not target):
        to = None if event.cancelled else event.target.number
        scene.events.append(Intercepted(call.subject.number, scene.trigger_name(call.trigger), to, cause))


def _run(scene: Hooks, call: Call) -> None:
    if not scene.burn_fuel(call.held.status.cause):
        return
    outer, scene.call = scene.call, call
    for reaction in cast("list[Reaction]", call.held.status.triggers):
        if call.reaches(reaction):
            scene.run_reaction(reaction, call)
    scene.call = outer


def _postpone(scene: Hooks, call: Call) -> None:
    call.links = scene.links
    if call.links >= MOST_LINKS:
        scene.fuel = min(scene.fuel, LAST_STEPS)
    if scene.waiting is None:
        scene.waiting = []
    scene.waiting.append(call)


def _catch_up(scene: Hooks, waiting: list[Call]) -> None:
    """Runs the waiting reactions in order, and those that join them meanwhile."""
    at: i64 = 0
    while at < len(waiting):
        call = waiting[at]
        at += 1
        if call.held.stacks > 0 or call.trigger == EXPIRE:
            scene.links = call.links + 1
            _run(scene, call)
    scene.links, scene.waiting = 0, None
