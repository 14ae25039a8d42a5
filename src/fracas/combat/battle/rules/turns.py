"""The ways of taking turns in a phase.

`open_turns` begins one. `go_on` plays it up to a decision, which `decide` carries out, or to its end.
"""

from __future__ import annotations

from typing import Final

from fracas.combat.battle.events import OrderFixed
from fracas.combat.battle.rules.acting import WHOLE_WAIT, act, begin_turn, pass_turn
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.intents import intend
from fracas.combat.battle.rules.lineup import FIELD
from fracas.combat.battle.rules.moves import Move, can_act, candidates, is_free, is_open, use_of
from fracas.combat.battle.rules.ordering import by_pace, by_rank, pace_of
from fracas.combat.battle.rules.replacing import ask_for_replacements
from fracas.combat.battle.rules.settling import judge
from fracas.combat.battle.rules.stats import STUNNED
from fracas.combat.battle.tables import Phase, Turns
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

# The turns and free actions that one phase can have.
MOST_TURNS: Final = 1000


def open_turns(battle: Battle, phase: Phase, fighters: list[Fighter]) -> None:
    """These are to take part. If a decision is needed first, it is asked for."""
    turns = phase.turns
    for fighter in fighters:
        fighter.due = True
    if turns is Turns.SPEED:
        _fix_order(battle, by_pace(battle, fighters))
    elif turns is Turns.TIMELINE:
        battle.order, battle.clock = [each.number for each in fighters], ONE
    elif turns is Turns.SIDE:
        battle.order = [each.number for each in fighters]
        _open_side(battle, fighters)
    else:
        battle.order = [each.number for each in fighters]
        if turns is Turns.INTENTS:
            for fighter in fighters:
                intend(battle, fighter)
        else:
            _ask(battle, Asking.PLAN, [each for each in fighters if _is_able(battle, each)])
        if battle.asking is Asking.NOTHING:
            _order_by_plans(battle)


def go_on(battle: Battle, phase: Phase) -> bool:
    """True if it now waits for a decision, and False once the phase or the battle is over."""
    if phase.turns is Turns.REPLACE:
        return ask_for_replacements(battle, phase)
    while not battle.is_over and battle.asking is Asking.NOTHING:
        if battle.turns >= MOST_TURNS:
            battle.halt("turns", MOST_TURNS, [phase.cause])
            return False
        if phase.turns is Turns.SIDE:
            return _go_on_with_side(battle, phase)
        fighter = _next_up(battle, phase)
        if fighter is None:
            return False
        if not (battle.lineup.has_cut_ins and _offer_cut_in(battle)):
            _take_turn(battle, phase, fighter)
    return not battle.is_over


def decide(battle: Battle, side: i64, move: Move | None) -> None:
    """Carries out what a side was asked for. None passes."""
    asking = battle.asking
    if asking is Asking.PLAN:
        _note_plan(battle, side, move)
        return
    actor = battle.fighters[battle.asked[0]]
    stop_asking(battle)
    if move is not None and asking is Asking.TURN and is_free(move.skill, move.index):
        _act_before_turn(battle, move)
    elif move is not None:
        act(battle, move, asking is Asking.TURN)
        if asking is not Asking.TURN:
            battle.turns, battle.declined = battle.turns + 1, 0
    elif asking is Asking.TURN:
        pass_turn(battle, actor)
    elif asking is Asking.CUT_IN:
        battle.declined = side + 1
    elif asking is Asking.SIDE:
        _end_side(battle)
    judge(battle, side)


def _act_before_turn(battle: Battle, move: Move) -> None:
    act(battle, move, False)
    battle.turns += 1
    if judge(battle, move.actor.side):
        return
    if battle.turns < MOST_TURNS and _is_able(battle, move.actor):
        _ask(battle, Asking.TURN, [move.actor])
    else:
        pass_turn(battle, move.actor)


def stop_asking(battle: Battle) -> None:
    battle.asking, battle.owing = Asking.NOTHING, 0


def deciders(battle: Battle, side: i64) -> list[Fighter]:
    """Those of a side's units that may make its next move."""
    fighters = battle.fighters
    return [fighters[number] for number in battle.asked if is_deciding(battle, side, fighters[number])]


def is_deciding(battle: Battle, side: i64, fighter: Fighter) -> bool:
    """Secret choices are made a unit at a time."""
    if battle.owing >> side & 1 and fighter.side == side:
        for number in battle.asked:
            if number == fighter.number:
                return True
            if battle.asking is Asking.PLAN and battle.fighters[number].side == side:
                return False
    return False


def may_pass(battle: Battle) -> bool:
    """With cards, whether a unit has a move is secret, so it can always make none."""
    asking = battle.asking
    if asking is Asking.TURN or asking is Asking.PLAN:
        return len(battle.lineup.hands) > 0
    return asking is Asking.SIDE or asking is Asking.CUT_IN


def _ask(battle: Battle, asking: Asking, fighters: list[Fighter]) -> None:
    stop_asking(battle)
    if fighters:
        battle.asking, battle.asked = asking, [each.number for each in fighters]
        for fighter in fighters:
            battle.owing |= 1 << fighter.side


def _is_able(battle: Battle, fighter: Fighter) -> bool:
    return _is_in_play(fighter) and not battle.has(fighter, STUNNED) and can_act(battle, fighter)


def _is_in_play(fighter: Fighter) -> bool:
    return fighter.alive and fighter.zone == FIELD


def _fix_order(battle: Battle, fighters: list[Fighter]) -> None:
    battle.order = [each.number for each in fighters]
    announce_order(battle)


def announce_order(battle: Battle) -> None:
    if battle.events is not None:
        battle.events.append(OrderFixed([int(number) for number in battle.order]))


def next_due(battle: Battle) -> Fighter | None:
    fighters = battle.fighters
    for number in battle.order:
        fighter = fighters[number]
        if fighter.due and _is_in_play(fighter):
            return fighter
    return None


def _next_up(battle: Battle, phase: Phase) -> Fighter | None:
    """Whose turn is next. It may be asked again, and gives the same unit if nothing has happened."""
    while battle.extra:
        fighter = battle.fighters[battle.extra[0]]
        if _is_in_play(fighter):
            return fighter
        battle.extra = battle.extra[1:]
    return _next_in_time(battle) if phase.turns is Turns.TIMELINE else next_due(battle)


def _next_in_time(battle: Battle) -> Fighter | None:
    """Lets time pass until a unit's turn comes, or the round has no more."""
    fighters = by_pace(
        battle, [each for each in battle.on_field if each.alive and each.number in battle.order]
    )
    paces = [max(int(pace_of(battle, each)), 1) for each in fighters]
    for at, fighter in enumerate(fighters):
        fighter.due, fighter.rank = True, (fighter.progress - WHOLE_WAIT) // paces[at]
    upcoming = fighters.copy()
    by_rank(upcoming)
    wait = max(-upcoming[0].rank, 0) if upcoming else battle.clock
    time = min(wait, battle.clock)
    battle.clock -= time
    for at, fighter in enumerate(fighters):
        fighter.progress += time * paces[at]
    if not upcoming or wait > time:
        return None
    if [each.number for each in upcoming] != battle.order:
        _fix_order(battle, upcoming)
    # Whatever hastened it past its turn is not kept for the next.
    first = upcoming[0]
    first.progress = min(first.progress, WHOLE_WAIT + paces[fighters.index(first)])
    return first


def _offer_cut_in(battle: Battle) -> bool:
    for side in range(battle.declined, i64(2)):
        battle.asking = Asking.CUT_IN
        _ask(battle, Asking.CUT_IN, [each for each in battle.formation(side) if _is_able(battle, each)])
        if battle.owing:
            return True
    return False


def _take_turn(battle: Battle, phase: Phase, fighter: Fighter) -> None:
    """In a phase of intents, an extra turn is the next intent. In any other, it is chosen when it comes."""
    battle.turns, battle.declined, battle.is_extra = battle.turns + 1, 0, len(battle.extra) > 0
    if battle.is_extra:
        battle.extra = battle.extra[1:]
    is_planned = phase.turns is Turns.INTENTS or (phase.turns is Turns.SECRET and not battle.is_extra)
    is_able = begin_turn(battle, fighter) and fighter.zone == FIELD
    if is_able and judge(battle):
        return
    if is_able and not is_planned and can_act(battle, fighter):
        battle.asking, battle.asked, battle.owing = Asking.TURN, [fighter.number], 1 << fighter.side
        return
    move = planned(battle, fighter) if is_able and is_planned else None
    if is_planned:
        fighter.plan, fighter.aim, fighter.shows = None, 0, False
    if move is None:
        pass_turn(battle, fighter)
    else:
        act(battle, move)
    if not judge(battle, fighter.side):
        intend(battle, fighter)


def planned(battle: Battle, fighter: Fighter) -> Move | None:
    """A plan that can no longer be used is lost. One whose target is gone takes the first that is left."""
    move = None if fighter.plan is None else use_of(battle, fighter, fighter.plan.id)
    if move is None or not is_open(battle, fighter, move.skill, move.index):
        return None
    if move.skill.aimed:
        legal, wanted = candidates(battle, fighter, move.skill), battle.fighters[fighter.aim]
        move.target = wanted if wanted in legal else legal[0]
    return move


def _note_plan(battle: Battle, side: i64, move: Move | None) -> None:
    fighter = deciders(battle, side)[0] if move is None else move.actor
    if move is not None:
        fighter.plan, fighter.aim, fighter.shows = move.skill, move.target.number, False
    if len(battle.asked) > 1:
        _ask(battle, Asking.PLAN, [battle.fighters[each] for each in battle.asked if each != fighter.number])
    else:
        stop_asking(battle)
        _order_by_plans(battle)


def _order_by_plans(battle: Battle) -> None:
    fighters = by_pace(battle, [battle.fighters[number] for number in battle.order])
    for fighter in fighters:
        fighter.rank = 0
        if fighter.plan is not None:
            fighter.rank = fighter.plan.priority
    by_rank(fighters)
    _fix_order(battle, fighters)


def _open_side(battle: Battle, fighters: list[Fighter]) -> None:
    for fighter in fighters:
        if _is_in_play(fighter) and not judge(battle) and not begin_turn(battle, fighter):
            pass_turn(battle, fighter)
    judge(battle)


def _go_on_with_side(battle: Battle, phase: Phase) -> bool:
    if battle.extra:
        battle.turns, battle.extra = max(battle.turns - len(battle.extra), 0), []
    if not phase.actions or battle.turns < phase.actions:
        able: list[i64] = []
        for number in battle.order:
            fighter = battle.fighters[number]
            if fighter.due and _is_in_play(fighter) and not battle.has(fighter, STUNNED):
                able.append(number)
                battle.asking, battle.asked, battle.owing = (
                    Asking.SIDE,
                    able,
                    battle.owing | 1 << fighter.side,
                )
    if not battle.owing:
        _end_side(battle)
        judge(battle)
    return battle.owing != 0


def _end_side(battle: Battle) -> None:
    """It leaves nobody due, which ends the phase."""
    for number in battle.order:
        fighter = battle.fighters[number]
        if fighter.due and not judge(battle):
            battle.begin_action()
            pass_turn(battle, fighter)


def hasten(battle: Battle, fighter: Fighter, share: i64) -> None:
    """On a timeline it is a share of a whole wait. Elsewhere, the unit goes next, or with less than
    0 last.
    """
    phases = battle.lineup.phases
    if any(phase.turns is Turns.TIMELINE for phase in phases):
        progress = fighter.progress + max(min(share, 10 * ONE), -10 * ONE) * (WHOLE_WAIT // ONE)
        fighter.progress = max(min(progress, 2 * WHOLE_WAIT), -10 * WHOLE_WAIT)
    elif share != 0 and fighter.due and fighter.number in battle.order:
        done = [each for each in battle.order if not battle.fighters[each].due]
        rest = [each for each in battle.order if battle.fighters[each].due and each != fighter.number]
        battle.order = done + ([fighter.number, *rest] if share > 0 else [*rest, fighter.number])
        announce_order(battle)
    fighter.touched = True
