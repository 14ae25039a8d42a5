"""The practice range: one hero, and dummies that get up again."""

from __future__ import annotations

from typing import Final

from fracas.combat.hooks import trigger
from fracas.combat.triggers import START
from fracas.games.arena.rules.casting import objection, press
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.tables import TICK_RATE, Dummy
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

_RISE_TICKS: Final = 2 * TICK_RATE
_DOWN: Final = 90
_UP: Final = 270


def open_range(field: Field) -> None:
    """Also after a change of hero, who stays where the last one stood."""
    tally = field.tallies[0]
    tally.hero = tally.hero or field.settings.playable[0]
    x, y = (field.fighters[0].x, field.fighters[0].y) if field.fighters else (-field.terrain.spawn // 2, 0)
    field.shots, field.commons = [], None
    field.fighters = [_fresh(field, number, x, y) for number in range(1 + len(field.lineup.dummies))]
    field.phase, field.until = Phase.FIGHT, field.settings.practice_time
    for fighter in field.fighters:
        trigger(field, START, fighter, fighter)


def reset(field: Field) -> None:
    """Every cooldown is cleared, uses and pools are as they began, and everyone standing is healed."""
    if field.commons is not None:
        field.commons.pools = []
    for fighter in field.fighters:
        fighter.ready_at, fighter.ledger = [0] * len(fighter.ready_at), None
        if fighter.alive:
            fighter.hp = fighter.max_hp


def tend_range(field: Field) -> None:
    for number in range(len(field.fighters)):
        fighter = field.fighters[number]
        if not fighter.alive and field.time - fighter.hurt_at >= _RISE_TICKS:
            risen = field.fighters[number] = _fresh(field, number, fighter.x, fighter.y)
            trigger(field, START, risen, risen)
        elif number:
            _work(field, fighter, field.lineup.dummies[number - 1])
    tally = field.tallies[0]
    tally.shown_damage, tally.shown_healing = tally.damage, tally.healing
    if field.time >= field.until:
        field.phase = Phase.OVER


def _fresh(field: Field, number: i64, x: i64, y: i64) -> Fighter:
    hero = field.tallies[0].hero
    if number:
        dummy = field.lineup.dummies[number - 1]
        hero, x, y = dummy.hero, dummy.x, dummy.y
    assert hero is not None
    x, y = field.ground().settle(x, y, hero.radius)
    return Fighter(number, min(number, 1), hero, x, y)


def _work(field: Field, fighter: Fighter, dummy: Dummy) -> None:
    if dummy.patrol:
        if fighter.y >= dummy.y + dummy.patrol:
            fighter.heading = _UP
        elif fighter.heading == STANDING or fighter.y <= dummy.y - dummy.patrol:
            fighter.heading = _DOWN
    if dummy.attacks and not objection(field, fighter, 0):
        press(field, fighter, 0, fighter.x - 100 * ONE, fighter.y)
