"""Who is hidden, what that keeps out of the events, and what a seat's guess at it looks like."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import FieldChanged, FieldHolding, Intercepted, PoolChanged
from fracas.combat.stats import stat
from fracas.combat.status import NOBODY, Held
from fracas.games.arena.events import Blinked, Secret, Vanished
from fracas.games.arena.rules.field import Field
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.stats import HIDDEN
from fracas.kernel.event import Event
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

# The keeper of an event that gives away hidden units of both sides.
_NEITHER: Final = 2


def conceal(field: Field) -> None:
    """Call at the end of each tick and command. What happened to whoever is hidden now becomes secret."""
    veiled: i64 = 0
    any_hidden = False
    for fighter in field.fighters:
        hidden = fighter.alive and stat(field, fighter, HIDDEN) > 0
        if fighter.hidden:
            veiled |= 1 << fighter.number
        elif hidden and field.events is not None:
            field.events.append(
                Vanished(fighter.number, to_number(fighter.seen_x), to_number(fighter.seen_y))
            )
        if not hidden:
            fighter.seen_x, fighter.seen_y, fighter.seen_hp = fighter.x, fighter.y, fighter.hp
        fighter.hidden, any_hidden = hidden, any_hidden or hidden
    events = field.events
    if events and (veiled or any_hidden):
        for at in range(len(events)):
            event = events[at]
            if isinstance(event, FieldChanged):
                known = statuses_seen(field, event.field, NOBODY if event.side is None else event.side)
                events[at] = FieldChanged(event.side, event.status, event.change, known, event.cause)
            side = _keeper(field, event, veiled)
            if side != NOBODY:
                events[at] = Secret(side, events[at])


def is_hiding(field: Field, side: i64) -> bool:
    """Then its shared pools are secret, since they tell what a hidden unit spends."""
    return any([each.hidden and each.side == side for each in field.fighters])  # noqa: C419


def is_unseen(field: Field, side: i64) -> bool:
    """Whether all its living units are hidden. Then its statuses are as secret as theirs."""
    seen = [each for each in field.fighters if each.side == side and each.alive and not each.hidden]
    return not seen and is_hiding(field, side)


def statuses_seen(field: Field, statuses: list[FieldHolding], side: i64) -> list[FieldHolding]:
    return [
        each for each in statuses if each.side is None or each.side == side or not is_unseen(field, each.side)
    ]


def _keeper(field: Field, event: Event, veiled: i64) -> i64:
    if isinstance(event, FieldChanged):
        return event.side if event.side is not None and is_unseen(field, event.side) else NOBODY
    number = getattr(event, "unit", None)
    if number is None:
        return NOBODY
    fighter = field.fighters[number]
    if isinstance(event, Intercepted) and event.to is not None and field.fighters[event.to].hidden:
        side = field.fighters[event.to].side
        return side if fighter.shows_to(side) else _NEITHER
    if isinstance(event, PoolChanged) and field.lineup.book.row("stats", event.pool).is_shared:
        return fighter.side if is_hiding(field, fighter.side) else NOBODY
    # A blink says where its unit was before.
    secret = fighter.hidden or (isinstance(event, Blinked) and veiled >> fighter.number & 1 != 0)
    return fighter.side if secret else NOBODY


def guess(field: Field, side: i64) -> None:
    """Puts hidden rivals where and as they were last seen, with every skill ready."""
    field.shots = [shot for shot in field.shots if field.shows(shot, side)]
    for tally in field.tallies:
        tally.damage, tally.healing = tally.shown_damage, tally.shown_healing
    commons, other = field.commons, 1 - side
    if commons is not None and is_hiding(field, other):
        if other < len(commons.pools):
            commons.pools[other] = []
        if is_unseen(field, other):
            commons.held = [held for held in commons.held if held.side != other or _hides(held)]
    for fighter in field.fighters:
        if not fighter.shows_to(side):
            _forget(fighter)
            for shot in field.shots:
                shot.struck &= ~(1 << fighter.number)


def picture(field: Field, side: i64, rng: Rng) -> Field:
    """A copy for a bot to read and try things on. Hidden rivals count as fallen, so no cell selects one."""
    copy = field.with_luck(rng)
    copy.events = None
    copy.refuel()
    guess(copy, side)
    for fighter in copy.fighters:
        if not fighter.shows_to(side):
            fighter.alive, fighter.hp = False, 0
    return copy


def _forget(fighter: Fighter) -> None:
    fighter.x = fighter.was_x = fighter.seen_x
    fighter.y = fighter.was_y = fighter.seen_y
    fighter.hp, fighter.heading, fighter.dx, fighter.dy = fighter.seen_hp, STANDING, ONE, 0
    fighter.cast, fighter.dash, fighter.hurt_by, fighter.hurt_at = None, None, NOBODY, 0
    fighter.ready_at, fighter.stages = [0] * len(fighter.stages), [None] * len(fighter.stages)
    fighter.held = [held for held in fighter.held if _hides(held)]
    fighter.ledger = None
    fighter.index_statuses()


def _hides(held: Held) -> bool:
    return (held.status.modifies | held.status.radiates) >> HIDDEN & 1 != 0
