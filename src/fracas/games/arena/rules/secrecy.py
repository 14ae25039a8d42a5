"""Who is hidden, what that keeps out of the events, and what a seat's guess at it looks like."""

from __future__ import annotations

from fracas.combat.stats import stat
from fracas.combat.status import NOBODY
from fracas.games.arena.events import Blinked, Secret, Vanished
from fracas.games.arena.rules.field import Field
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.stats import HIDDEN
from fracas.kernel.event import Event
from fracas.kernel.fixed import ONE, to_number
from fracas.kernel.native import i64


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
            side = _keeper(field, events[at], veiled)
            if side != NOBODY:
                events[at] = Secret(side, events[at])


def _keeper(field: Field, event: Event, veiled: i64) -> i64:
    number = getattr(event, "unit", None)
    if number is None:
        return NOBODY
    fighter = field.fighters[number]
    # A blink says where its unit was before.
    secret = fighter.hidden or (isinstance(event, Blinked) and veiled >> fighter.number & 1 != 0)
    return fighter.side if secret else NOBODY


def guess(field: Field, side: i64) -> None:
    """Puts hidden rivals where and as they were last seen, with every skill ready."""
    field.shots = [shot for shot in field.shots if field.shows(shot, side)]
    for tally in field.tallies:
        tally.damage, tally.healing = tally.shown_damage, tally.shown_healing
    for fighter in field.fighters:
        if not fighter.shows_to(side):
            _forget(fighter)
            for shot in field.shots:
                shot.struck &= ~(1 << fighter.number)


def _forget(fighter: Fighter) -> None:
    fighter.x = fighter.was_x = fighter.seen_x
    fighter.y = fighter.was_y = fighter.seen_y
    fighter.hp, fighter.heading, fighter.dx, fighter.dy = fighter.seen_hp, STANDING, ONE, 0
    fighter.cast, fighter.dash, fighter.hurt_by, fighter.hurt_at = None, None, NOBODY, 0
    fighter.ready_at, fighter.stages = [0] * len(fighter.stages), [None] * len(fighter.stages)
    fighter.held = [held for held in fighter.held if held.status.modifies >> HIDDEN & 1]
    fighter.ledger = None
    fighter.index_statuses()
