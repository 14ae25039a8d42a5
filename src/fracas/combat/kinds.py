"""A kind of unit, and all that it always carries: its passives, its gear, and the rules of its pack."""

from __future__ import annotations

from typing import Any, Final

from fracas.combat.columns import table
from fracas.combat.hooks import Reaction
from fracas.combat.own.stats import Start, Stat
from fracas.combat.row import Row
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.status import COUNTING, FORBIDDEN, Held, Passive, Status
from fracas.combat.triggers import CHARGED, CRIT, DRAINED, HURT, OTHER_ENDS, START, USE, before
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64, mypyc_attr

_OF_A_POOL: Final = (CHARGED, DRAINED, before(CHARGED), before(DRAINED))


@table("gear", "row", without=COUNTING, required=False)
class Gear(Status):
    """What a unit carries if one of its columns names it."""


@mypyc_attr(allow_interpreted_subclasses=True)
class UnitKind(Row):
    """A subclass declares `passives`, and may declare `modifiers` and `triggers`, which are as a passive's.
    Its units are given `carries`.
    """

    passives: list[Held]
    modifiers: list[Any] | None = None
    triggers: list[Any] | None = None

    carries: list[Held]
    own_stats: list[Stat]

    def prepare(self, book: Rulebook) -> None:
        gear = [Held(row, ONE) for row in book.named_by(self) if isinstance(row, Gear)]
        own = [held.status for held in self.passives]
        rules = [held for held in rules_of(book) if held.status not in own]
        self.own_stats = book.table("stats")
        self.carries = [Held(each, ONE) for each in _innate(book, self)] + self.passives + gear + rules
        for held in self.carries:
            held.alone = [held]


def _rules(book: Rulebook) -> list[Held]:
    """What every unit carries: each stat's hooks, the passives for everyone, and any relay."""
    hooked = [
        _hooks_of(book, own) for own in book.table("stats") if own.triggers or (own.is_pool and own.base)
    ]
    passives = book.table("passives")
    rules = [Held(each, ONE) for each in hooked + [each for each in passives if _is_for_everyone(each)]]
    relay = _relay(book, hooked + _carriable(book))
    return [*rules, Held(relay, 0)] if relay.listens | relay.modifies | relay.blocks else rules


def _is_for_everyone(passive: Status) -> bool:
    return isinstance(passive, Passive) and passive.everyone


def _blank(book: Rulebook) -> Status:
    blank: Status = book.invent(book.classes["statuses"])
    return blank


def _innate(book: Rulebook, kind: UnitKind) -> list[Status]:
    """The passive that a unit's own row makes, if it makes one."""
    if not kind.modifiers and not kind.triggers:
        return []
    innate = _blank(book)
    innate.cause, innate.modifiers, innate.triggers = kind.cause, kind.modifiers or [], kind.triggers or []
    innate.prepare(book)
    return [innate]


def _hooks_of(book: Rulebook, own: Stat) -> Status:
    hooks = _blank(book)
    start: list[Any] = [Reaction(START, "self", Start(own))] if own.is_pool else []
    hooks.cause, hooks.triggers = own.cause, start + own.triggers
    for reaction in own.triggers:
        if reaction.trigger in _OF_A_POOL:
            reaction.only = own
    hooks.prepare(book)
    return hooks


def _relay(book: Rulebook, statuses: list[Status]) -> Status:
    """See `hooks.relay_of`."""
    relay = _blank(book)
    heard: i64 = 0
    for status in statuses:
        heard |= status.listens | status.overhears
        relay.overhears |= status.overhears
        relay.radiates |= status.radiates
        if status.is_shared:
            relay.is_shared = relay.is_shared or status.overhears != 0
            relay.listens |= status.listens
            relay.modifies |= status.modifies
            relay.blocks |= status.blocks
    relay.modifies |= relay.radiates
    relay.listens |= relay.overhears | (heard >> CRIT & 1) << HURT
    # The rules test only the unit that something is done to.
    for event, other_end in OTHER_ENDS.items():
        relay.listens |= (heard >> other_end & 1) << event | (heard >> before(other_end) & 1) << before(event)
    if book.pack.rows("ai") or _limits_a_skill(book) or _asks_for_last_skill(book):
        relay.listens |= 1 << USE
    if book.is_explained:
        relay.listens |= 1 << before(HURT)
    return relay


def _limits_a_skill(book: Rulebook) -> bool:
    rows = [row for table in book.pack.tables.values() for row in table if "uses" in row]
    return any([row["uses"] or row.get("cost") for row in rows])  # noqa: C419


def _asks_for_last_skill(book: Rulebook) -> bool:
    cells = [cell for table in book.pack.tables.values() for row in table for cell in row.values()]
    return any([isinstance(cell, str) and "last_skill" in cell for cell in cells])  # noqa: C419


def _forbids_any(book: Rulebook) -> bool:
    return any([(each.modifies | each.radiates) >> FORBIDDEN & 1 for each in _carriable(book)])  # noqa: C419


def _carriable(book: Rulebook) -> list[Status]:
    tables = ["passives", *[name for name, kind in book.classes.items() if kind is Gear], "statuses"]
    kinds = [
        book.unprepared(name, id)
        for name in book.vocabulary.units
        for id, cells in book.pack.rows(name).items()
        if cells.get("modifiers") or cells.get("triggers")
    ]
    innate = [each for kind in kinds for each in _innate(book, kind)]
    return [row for name in tables for row in book.table(name)] + innate


forbids_any: Final = derived(_forbids_any)
rules_of: Final = derived(_rules)
