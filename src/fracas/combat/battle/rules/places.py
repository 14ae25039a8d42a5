"""How units are moved between zones: switched, pushed, summoned and revived."""

from __future__ import annotations

from fracas.combat.battle.events import Moved, Revived, Summoned, WaveBegan
from fracas.combat.battle.rules.battle import Battle, renumber
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.intents import intend
from fracas.combat.battle.rules.lineup import FIELD, GONE
from fracas.combat.battle.rules.piles import ANYWHERE, report_full
from fracas.combat.battle.rules.stats import ENTER, LEAVE, SUMMONED
from fracas.combat.battle.tables import MOST_UNITS, Kind, Zone
from fracas.combat.events import Cause
from fracas.combat.hooks import Happening, allows, announce, trigger
from fracas.combat.triggers import START, before, either_way
from fracas.combat.view import own_numbers
from fracas.kernel.fixed import ONE, to_number, whole
from fracas.kernel.native import i64


def move_unit(battle: Battle, fighter: Fighter, zone: Zone, slot: i64, cause: Cause) -> None:
    """A unit that is moved to another's slot on the field changes places with it."""
    if fighter.zone == GONE:
        return
    was_off = fighter.zone != FIELD
    other = _occupant(battle, fighter.side, slot) if zone.index == FIELD else None
    if other is not None and other.alive:
        _swap(battle, fighter, other, cause)
    elif zone.index == fighter.zone:
        if slot != ANYWHERE or not _has_slots(battle, zone):
            put(battle, fighter, zone, slot, cause)
    else:
        found = _zone_with_room(battle, fighter.side, zone, cause)
        if found is not None and (was_off or found.index == FIELD or _may_leave(battle, fighter, cause)):
            put(battle, fighter, found, slot if found is zone else ANYWHERE, cause)
            if was_off and found.index == FIELD:
                enter(battle, fighter)
            elif not was_off and found.index != FIELD:
                _left(battle, fighter, cause)


def _swap(battle: Battle, fighter: Fighter, other: Fighter, cause: Cause) -> None:
    zones, was_off = battle.lineup.zones, fighter.zone != FIELD
    if fighter is other or (was_off and not _may_leave(battle, other, cause)):
        return
    # A hook may have moved either of them meanwhile.
    if other.zone != FIELD or fighter.zone == GONE:
        return
    fighter.zone, other.zone = other.zone, fighter.zone
    fighter.slot, other.slot = other.slot, fighter.slot
    formation = battle.formation(fighter.side)
    battle.reform(
        fighter.side, [fighter if each is other else other if each is fighter else each for each in formation]
    )
    for each in (other, fighter):
        _moved(battle, each, zones[each.zone], cause)
    if was_off:
        _left(battle, other, cause)
        enter(battle, fighter)


def summon(
    battle: Battle, kind: Kind, side: i64, zone: Zone, slot: i64, by: Fighter | None, cause: Cause
) -> None:
    """In a field that closes up, one that a unit summons as it dies takes that unit's place."""
    if len(battle.fighters) >= MOST_UNITS:
        battle.halt("units", MOST_UNITS, [cause])
        return
    found = _zone_with_room(battle, side, zone, cause)
    if found is None:
        return
    fighter = Fighter(battle.lineup, len(battle.fighters), battle.lineup.sheet_number(kind, side))
    if by is not None:
        fighter.summoner = by.number
    battle.fighters = battle.fighters + [fighter]  # noqa: RUF005
    at_full_strength(battle, fighter)
    if battle.events is not None:
        hp, mp, stats = to_number(fighter.hp), to_number(fighter.mp), own_numbers(battle, fighter) or {}
        battle.events.append(Summoned(fighter.number, side, kind.id, hp, mp, stats, cause))
    put(battle, fighter, found, slot if found is zone else ANYWHERE, cause, by)
    trigger(battle, START, fighter, fighter)
    if fighter.alive and fighter.listens >> SUMMONED & 1:
        announce(battle, SUMMONED, Happening(by, fighter, 0, cause))
    enter(battle, fighter)


def next_wave(battle: Battle) -> None:
    """It fills the field, and then the other zones of units."""
    lineup = battle.lineup
    battle.wave += 1
    battle.begin_action()
    if battle.events is not None:
        battle.events.append(WaveBegan(battle.wave + 1))
    for kind in lineup.waves[battle.wave - 1]:
        zones = [zone for zone in lineup.zones if not zone.holds_cards and room_in(battle, 1, zone) > 0]
        summon(battle, kind, 1, (zones or lineup.zones)[0], ANYWHERE, None, kind.cause)


def at_full_strength(battle: Battle, fighter: Fighter) -> None:
    if fighter.modified:
        events, battle.events = battle.events, None
        battle.statuses_changed(fighter)
        fighter.hp, fighter.mp, battle.events = fighter.max_hp, fighter.max_mp, events


def revive(battle: Battle, fighter: Fighter, hp: i64, cause: Cause) -> None:
    """It comes back where it lies, or if it has left on the field, without its statuses."""
    if fighter.alive:
        return
    zone = (
        _zone_with_room(battle, fighter.side, battle.lineup.zones[FIELD], cause)
        if fighter.zone == GONE
        else None
    )
    if fighter.zone == GONE and zone is None:
        return
    for held in fighter.held.copy():
        battle.reduce(fighter, held, held.stacks, cause)
    fighter.alive, fighter.due, fighter.touched, fighter.progress = True, False, True, 0
    fighter.hp = min(max(whole(hp), 1) * ONE, fighter.max_hp)
    if battle.events is not None:
        battle.events.append(Revived(fighter.number, to_number(fighter.hp), cause))
    if zone is not None:
        put(battle, fighter, zone, ANYWHERE, cause)
    enter(battle, fighter)


def enter(battle: Battle, fighter: Fighter) -> None:
    """Runs the hooks of a unit that has been put on the field."""
    if fighter.alive and fighter.zone == FIELD and fighter.listens & either_way(ENTER):
        event = Happening(None, fighter, 0, None)
        if allows(battle, ENTER, event) and fighter.alive:
            announce(battle, ENTER, event)
    intend(battle, fighter)


def _may_leave(battle: Battle, fighter: Fighter, cause: Cause) -> bool:
    if not fighter.alive or not fighter.listens >> before(LEAVE) & 1:
        return True
    return allows(battle, LEAVE, Happening(None, fighter, 0, cause)) and fighter.zone == FIELD


def _left(battle: Battle, fighter: Fighter, cause: Cause) -> None:
    fighter.due, fighter.plan, fighter.shows = False, None, False
    if fighter.alive and fighter.listens >> LEAVE & 1:
        announce(battle, LEAVE, Happening(None, fighter, 0, cause))


def room_in(battle: Battle, side: i64, zone: Zone) -> i64:
    """The fallen take up none."""
    room = zone.size
    for fighter in battle.zone(side, zone.index):
        if fighter.alive:
            room -= 1
    return room


def _zone_with_room(battle: Battle, side: i64, zone: Zone, cause: Cause) -> Zone | None:
    if room_in(battle, side, zone) > 0:
        return zone
    if zone.overflow is not None:
        return _zone_with_room(battle, side, zone.overflow, cause)
    report_full(battle, side, zone, cause)
    return None


def _has_slots(battle: Battle, zone: Zone) -> bool:
    """Whether a unit keeps its slot there, so that there can be gaps."""
    return zone.index == FIELD and not battle.lineup.closes


def _occupant(battle: Battle, side: i64, slot: i64) -> Fighter | None:
    for fighter in battle.formation(side):
        if fighter.slot == slot and fighter.zone == FIELD:
            return fighter
    return None


def put(
    battle: Battle, fighter: Fighter, zone: Zone, slot: i64, cause: Cause, by: Fighter | None = None
) -> None:
    """Into a zone that has room, with no hooks."""
    side, source = fighter.side, fighter.zone
    fighter.zone = GONE
    if source > FIELD:
        renumber(battle.zone(side, source))
    formation = [each for each in battle.formation(side) if each is not fighter]
    line = formation if zone.index == FIELD else battle.zone(side, zone.index)
    fighter.zone = zone.index
    if _has_slots(battle, zone):
        _take_slot(battle, fighter, line, slot, cause)
    else:
        line.insert(_place_in(line, slot, by), fighter)
        renumber(line)
    if battle.lineup.closes and source == FIELD:
        renumber(formation)
    battle.reform(side, formation)
    _moved(battle, fighter, zone, cause)


def _place_in(line: list[Fighter], slot: i64, by: Fighter | None) -> i64:
    for at in range(i64(len(line))):
        each = line[at]
        if (each is by and slot == ANYWHERE) if each.zone == GONE else each.slot == slot:
            return at
    return len(line)


def _take_slot(battle: Battle, fighter: Fighter, line: list[Fighter], slot: i64, cause: Cause) -> None:
    """The slot that is asked for, or else the first that is empty, or else that of one of the fallen."""
    size, taken = battle.lineup.size, [int(each.slot) for each in line]
    if not 0 <= slot < size or any(each.alive and each.slot == slot for each in line):
        empty = [at for at in range(size) if at not in taken]
        slot = empty[0] if empty else next(each.slot for each in line if not each.alive)
    if slot in taken:
        fallen = line.pop(taken.index(slot))
        fallen.zone = GONE
        _moved(battle, fallen, None, cause)
    fighter.slot = slot
    line.insert(len([each for each in line if each.slot < slot]), fighter)


def _moved(battle: Battle, fighter: Fighter, zone: Zone | None, cause: Cause) -> None:
    fighter.touched = True
    if battle.events is not None:
        battle.events.append(Moved(fighter.number, None if zone is None else zone.id, fighter.slot, cause))
