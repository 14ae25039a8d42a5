"""What the dice on the table mean in a fight, and how they and the enemy are shown."""

from __future__ import annotations

from typing import Literal

from fracas.combat.stats import stat
from fracas.combat.view import own_numbers, show
from fracas.games.dungeon.events import Answer, DieView, FoeView, StatusDie, ThrowView
from fracas.games.dungeon.rules.dice import Die, Throw
from fracas.games.dungeon.rules.hero import Foe
from fracas.games.dungeon.rules.run import Run
from fracas.games.dungeon.rules.stats import ATTACK, STUNNED
from fracas.kernel.fixed import ONE, multiply, to_number
from fracas.kernel.native import i64


def blow(run: Run, throw: Throw) -> i64:
    """The damage of the hero's dice."""
    total = throw.total() * ONE
    return 0 if total == 0 else multiply(max(stat(run, run.hero, ATTACK, total), 0), throw.factor)


def attack_of(run: Run, foe: Foe) -> i64:
    return max(stat(run, foe, ATTACK, foe.attack), 0)


def answer_to(run: Run, foe: Foe, face: i64) -> Answer:
    """What the enemy does on a face of the event die, unless it is stunned."""
    if face <= run.settings.enemy_misses_to:
        return "miss"
    return "pierce" if face >= run.settings.enemy_pierces_from or run.pierces(foe) else "hit"


def answer(run: Run, foe: Foe, throw: Throw) -> Answer:
    return "stunned" if stat(run, foe, STUNNED) > 0 else answer_to(run, foe, throw.event)


def threat(run: Run, foe: Foe, answered: Answer) -> i64:
    """The HP that an answer takes."""
    if answered == "pierce":
        return attack_of(run, foe)
    return run.past_armor(run.hero, attack_of(run, foe), False) if answered == "hit" else 0


def foe_view(run: Run, foe: Foe) -> FoeView:
    attack, phases = to_number(attack_of(run, foe)), len(run.card().enemies)
    return show(FoeView, foe, attack=attack, phase=foe.phase + 1, phases=phases, stats=own_numbers(run, foe))


def throw_view(run: Run, throw: Throw) -> ThrowView:
    foe = run.foe
    answered = None if foe is None else answer(run, foe, throw)
    return ThrowView(
        dice=[
            DieView(die.faces.copy(), throw.value(die), _mark(run, throw, die), die.feat_used)
            for die in throw.dice
        ],
        event=throw.event,
        extras=[StatusDie(status, face) for status, face in throw.extras],
        shift=throw.shift,
        factor=to_number(throw.factor),
        total=to_number(0 if foe is None else blow(run, throw)),
        answer=answered,
        threat=to_number(0 if foe is None or answered is None else threat(run, foe, answered)),
        passed=throw.passes() if run.card().is_check else None,
    )


def _mark(run: Run, throw: Throw, die: Die) -> Literal["miss", "hit", "crit", "passed", "failed"]:
    if run.foe is None:
        return "passed" if throw.last(die) >= run.settings.passes_from else "failed"
    if throw.crits(die):
        return "crit"
    return "miss" if throw.last(die) <= run.settings.misses_to else "hit"
