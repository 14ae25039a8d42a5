"""A match's course: picking heroes, then rounds until a side has won enough."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Cause, Died, RoundBegan
from fracas.combat.hooks import trigger
from fracas.combat.status import NOBODY
from fracas.combat.timing import wear
from fracas.combat.triggers import START
from fracas.games.arena.events import Picked, RoundEnded
from fracas.games.arena.rules.bodies import lapse_stages, play_body
from fracas.games.arena.rules.casting import carry_on
from fracas.games.arena.rules.collisions import play_effects
from fracas.games.arena.rules.field import Field, Phase, Site
from fracas.games.arena.rules.fighter import Fighter, Intent
from fracas.games.arena.rules.practice import open_range, tend_range
from fracas.games.arena.rules.space import length
from fracas.games.arena.rules.stats import BY_SECOND
from fracas.games.arena.tables import TICK_RATE, Hero
from fracas.kernel.fixed import ONE, divide
from fracas.kernel.native import i64

_FILE_GAP: Final = 25_000
_RING: Final = Cause("settings", "ring")
_RESIGNED: Final = Cause("rules", "resign")


def open_match(field: Field) -> None:
    if field.lineup.practice:
        open_range(field)
    else:
        field.until = field.settings.pick_time
        _start_if_picked(field)


def pick(field: Field, seat: i64, hero: Hero) -> None:
    field.tallies[seat].hero = hero
    if field.events is not None:
        field.events.append(Picked(seat, hero.id))
    if field.lineup.practice:
        open_range(field)
    else:
        _start_if_picked(field)


def play_tick(field: Field) -> None:
    field.time += 1
    field.refuel()
    if field.phase is Phase.FIGHT or field.phase is Phase.AFTERMATH:
        play_field(field)
    if field.lineup.practice:
        tend_range(field)
    elif field.phase is Phase.FIGHT:
        _judge(field)
    elif field.time >= field.until:
        _move_on(field)


def withdraw(field: Field, seat: i64) -> None:
    """The hero of a seat that has resigned lies fallen in every round. It is nobody's kill."""
    sides = field.lineup.sides
    if sides.count(sides[seat]) == 1 or field.lineup.practice:
        return
    if field.tallies[seat].hero is None:
        pick(field, seat, field.settings.playable[0])
    if field.phase is not Phase.PICK and field.fighters[seat].alive:
        fighter = field.fighters[seat]
        fighter.hp, fighter.alive, fighter.cast, fighter.dash = 0, False, None, None
        if field.events is not None:
            field.events.append(Died(seat, _RESIGNED))


def finish(field: Field) -> None:
    _publish(field)
    field.phase, field.until = Phase.OVER, field.time


def play_field(field: Field) -> None:
    for fighter in field.fighters:
        play_body(field, fighter)
    if field.commons is not None:
        wear(field, field.fighters[0], field.commons.held, BY_SECOND, field.time, TICK_RATE)
    for fighter in field.fighters:
        carry_on(field, fighter)
    play_effects(field)
    if field.time % TICK_RATE == 0 and field.phase is Phase.FIGHT and not field.lineup.practice:
        _burn_outside_ring(field)
    for fighter in field.fighters:
        lapse_stages(field, fighter)


def _burn_outside_ring(field: Field) -> None:
    ring, settings = field.ring(), field.settings
    for each in field.fighters:
        if each.alive and length(each.x, each.y) >= ring:
            site = Site(Intent(NOBODY, 0, 0, each.number, 0), each.x, each.y, each.dx, each.dy, None)
            field.run_logic(settings.ring, each, each, _RING, site)


def _judge(field: Field) -> None:
    """When time is up, the side with the greater share of its HP left wins."""
    first, second = _health(field, 0), _health(field, 1)
    if first and second and field.time < field.until:
        return
    winner: i64 = NOBODY if first == second else 0 if first > second else 1
    field.rounds.append(winner)
    field.phase, field.until = Phase.AFTERMATH, field.time + field.settings.aftermath_time
    _publish(field)
    if field.events is not None:
        field.events.append(RoundEnded(len(field.rounds), None if winner == NOBODY else winner))


def _health(field: Field, side: i64) -> i64:
    hp: i64 = 0
    most: i64 = 0
    for each in field.fighters:
        if each.side == side:
            hp, most = hp + each.hp, most + each.max_hp
    return max(divide(hp, most), 1) if hp else 0


def _publish(field: Field) -> None:
    for tally in field.tallies:
        tally.shown_damage, tally.shown_healing = tally.damage, tally.healing


def _move_on(field: Field) -> None:
    settings, wins, rounds = field.settings, field.lineup.wins, field.rounds
    if field.phase is Phase.PICK:
        for seat in range(len(field.tallies)):
            if field.tallies[seat].hero is None:
                pick(field, seat, settings.playable[field.rng.pick(len(settings.playable))])
    elif field.phase is Phase.READY:
        field.phase, field.until = Phase.FIGHT, field.time + settings.round_time
        if field.events is not None:
            field.events.append(RoundBegan(len(rounds) + 1))
        for fighter in field.fighters:
            trigger(field, START, fighter, fighter)
    # Drawn rounds score nothing, so there is a last one.
    elif max(rounds.count(0), rounds.count(1)) >= wins or len(rounds) > 2 * wins:
        finish(field)
    else:
        _line_up(field)


def _start_if_picked(field: Field) -> None:
    for tally in field.tallies:
        if tally.hero is None:
            return
    _line_up(field)


def _line_up(field: Field) -> None:
    """The second side stands as the first does, turned half a circle. A held `move` carries over."""
    sides, before = field.lineup.sides, field.fighters
    field.fighters, field.shots, field.commons = [], [], None
    for seat in range(len(sides)):
        side, hero = sides[seat], field.tallies[seat].hero
        assert hero is not None
        sign: i64 = 1 if side else -1
        file: i64 = 2 * sides[:seat].count(side) - (sides.count(side) - 1)
        x, y = field.terrain.settle(sign * field.terrain.spawn, -sign * file * _FILE_GAP // 2, hero.radius)
        fighter = Fighter(seat, side, hero, x, y)
        fighter.dx = -sign * ONE
        if before:
            fighter.heading = before[seat].heading
        field.fighters.append(fighter)
    field.phase, field.until = Phase.READY, field.time + field.settings.ready_time
