"""The way through the dungeon: dealing areas, entering and clearing rooms, and going deeper."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Cause
from fracas.games.dungeon.area import EXIT, NOWHERE, Area, below, draw, right_of
from fracas.games.dungeon.events import Cleared, Entered, Met, Moved, Revealed
from fracas.games.dungeon.fight import foe_view
from fracas.games.dungeon.hero import Foe
from fracas.games.dungeon.rows import AFTER_AREA, BOSS, COMBAT_SKILL, CONVERT, EXPLORE_SKILL, REST, SHOP
from fracas.games.dungeon.run import CHOOSING, FACING, FIGHTING, LEAVING, MOVING, OVER, SHOPPING, Run
from fracas.kernel.native import i64

UPKEEP: Final = Cause("rules", "upkeep")
HUNGER: Final = Cause("rules", "hunger")


def deal(run: Run) -> None:
    floor = run.rulebook.floors[run.floor]
    boss = floor.boss if run.area_number == floor.areas - 1 else None
    run.area = Area(draw(floor.deck, floor.deck.copy(), EXIT, run.dealer), boss)
    if run.events is not None:
        run.events.append(Entered(run.floor + 1, run.area_number + 1))
    enter(run, 0)


def move(run: Run, room: i64) -> None:
    if run.events is not None:
        run.events.append(Moved(room))
    enter(run, room)


def enter(run: Run, room: i64) -> None:
    run.area.at = room
    run.peeks = 0
    card = run.area.card(room)
    if card is None:
        run.stage = LEAVING
        return
    reveal(run, room)
    run.rooms += 1
    run.fresh = True
    if card.enemies:
        meet(run, 0)
    elif card.kind == SHOP:
        run.stage = SHOPPING
    else:
        run.stage = CHOOSING if card.kind == CONVERT or card.kind == REST else FACING


def meet(run: Run, phase: i64) -> None:
    """Each phase is a new unit, so it takes over neither damage nor statuses."""
    foe = Foe(run.card().enemies[phase], run.floor, phase)
    run.foe = foe
    run.throw = None
    run.stage = FIGHTING
    if run.events is not None:
        run.events.append(Met(foe_view(run, foe)))


def reveal(run: Run, room: i64) -> None:
    area = run.area
    if room != NOWHERE and not area.shows(room):
        area.revealed |= 1 << room
        if run.events is not None:
            run.events.append(Revealed(room, area.cards[room].id))


def look_ahead(run: Run) -> None:
    if not run.is_blind():
        reveal(run, right_of(run.area.at))
        reveal(run, below(run.area.at))


def clear(run: Run, evaded: bool = False) -> None:
    """Beating the last boss wins at once."""
    area = run.area
    area.cleared |= 1 << area.at
    if evaded:
        area.evaded |= 1 << area.at
    run.foe = None
    run.throw = None
    run.fresh = False
    if run.card().kind != BOSS:
        run.stage = MOVING
    else:
        run.stage = OVER if run.floor == len(run.rulebook.floors) - 1 else LEAVING
    if run.events is not None:
        run.events.append(Cleared(area.at, evaded))


def refresh_skills(run: Run) -> None:
    run.refresh(COMBAT_SKILL)
    run.refresh(EXPLORE_SKILL)


def descend(run: Run) -> None:
    rulebook = run.rulebook
    if run.hero.can_pay("supply", rulebook.upkeep):
        run.pay("supply", rulebook.upkeep, UPKEEP)
    else:
        run.lose_hp(rulebook.hunger, HUNGER)
    if not run.hero.alive:
        return
    run.fade(run.hero, AFTER_AREA)
    refresh_skills(run)
    run.area_number += 1
    if run.area_number == rulebook.floors[run.floor].areas:
        run.floor += 1
        run.area_number = 0
    deal(run)
