"""The order of play: how a round's orders resolve."""

from __future__ import annotations

from typing import cast

from fracas.combat.actions import USING, begin_use, end_use, hindrance
from fracas.combat.events import Acted
from fracas.combat.hooks import Happening, announce, trigger
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY
from fracas.games.ships.events import Missed, Rested, RoundBegan, UpkeepBegan
from fracas.games.ships.rules.battle import Battle
from fracas.games.ships.rules.orders import Order, OrderBook
from fracas.games.ships.rules.ship import Ship
from fracas.games.ships.rules.stats import (
    ON_ATTACK,
    ON_FIRE,
    ON_FUSE,
    ON_RECOVER,
    ON_REST,
    ON_SETTLE,
    ON_UPKEEP,
    OWN_UPKEEP,
    RIVAL_UPKEEP,
)
from fracas.games.ships.tables import Phase, Skill
from fracas.kernel.native import i64


def play_round(battle: Battle, book: OrderBook) -> None:
    if battle.events is not None:
        battle.events.append(RoundBegan(battle.round, battle.side()))
    later = afters = False
    for at in range(book.written):
        order = book.pages[at]
        skill = order.skill
        if skill is None:
            rest(battle, order.ship)
        else:
            later = later or skill.phase is not Phase.CANNONS
            afters = afters or skill.after is not None
    resolve(battle, book, Phase.CANNONS)
    if later:
        resolve(battle, book, Phase.ATTACK_SKILLS)
    upkeep(battle)
    if later:
        resolve(battle, book, Phase.SUPPORT_SKILLS)
    if afters:
        for order in book.orders:
            judge(battle, order)


def carry_out(battle: Battle, order: Order) -> None:
    """One order from start to end, outside any round: how bots find out what it does."""
    if order.skill is None:
        rest(battle, order.ship)
        return
    act(battle, order, order.skill)
    judge(battle, order)


def rest(battle: Battle, ship: Ship) -> None:
    if battle.events is not None:
        battle.events.append(Rested(ship.number))
    battle.begin_action()
    trigger(battle, ON_REST, ship, ship)


def resolve(battle: Battle, book: OrderBook, phase: Phase) -> None:
    """An order always resolves, even if its ship has sunk or its weapon been disabled since."""
    for at in range(book.written):
        order = book.pages[at]
        skill = order.skill
        if skill is not None and skill.phase is phase:
            act(battle, order, skill)


def act(battle: Battle, order: Order, skill: Skill) -> None:
    """The effect runs once for each target named, or once on the ship itself if it takes none."""
    ship = order.ship
    aimed_at = ship if order.target is None else order.target
    if battle.events is not None:
        battle.events.append(Acted(ship.number, skill.id, [each.number for each in order.targets], []))
    battle.begin_action()
    if ship.listens:
        _act_with_hooks(battle, order, skill, aimed_at)
        return
    _hit(battle, ship, skill, aimed_at)
    for target in order.further_targets:
        _hit(battle, ship, skill, target)


def _act_with_hooks(battle: Battle, order: Order, skill: Skill, aimed_at: Ship) -> None:
    """It is paid for as it resolves, so an order that an earlier one has left unaffordable comes to
    nothing.
    """
    ship, is_watched = order.ship, order.ship.listens & USING != 0
    if is_watched:
        turned = None if hindrance(battle, ship, skill) else begin_use(battle, ship, skill, aimed_at)
        order.stopped_in = battle.round if turned is None else -1
        if turned is None:
            if battle.events is not None:
                battle.events.append(Missed(ship.number, skill.id, aimed_at.number))
            return
        aimed_at = cast(Ship, turned)
    if skill.phase is Phase.CANNONS:
        _about_to(battle, ON_FIRE, ship, skill, aimed_at)
    if skill.can_crit:
        _about_to(battle, ON_ATTACK, ship, skill, aimed_at)
    _hit(battle, ship, skill, aimed_at)
    for target in order.further_targets:
        _hit(battle, ship, skill, target)
    if is_watched:
        end_use(battle, ship, skill, aimed_at)


def _about_to(battle: Battle, which: i64, ship: Ship, skill: Skill, aimed_at: Ship) -> None:
    if ship.listens >> which & 1:
        announce(battle, which, Happening(aimed_at, ship, 0, skill.cause))


def _hit(battle: Battle, ship: Ship, skill: Skill, target: Ship) -> None:
    context = Context(battle, ship, target, skill.cause, None)
    context.avoidable = not skill.undodgeable
    skill.effect.run(context)
    if battle.events is not None and not context.did_something:
        battle.events.append(Missed(ship.number, skill.id, target.number))


def upkeep(battle: Battle) -> None:
    side = battle.side()
    if battle.events is not None:
        stunned = [ship.number for ship in battle.fleet(side) if ship.alive and battle.is_stunned(ship)]
        battle.events.append(UpkeepBegan(side, stunned))
    for ship in battle.fleet(side):
        if ship.alive:
            keep_up(battle, ship)
        else:
            ship.cooldowns.end_turn(0)
    for ship in battle.fleet(1 - side):
        if ship.held:
            battle.fade(ship, RIVAL_UPKEEP)
    if battle.commons is not None:
        _fade_shared(battle, side)


def _fade_shared(battle: Battle, side: i64) -> None:
    """The field's statuses fade in both sides' upkeep."""
    battle.fade_shared(OWN_UPKEEP, side)
    battle.fade_shared(RIVAL_UPKEEP, 1 - side)
    battle.fade_shared(OWN_UPKEEP, NOBODY)
    battle.fade_shared(RIVAL_UPKEEP, NOBODY)


def keep_up(battle: Battle, ship: Ship) -> None:
    """One ship's upkeep. It stops if the ship sinks."""
    stunned = battle.is_stunned(ship)
    battle.begin_action()
    if ship.listens or ship.held:
        trigger(battle, ON_UPKEEP, ship, ship)
        battle.fade(ship, OWN_UPKEEP)
        if ship.alive:
            trigger(battle, ON_FUSE, ship, ship)
    if stunned or not ship.alive:
        ship.cooldowns.end_turn(0)
        return
    trigger(battle, ON_RECOVER, ship, ship)
    ship.cooldowns.end_turn(battle.active_slots(ship))
    if ship.alive:
        trigger(battle, ON_SETTLE, ship, ship)


def judge(battle: Battle, order: Order) -> None:
    """A skill's `after`, if it has one, once the rest of the round is known."""
    if order.skill is None or order.skill.after is None or order.stopped_in == battle.round:
        return
    after = order.skill.after
    battle.begin_action()
    for target in order.targets if order.skill.target_count else [order.ship]:
        after.run(Context(battle, order.ship, target, order.skill.cause, None))
