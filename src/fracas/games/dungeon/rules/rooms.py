"""The way through the dungeon: dealing areas, entering and clearing rooms, and going deeper."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Cause
from fracas.combat.hooks import trigger
from fracas.combat.triggers import START
from fracas.games.dungeon.events import Cleared, Entered, Met, Moved, Revealed
from fracas.games.dungeon.rules.area import EXIT, NOWHERE, Area, below, draw, right_of
from fracas.games.dungeon.rules.fight import foe_view
from fracas.games.dungeon.rules.hero import Foe
from fracas.games.dungeon.rules.run import Run, Stage
from fracas.games.dungeon.rules.stats import AFTER_AREA
from fracas.games.dungeon.tables import COMBAT_SKILL, EXPLORE_SKILL, EventType
from fracas.kernel.native import i64

UPKEEP: Final = Cause("rules", "upkeep")
HUNGER: Final = Cause("rules", "hunger")


def deal(run: Run) -> None:
    floor = run.settings.floors[run.floor]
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
        run.stage = Stage.LEAVING
        return
    reveal(run, room)
    run.rooms += 1
    run.fresh = True
    if card.enemies:
        meet(run, 0)
    elif card.type is EventType.SHOP:
        run.stage = Stage.SHOPPING
    else:
        run.stage = (
            Stage.CHOOSING if card.type is EventType.CONVERT or card.type is EventType.REST else Stage.FACING
        )


def meet(run: Run, phase: i64) -> None:
    """Each phase is a new unit, so it takes over neither damage nor statuses."""
    foe = Foe(run.card().enemies[phase], run.floor, phase)
    run.foe = foe
    run.throw = None
    run.stage = Stage.FIGHTING
    if run.events is not None:
        run.events.append(Met(foe_view(run, foe)))
    trigger(run, START, foe, foe)
    if phase == 0:
        trigger(run, START, run.hero, run.hero)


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
    if run.commons is not None:
        run.disband(1)
    run.foe = None
    run.throw = None
    run.fresh = False
    if run.card().type is not EventType.BOSS:
        run.stage = Stage.MOVING
    else:
        run.stage = Stage.OVER if run.floor == len(run.settings.floors) - 1 else Stage.LEAVING
    if run.events is not None:
        run.events.append(Cleared(area.at, evaded))


def refresh_skills(run: Run) -> None:
    run.make_ready(COMBAT_SKILL)
    run.make_ready(EXPLORE_SKILL)


def descend(run: Run) -> None:
    settings = run.settings
    if run.hero.can_pay("supply", settings.upkeep):
        run.pay("supply", settings.upkeep, UPKEEP)
    else:
        run.lose_hp(settings.hunger, HUNGER)
    if not run.hero.alive:
        return
    run.fade_side(run.hero, AFTER_AREA)
    refresh_skills(run)
    run.area_number += 1
    if run.area_number == settings.floors[run.floor].areas:
        run.floor += 1
        run.area_number = 0
    deal(run)
