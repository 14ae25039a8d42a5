"""One tick of every effect: all move, then each meets what lies along its path, nearest first."""

from __future__ import annotations

from typing import Final, cast

from fracas.combat.nodes import Effect
from fracas.games.arena.events import Ending, Gone, Struck
from fracas.games.arena.rules.casting import is_steady
from fracas.games.arena.rules.field import Field, Site
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.motion import move
from fracas.games.arena.rules.shot import Shot
from fracas.games.arena.rules.space import MISS
from fracas.games.arena.tables import ALLIES, EFFECTS, ENEMIES, OWNER, Motion
from fracas.kernel.fixed import multiply, to_number
from fracas.kernel.native import i64

# A contact is one number, so that they sort: its share of the tick, then who. At a tie, walls come first.
_WHO_BITS: Final = 16
_OBSTACLE: Final = 1 << 14
_FIGHTER: Final = 1 << 15


def play_effects(field: Field) -> None:
    """One that appears during the tick meets things where it stands, and first moves in the next."""
    catchers: list[Shot] = []
    for shot in field.shots:
        if shot.born == field.time:
            shot.was_x, shot.was_y = shot.x, shot.y
        elif not shot.ending:
            move(field, shot)
            if shot.pattern.channelled and not is_steady(field, field.fighters[shot.owner]):
                shot.ending = "destroyed"
        if shot.pattern.targets & EFFECTS:
            catchers.append(shot)
    at: i64 = 0
    while at < len(field.shots):
        _play(field, field.shots[at], catchers)
        at += 1
    _clear_away(field)


def _play(field: Field, shot: Shot, catchers: list[Shot]) -> None:
    pattern = shot.pattern
    if shot.active and not shot.ending and pattern.motion is not Motion.ARCING:
        if pattern.on_hit is not None or pattern.is_quarry:
            _sweep(field, shot, catchers)
        if pattern.is_zone and not shot.ending:
            _tend_zone(field, shot)
    arrived, shot.arrived = shot.arrived, ""
    if shot.ending:
        return
    if arrived:
        _stop(field, shot, arrived)
    if not shot.ending and field.time - shot.born >= pattern.life_ticks:
        shot.ending = "expired"


def _sweep(field: Field, shot: Shot, catchers: list[Shot]) -> None:
    contacts = _contacts(field, shot, catchers)
    if not contacts:
        return
    contacts.sort()
    end_x, end_y = shot.x, shot.y
    for contact in contacts:
        share, who = contact >> _WHO_BITS, contact & (1 << _WHO_BITS) - 1
        shot.x = shot.was_x + multiply(end_x - shot.was_x, share)
        shot.y = shot.was_y + multiply(end_y - shot.was_y, share)
        if who >= _FIGHTER:
            _strike(field, shot, field.fighters[who - _FIGHTER])
        elif who == _OBSTACLE:
            # A little short of it, so that one that rests can set off again.
            shot.x, shot.y = shot.x - shot.dx // 100, shot.y - shot.dy // 100
            _stop(field, shot, "blocked")
        else:
            _catch(field, catchers[who], shot)
        if shot.ending or not shot.active:
            shot.arrived = ""
            return
    shot.x, shot.y = end_x, end_y


def _contacts(field: Field, shot: Shot, catchers: list[Shot]) -> list[i64]:
    contacts: list[i64] = []
    pattern = shot.pattern
    if pattern.on_hit is not None:
        for fighter in field.fighters:
            if _is_target(shot, fighter) and not shot.struck >> fighter.number & 1:
                share = shot.meets(fighter.was_x, fighter.was_y, fighter.x, fighter.y, fighter.radius)
                if share != MISS:
                    contacts.append(share << _WHO_BITS | _FIGHTER + fighter.number)
    if pattern.missile:
        share = field.ground().obstructs(shot.was_x, shot.was_y, shot.x - shot.was_x, shot.y - shot.was_y)
        if share != MISS:
            contacts.append(share << _WHO_BITS | _OBSTACLE)
    if pattern.is_quarry:
        for at in range(len(catchers)):
            if _is_quarry(catchers[at], shot):
                share = catchers[at].crosses(shot)
                if share != MISS:
                    contacts.append(share << _WHO_BITS | at)
    return contacts


def _is_target(shot: Shot, fighter: Fighter) -> bool:
    return fighter.alive and shot.pattern.targets & _kinship(shot, fighter.number, fighter.side) != 0


def _is_quarry(catcher: Shot, shot: Shot) -> bool:
    pattern = catcher.pattern
    if catcher is shot or not pattern.whose & _kinship(catcher, shot.owner, shot.side):
        return False
    return shot.pattern in pattern.meets if pattern.meets else shot.pattern.missile


def _kinship(shot: Shot, number: i64, side: i64) -> i64:
    """What a unit is to the effect's owner."""
    return OWNER if number == shot.owner else ALLIES if side == shot.side else ENEMIES


def _strike(field: Field, shot: Shot, fighter: Fighter) -> None:
    if not fighter.alive:
        return
    shot.struck |= 1 << fighter.number
    if field.events is not None:
        x, y = to_number(fighter.x), to_number(fighter.y)
        field.events.append(Struck(fighter.number, shot.serial, shot.pattern.id, shot.owner, x, y))
    _run(field, shot, shot.pattern.on_hit, fighter)
    _count_hit(field, shot)


def _catch(field: Field, catcher: Shot, shot: Shot) -> None:
    if catcher.ending or not catcher.active or shot.serial in catcher.caught:
        return
    site = Site(catcher.intent, shot.x, shot.y, catcher.dx, catcher.dy, catcher)
    site.other = shot
    owner, sender = field.fighters[catcher.owner], field.fighters[shot.owner]
    field.run_logic(catcher.pattern.on_hit, owner, sender, catcher.pattern.cause, site)
    if not shot.ending:
        catcher.caught.append(shot.serial)
    _count_hit(field, catcher)


def _count_hit(field: Field, shot: Shot) -> None:
    shot.hits += 1
    if shot.hits == shot.pattern.max_hits and not shot.ending:
        _stop(field, shot, "spent")


def _stop(field: Field, shot: Shot, why: Ending) -> None:
    if shot.pattern.rests:
        shot.active = False
        _empty(field, shot)
    else:
        shot.ending = why


def _tend_zone(field: Field, shot: Shot) -> None:
    pattern, age = shot.pattern, field.time - shot.born
    due = pattern.interval_ticks > 0 and age > 0 and age % pattern.interval_ticks == 0
    for fighter in field.fighters:
        bit = 1 << fighter.number
        if not shot.inside & bit:
            if not _is_target(shot, fighter):
                continue
            if shot.meets(fighter.was_x, fighter.was_y, fighter.x, fighter.y, fighter.radius) == MISS:
                continue
            shot.inside |= bit
            _run(field, shot, pattern.on_enter, fighter)
        if due and fighter.alive and shot.holds(fighter.x, fighter.y, fighter.radius):
            _run(field, shot, pattern.on_interval, fighter)
        if not fighter.alive or not shot.holds(fighter.x, fighter.y, fighter.radius):
            shot.inside &= ~bit
            _run(field, shot, pattern.on_exit, fighter)


def _empty(field: Field, shot: Shot) -> None:
    inside, shot.inside = shot.inside, 0
    for fighter in field.fighters:
        if inside >> fighter.number & 1:
            _run(field, shot, shot.pattern.on_exit, fighter)


def _clear_away(field: Field) -> None:
    """Whatever their last logic makes or ends is dealt with in the next tick."""
    ended = [shot for shot in field.shots if shot.ending]
    if not ended:
        return
    field.shots = [shot for shot in field.shots if not shot.ending]
    for shot in ended:
        if field.events is not None:
            x, y, why = to_number(shot.x), to_number(shot.y), cast(Ending, shot.ending)
            field.events.append(Gone(shot.serial, shot.pattern.id, shot.owner, x, y, why))
            field.keep_secret(shot)
        _empty(field, shot)
        if shot.ending != "destroyed":
            _run(field, shot, shot.pattern.on_end, field.fighters[shot.intent.target])


def _run(field: Field, shot: Shot, logic: Effect | None, target: Fighter) -> None:
    if logic is not None:
        site = Site(shot.intent, shot.x, shot.y, shot.dx, shot.dy, shot)
        field.run_logic(logic, field.fighters[shot.owner], target, shot.pattern.cause, site)
