"""How statuses are gained, stack, fade and end: on a unit, a side or the whole field."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Blocked, Cause, FieldChanged, FieldHolding, StatusChanged
from fracas.combat.hooks import Happening, Hooks, allows, announce, announce_both_ends, hearing, react
from fracas.combat.status import NOBODY, Held, Holder, Stacking, Status
from fracas.combat.triggers import AFFLICTED, EXPIRE, GAIN, SHED, either_way
from fracas.combat.unit import Amount, Unit
from fracas.kernel.copying import reduced
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Sparse, stateful, stateful_base
from fracas.kernel.state import Part

# Each change of a status is an event that lists them all, so their cost grows with the square of this.
MOST_HELD: Final = 50


@stateful
@final
class Commons(Part):
    """What units share: the statuses of the sides and the field, and each side's pools."""

    held: list[Held]
    pools: list[list[Amount]]

    def __init__(self) -> None:
        self.held = []
        self.pools = []

    def restored(self) -> None:
        require(all(held.status.is_shared for held in self.held), "the statuses of the field")

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self)


@stateful_base
@mypyc_attr(allow_interpreted_subclasses=True)
class Holdings(Hooks):
    commons: Sparse[Commons | None] = None

    def statuses_changed(self, unit: Unit) -> None:
        """Called each time the stacks that act on a unit change."""

    def open_commons(self) -> Commons:
        commons = self.commons
        if commons is None:
            commons = self.commons = Commons()
        return commons

    def shared(self, unit: Unit) -> list[Held]:
        """The statuses of its side and of the field."""
        if self.commons is None:
            return []
        return [held for held in self.commons.held if held.covers(unit.side)]

    def carried(self, unit: Unit) -> list[Held]:
        if self.commons is None or not self.commons.held:
            return unit.carried()
        return unit.carried() + self.shared(unit)

    def hearers(self, unit: Unit, bit: i64, is_own: bool) -> list[Held] | None:
        found: list[Held] | None = None
        if (unit.hears if is_own else unit.overhears) >> bit & 1:
            found = hearing(unit.passives, bit, is_own, hearing(unit.held, bit, is_own, None))
        if self.commons is not None:
            for held in self.commons.held:
                if (held.status.listens | held.status.overhears) >> bit & 1:
                    return hearing(self.shared(unit), bit, is_own, found)
        return found

    def holding(self, unit: Unit, status: Status) -> list[Held]:
        """The list in which this status would act on the unit. To be read at once."""
        return self.shared(unit) if status.is_shared else unit.held

    def field(self) -> list[FieldHolding] | None:
        if self.commons is None or not self.commons.held:
            return None
        return [
            FieldHolding(held.status.id, to_number(held.stacks), _side(held), lasts=held.shown().lasts)
            for held in self.commons.held
        ]

    def apply(self, unit: Unit, status: Status, stacks: i64, cause: Cause) -> None:
        fresh = Held(status, stacks)
        fresh.lasts = status.lasts
        self.give(unit, fresh, None, cause)

    def give(self, unit: Unit, fresh: Held, giver: Unit | None, cause: Cause) -> None:
        """Puts a status on a unit, or on its side or the field. `fresh` may be kept."""
        if fresh.stacks <= 0:
            return
        if not unit.listens & either_way(AFFLICTED):
            self._attach(unit, fresh, cause)
            return
        event = Happening(giver, unit, fresh.stacks, cause)
        event.row = fresh.status
        if allows(self, AFFLICTED, event) and event.amount > 0:
            fresh.stacks = event.amount
            if self._attach(event.target, fresh, cause):
                announce_both_ends(self, AFFLICTED, event)

    def _attach(self, unit: Unit, fresh: Held, cause: Cause) -> bool:
        status = fresh.status
        if unit.blocks & status.tags and self._is_blocked(unit, status):
            return False
        fresh.stacks = min(fresh.stacks, status.max)
        if status.holder is Holder.SIDE:
            fresh.side = unit.side
        if status.group:
            for other in self.holding(unit, status).copy():
                if (
                    other.status is not status
                    and other.status.group == status.group
                    and other.side == fresh.side
                ):
                    self.reduce(unit, other, other.stacks, cause)
        held = None if status.stacking is Stacking.SEPARATE else _find(self.holding(unit, status), status)
        had: i64 = 0
        if held is None:
            held, holder = fresh, self.open_commons().held if status.is_shared else unit.held
            if len(holder) >= MOST_HELD:
                self.halt("statuses", MOST_HELD, [status.cause])
                return False
            holder.append(held)
            unit.index_statuses()
        else:
            had = held.stacks
            if not _stack(held, fresh):
                return False
        self._changed(unit, held, held.stacks - had, cause)
        if status.listens >> GAIN & 1:
            self._tell_carriers(GAIN, unit, held)
        return True

    def _is_blocked(self, unit: Unit, status: Status) -> bool:
        for held in self.carried(unit):
            if held.stacks > 0 and held.status.blocks & status.tags:
                if self.events is not None:
                    self.events.append(Blocked(unit.number, status.id, held.status.cause))
                return True
        return False

    def reduce(self, unit: Unit, held: Held, stacks: i64, cause: Cause) -> None:
        """Takes stacks off a status, which ends at none."""
        lost = min(stacks, held.stacks)
        if lost > 0:
            held.stacks -= lost
            self._changed(unit, held, -lost, cause)

    def recount(self, unit: Unit, held: Held, stacks: i64, cause: Cause) -> None:
        """Sets the stacks of a status that is held. Nothing hears of a rise."""
        change = min(stacks, held.status.max) - held.stacks
        if change < 0:
            self.reduce(unit, held, -change, cause)
        elif change > 0 and held.stacks > 0:
            held.stacks += change
            self._changed(unit, held, change, cause)

    def fade(self, unit: Unit, moment: i64) -> None:
        """Takes a turn off each of a unit's own statuses that fades at this moment."""
        # Only a hook can change the list in a way that this can't follow, so only then is it copied.
        statuses = unit.held.copy() if unit.listens & (1 << EXPIRE | 1 << SHED) else unit.held
        at: i64 = 0
        while at < len(statuses):
            held = statuses[at]
            if held.status.fades == moment:
                self.wear(unit, held, ONE)
            if held.stacks > 0 or statuses is not unit.held:
                at += 1

    def fading(self, moment: i64, side: i64) -> list[Held]:
        """The statuses of a side, or with NOBODY of the field, that fade at this moment."""
        held = [] if self.commons is None else self.commons.held
        return [each for each in held if each.status.fades == moment and each.side == side]

    def fade_shared(self, moment: i64, side: i64) -> None:
        if self.commons is not None:
            for held in self.fading(moment, side):
                self.wear(self.leader(0), held, ONE)

    def disband(self, side: i64) -> None:
        """A side that has left the fight takes its statuses and pools with it."""
        commons = self.open_commons()
        for held in [held for held in commons.held if held.side == side]:
            self.reduce(self.leader(0), held, held.stacks, held.status.cause)
        commons.pools[side : side + 1] = [[]] * (side < len(commons.pools))

    def wear(self, unit: Unit, held: Held, time: i64) -> None:
        """Takes time off a status: off how long it `lasts`, or else off its stacks."""
        if held.stacks <= 0:
            return
        cause = self.vary(held.status.cause, "fade")
        if held.status.listens >> EXPIRE & 1 and (held.lasts or held.stacks) <= time:
            self._tell_carriers(EXPIRE, unit, held)
        if held.lasts <= time:
            self.reduce(unit, held, held.stacks if held.lasts else time, cause)
        elif held.stacks > 0:
            held.lasts -= time
            self._changed(unit, held, 0, cause)

    def vary(self, cause: Cause, how: str) -> Cause:
        """A cause with a `how`. Only events carry causes, so without them none is built."""
        return cause if self.events is None else Cause(cause.table, cause.id, how)

    def _under(self, held: Held) -> list[Unit]:
        return [
            unit for unit in (self.units() if held.side == NOBODY else self.team(held.side)) if unit.alive
        ]

    def _tell_carriers(self, which: i64, unit: Unit, held: Held) -> None:
        for carrier in self._under(held) if held.status.is_shared else [unit]:
            react(self, which, carrier, held)

    def _changed(self, unit: Unit, held: Held, change: i64, cause: Cause) -> None:
        if held.status.is_shared:
            self._shared_changed(held, change, cause)
            return
        unit.touched = True
        # The event lists all that the unit holds, so a change costs more fuel on a unit that holds more.
        self.fuel -= len(unit.held) >> 2
        if held.stacks == 0:
            _take_out(unit.held, held)
            unit.index_statuses()
        self.statuses_changed(unit)
        if self.events is not None:
            shield = to_number(unit.shield())
            self.events.append(
                StatusChanged(unit.number, held.status.id, to_number(change), unit.statuses(), shield, cause)
            )
        if held.stacks == 0 and unit.listens >> SHED & 1:
            event = Happening(None, unit, 0, cause)
            event.row = held.status
            announce(self, SHED, event)

    def _shared_changed(self, held: Held, change: i64, cause: Cause) -> None:
        if held.stacks == 0:
            _take_out(self.open_commons().held, held)
        for unit in self._under(held):
            self.fuel -= 1
            unit.touched = True
            self.statuses_changed(unit)
        if self.events is not None:
            self.events.append(
                FieldChanged(_side(held), held.status.id, to_number(change), self.field() or [], cause)
            )


def _stack(held: Held, fresh: Held) -> bool:
    """Applies a status again. False if the one that is held is too strong to give way."""
    stacking = held.status.stacking
    if stacking is Stacking.STRONGEST and (fresh.potency, fresh.stacks) < (held.potency, held.stacks):
        return False
    if stacking is Stacking.ADD or stacking is Stacking.REFRESH:
        stacks = held.stacks + fresh.stacks if stacking is Stacking.ADD else max(held.stacks, fresh.stacks)
        fresh.stacks, fresh.lasts = min(stacks, held.status.max), max(held.lasts, fresh.lasts)
    held.become(fresh)
    return True


def _find(among: list[Held], status: Status) -> Held | None:
    for held in among:
        if held.status is status:
            return held
    return None


def _take_out(among: list[Held], held: Held) -> None:
    at: i64 = 0
    while among[at] is not held:
        at += 1
    if at == len(among) - 1:
        among.pop()
    else:
        among.pop(at)


def _side(held: Held) -> int | None:
    return None if held.side == NOBODY else held.side
