"""The bots of Party. Neither knows any row: `smart` finds out what a skill does by trying it."""

from __future__ import annotations

from functools import partial
from typing import cast, final

from fracas.combat.actions import Action
from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import READY, Move, candidates, own_move, readiness
from fracas.combat.battle.state import BattleSight
from fracas.combat.battle.tables import Skill
from fracas.combat.own.tactics import tactic_for
from fracas.games.party.bots.evaluation import MoveTrial
from fracas.games.party.state import PartyState
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command
from fracas.kernel.native import i64


@final
class RandomBot(Bot):
    """An even choice among the actions that are ready, then among the targets."""

    def choose(self) -> Command:
        state = cast(PartyState, cast(BattleSight, self.sight).state)
        battle, actor = state.battle, state.actor()
        ready = _ready_skills(battle, actor)
        index = ready[self.rng.pick(len(ready))]
        targets = candidates(battle, actor, actor.sheet.skills[index])
        return state.command(own_move(actor, index, targets[self.rng.pick(len(targets))]))


@final
class SmartBot(Bot):
    """Finds each skill's best target with middling luck, then takes the skill that gains most on average."""

    def choose(self) -> Command:
        state = cast(PartyState, cast(BattleSight, self.sight).state)
        trial = MoveTrial(state.battle, self.sight.seat)
        actor = trial.battle.fighters[state.actor().number]
        if actor.sheet.tactics and (move := self._by_rows(trial, actor)) is not None:
            return state.command(move)
        best: Move | None = None
        best_gain = 0
        for index in _ready_skills(trial.battle, actor):
            trial.move = _best_aim(trial, actor, index)
            gain = trial.gain()
            if best is None or gain > best_gain:
                best, best_gain = trial.move, gain
        assert best is not None
        return state.command(best)

    def _by_rows(self, trial: MoveTrial, actor: Fighter) -> Move | None:
        battle = trial.battle.with_luck(self.rng)
        unit = battle.fighters[actor.number]
        chosen = tactic_for(battle.lineup.book, battle, unit, partial(_aims_of, battle, unit))
        if chosen is None:
            return None
        index = actor.sheet.skills.index(cast(Skill, chosen[0]))
        return (
            _best_aim(trial, actor, index)
            if chosen[1] is None
            else own_move(unit, index, cast(Fighter, chosen[1]))
        )


def _ready_skills(battle: Battle, fighter: Fighter) -> list[int]:
    skills = fighter.sheet.skills
    return [at for at in range(i64(len(skills))) if readiness(battle, fighter, skills[at], at) is READY]


def _aims_of(battle: Battle, actor: Fighter, skill: Action) -> list[Fighter]:
    """Nobody, if the actor can't use the skill now."""
    usable = [actor.sheet.skills[index] for index in _ready_skills(battle, actor)]
    return candidates(battle, actor, skill) if isinstance(skill, Skill) and skill in usable else []


def _best_aim(trial: MoveTrial, actor: Fighter, index: int) -> Move:
    moves = [
        own_move(actor, index, target)
        for target in candidates(trial.battle, actor, actor.sheet.skills[index])
    ]
    best, best_gain = moves[0], 0
    if len(moves) > 1:
        for move in moves:
            trial.move = move
            gain = trial.guess()
            if move is moves[0] or gain > best_gain:
                best, best_gain = move, gain
    return best
