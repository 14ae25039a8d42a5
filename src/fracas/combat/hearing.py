"""The words with which a hook reads its event and changes it, and a status reads what it remembers."""

from __future__ import annotations

from functools import partial
from typing import Final, final

from fracas.combat.effects import STATUS, OnUnits, picked_on
from fracas.combat.events import Cause
from fracas.combat.formulas import Constant
from fracas.combat.hooks import Call, Happening, react
from fracas.combat.language.vocabulary import Param, Sort, Verb
from fracas.combat.nodes import NO_ITEMS, Effect, Number, Query, Selector, Single
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.native import i64


def _call_of(context: Context) -> Call:
    assert context.scene.call is not None
    return context.scene.call


def _event_of(context: Context) -> Happening:
    return _call_of(context).event


@word("amount", soft=True, needs="amount")
class Amount(Number):
    """In a hook, the event's damage, healing, stacks or factor. A `before` hook can set it: `amount = 0`."""

    def value(self, context: Context) -> i64:
        return _event_of(context).amount


@final
class SetAmount(Effect):
    def __init__(self, amount: Number) -> None:
        self.amount = amount

    def run(self, context: Context) -> None:
        _event_of(context).amount = max(self.amount.value(context), 0)


@final
class SetPotency(Effect):
    def __init__(self, amount: Number) -> None:
        self.amount = amount

    def run(self, context: Context) -> None:
        assert context.held is not None
        context.held.potency = self.amount.value(context)
        context.actor.touched = True


@final
class SetStacks(Effect):
    def __init__(self, amount: Number) -> None:
        self.amount = amount

    def run(self, context: Context) -> None:
        assert context.held is not None
        context.scene.recount(context.actor, context.held, self.amount.value(context), context.cause)


@word("set_off", STATUS, Param("trigger", Sort.TRIGGER), Param("on", Sort.UNITS, "target"), soft=True)
class SetOff(OnUnits):
    """Runs a status's hooks for a trigger now, as in `set_off(venom, reckoning)`."""

    def __init__(self, statuses: Selector, heard: tuple[int, str], on: Selector) -> None:
        super().__init__(Constant(0), on)
        self.statuses = statuses
        self.trigger: i64 = heard[0]

    def affect(self, context: Context, unit: Unit, amount: i64) -> None:
        for held in picked_on(context, unit, self.statuses):
            if held.stacks > 0 and unit.alive:
                react(context.scene, self.trigger, unit, held)


@word("cancel", soft=True, needs="before")
class Cancel(Effect):
    """In a `before` hook, stops the event."""

    def run(self, context: Context) -> None:
        _event_of(context).cancelled = True


@word("redirect", soft=True, needs="redirect")
class Redirect(Effect):
    """In a `before` hook, sends the event to another unit, if that is alive."""

    to: Selector

    def run(self, context: Context) -> None:
        unit = self.to.first(context)
        if unit is not None and unit.alive:
            _event_of(context).target = unit


@word("subject", soft=True, needs="event")
class Subject(Single):
    """In a hook, the unit whose event it is: in `on(ally.hurt, ...)`, the ally."""

    def first(self, context: Context) -> Unit | None:
        return _call_of(context).subject


@final
class EventRow(Query):
    def items(self, context: Context) -> list[object]:
        row = _event_of(context).row
        return [] if row is None else [row]


@word("skill", soft=True, needs="skill", picks="skills", reads=True)
class SkillInUse(Query):
    """The skill being used, or in a hook the one that caused the event. It is none if no skill did."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.is_one = True
        self.known: dict[tuple[str, str], Row | None] = {}

    def items(self, context: Context) -> list[object]:
        row = self.row(context)
        return NO_ITEMS if row is None else [row]

    def item(self, context: Context) -> object:
        return self.row(context)

    def row(self, context: Context) -> Row | None:
        call, weighed = context.scene.call, context.scene.weighed
        if weighed is not None:
            return weighed
        cause = call.event.cause if call is not None and call.held is context.held else context.cause
        if cause is None:
            return None
        behind: Row | None = context.scene.skill_behind(cause)
        return self._named(cause) if behind is None else behind

    def _named(self, cause: Cause) -> Row | None:
        key, book = (cause.table, cause.id), self.book
        if key not in self.known:
            is_skill = cause.table == book.in_events("skills") and cause.id in book.pack.rows("skills")
            self.known[key] = book.row("skills", cause.id) if is_skill else None
        return self.known[key]


@word("source", soft=True, in_status=True)
class Source(Single):
    """In a status's cells, the unit that applied it."""

    def first(self, context: Context) -> Unit | None:
        return None if context.held is None else context.scene.numbered(context.held.source)


@word("aimed", soft=True, in_status=True)
class Aimed(Single):
    """In a status's cells, the unit that its `source` was aiming at when it applied it."""

    def first(self, context: Context) -> Unit | None:
        return None if context.held is None else context.scene.numbered(context.held.aimed)


@word("potency", soft=True, in_status=True)
class Potency(Number):
    """In a status's cells, what its `potency` column came to when it was applied. A hook can set it."""

    def value(self, context: Context) -> i64:
        return 0 if context.held is None else context.held.potency


_ROW_OF_EVENT: Final = partial(Verb, gives=Sort.UNITS, build=EventRow, soft=True)

WORDS: Final = [
    _ROW_OF_EVENT(
        "status", description="In a hook, the status being applied.", needs="status", picks="statuses"
    ),
    _ROW_OF_EVENT("pool", description="In a hook, the pool that is changing.", needs="pool", picks="stats"),
]
