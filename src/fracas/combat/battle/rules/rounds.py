"""The order of play: the opening, and then in each round the reckoning and the pack's phases."""

from __future__ import annotations

from typing import Final

from fracas.combat.battle.rules.acting import follow_limits
from fracas.combat.battle.rules.battle import BETWEEN, Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.intents import intend
from fracas.combat.battle.rules.lineup import FIELD, Lineup
from fracas.combat.battle.rules.ordering import in_order
from fracas.combat.battle.rules.piles import deal
from fracas.combat.battle.rules.places import at_full_strength, enter
from fracas.combat.battle.rules.settling import conclude, judge, settle
from fracas.combat.battle.rules.stats import EACH_ROUND, ENTER, ON_RECKONING
from fracas.combat.battle.rules.turns import go_on, open_turns, stop_asking
from fracas.combat.battle.tables import Phase, Turns
from fracas.combat.events import RoundBegan
from fracas.combat.hooks import moment, overhear, react, trigger
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY, Held
from fracas.combat.triggers import START, either_way
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

_NO_BUFFS: Final[list[Held]] = []


def muster(lineup: Lineup, rng: Rng) -> Battle:
    battle = assemble(lineup, rng)
    get_ready(battle)
    return battle


def assemble(lineup: Lineup, rng: Rng) -> Battle:
    """Both sides at full strength, before any hook has run."""
    battle = Battle(lineup, rng, [Fighter(lineup, at, at) for at in range(i64(len(lineup.sheets)))])
    for fighter in battle.fighters:
        at_full_strength(battle, fighter)
    deal(battle)
    return battle


def get_ready(battle: Battle) -> None:
    """A battle with no choices waits to be started, so that all of it is seen."""
    if battle.lineup.has_choices:
        open_battle(battle)
    else:
        battle.asking, battle.owing = Asking.START, 1


def open_battle(battle: Battle) -> None:
    stop_asking(battle)
    opening = battle.on_field
    for fighter in in_order(battle, [each for each in battle.fighters if each.listens >> START & 1]):
        trigger(battle, START, fighter, fighter)
    for fighter in in_order(battle, [each for each in opening if each.listens & either_way(ENTER)]):
        enter(battle, fighter)
    settle(battle)
    if not judge(battle):
        for fighter in battle.on_field:
            intend(battle, fighter)


def play_on(battle: Battle) -> None:
    """Up to the next decision, or the end. A round in which nobody can act just passes."""
    phases = battle.lineup.phases
    while not battle.is_over:
        if (
            battle.phase != BETWEEN
            and phases[battle.phase].turns is not Turns.NONE
            and go_on(battle, phases[battle.phase])
        ):
            return
        if battle.phase == BETWEEN and battle.round == battle.pause:
            return
        if battle.phase == BETWEEN and battle.round == battle.lineup.settings.rounds:
            _run_out_of_time(battle)
        elif not battle.is_over:
            next_phase(battle)
    stop_asking(battle)


def _run_out_of_time(battle: Battle) -> None:
    lineup = battle.lineup
    if lineup.has_choices and not battle.has_acted and lineup.zones:
        battle.halt("idle", lineup.settings.rounds, [lineup.settings.cause])
    conclude(battle, NOBODY)


def next_phase(battle: Battle) -> None:
    """Closes any phase that is open, and opens the next. After a round's last, none is open."""
    phases = battle.lineup.phases
    if battle.phase == BETWEEN:
        open_round(battle)
        if judge(battle):
            return
    elif phases[battle.phase].turns is not Turns.NONE:
        _close_turns(battle)
    battle.phase += 1
    if battle.phase < len(phases):
        _open_phase(battle, phases[battle.phase])
    else:
        battle.phase = BETWEEN


def _close_turns(battle: Battle) -> None:
    battle.turns = battle.clock = battle.declined = 0
    battle.is_extra = False
    for number in battle.order:
        fighter = battle.fighters[number]
        fighter.due = False
        if not fighter.shows:
            fighter.plan, fighter.aim = None, 0


def open_round(battle: Battle) -> None:
    battle.round += 1
    if battle.order:
        battle.order = []
    if battle.events is not None:
        battle.events.append(RoundBegan(battle.round))
    if _any_minds(battle.on_field, ON_RECKONING, EACH_ROUND):
        fighters = [each for each in battle.on_field if _minds(each, ON_RECKONING, EACH_ROUND)]
        for at, buffs in enumerate(_listed(battle, fighters, ON_RECKONING, EACH_ROUND)):
            reckon(battle, fighters[at], buffs, ON_RECKONING, EACH_ROUND)
    _fade_shared(battle, EACH_ROUND, NOBODY)
    settle(battle)
    follow_limits(battle)


def _minds(fighter: Fighter, which: i64, fading: i64) -> bool:
    """Whether a moment could do anything to it."""
    if fighter.listens >> which & 1:
        return fighter.alive
    for held in fighter.held:
        if held.status.fades == fading:
            return fighter.alive
    return False


def _any_minds(fighters: list[Fighter], which: i64, fading: i64) -> bool:
    for fighter in fighters:  # noqa: SIM110
        if _minds(fighter, which, fading):
            return True
    return False


def _listed(battle: Battle, fighters: list[Fighter], which: i64, fading: i64) -> list[list[Held]]:
    """Listed first, so that a status applied during a moment has no part in it, whoever gets it."""
    return [battle.carried(each).copy() if _minds(each, which, fading) else _NO_BUFFS for each in fighters]


def reckon(battle: Battle, fighter: Fighter, buffs: list[Held], which: i64, fading: i64) -> None:
    """Buff by buff: it acts, then its turns drop by 1. Poison can kill."""
    battle.begin_action()
    for held in buffs:
        if fighter.alive and held.stacks > 0:
            status = held.status
            if status.listens >> which & 1:
                react(battle, which, fighter, held)
            if status.fades == fading and not status.is_shared:
                battle.wear(fighter, held, ONE)
    if fighter.alive and fighter.listens >> which & 1:
        overhear(battle, moment(fighter, fighter), which, which)


def _fade_shared(battle: Battle, fading: i64, only: i64) -> None:
    if battle.commons is not None and any(held.status.fades == fading for held in battle.commons.held):
        for side in (0, 1, NOBODY):
            if only == NOBODY or side != 1 - only:
                battle.fade_shared(fading, side)


def _open_phase(battle: Battle, phase: Phase) -> None:
    has_turns = phase.turns is not Turns.NONE and phase.turns is not Turns.REPLACE
    fighters = battle.on_field if phase.only == NOBODY else battle.formation(phase.only)
    has_effect = phase.effect is not None
    is_minded = has_effect or _any_minds(fighters, phase.trigger, phase.moment)
    if is_minded or has_turns:
        is_for_all = has_effect or has_turns
        fighters = [
            each
            for each in fighters
            if each.alive
            and (is_for_all or _minds(each, phase.trigger, phase.moment))
            and _takes_part(battle, phase, each)
        ]
    if is_minded and fighters:
        minding = fighters
        if has_turns:
            minding = [each for each in fighters if has_effect or _minds(each, phase.trigger, phase.moment)]
        if minding:
            _hold(battle, phase, in_order(battle, minding))
    if battle.is_over:
        return
    _fade_shared(battle, phase.moment, phase.only)
    if phase.settles or phase.turns is not Turns.NONE or phase.index == len(battle.lineup.phases) - 1:
        settle(battle)
        judge(battle)
    if has_turns and not battle.is_over:
        open_turns(battle, phase, [each for each in fighters if each.alive and each.zone == FIELD])


def _takes_part(battle: Battle, phase: Phase, fighter: Fighter) -> bool:
    return phase.who is None or phase.who.value(Context(battle, fighter, fighter, phase.cause, None)) != 0


def _hold(battle: Battle, phase: Phase, fighters: list[Fighter]) -> None:
    """Where hooks run at once, the battle can end between one unit and the next."""
    is_minded = _any_minds(fighters, phase.trigger, phase.moment)
    listed = _listed(battle, fighters, phase.trigger, phase.moment) if is_minded else None
    for at in range(i64(len(fighters))):
        fighter = fighters[at]
        if phase.effect is not None and fighter.alive:
            battle.begin_action()
            phase.effect.run(Context(battle, fighter, fighter, phase.cause, None))
        reckon(battle, fighter, _NO_BUFFS if listed is None else listed[at], phase.trigger, phase.moment)
        if not battle.queued:
            settle(battle)
            if judge(battle):
                return
    follow_limits(battle)
