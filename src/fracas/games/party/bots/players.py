"""The bots of Party. Neither knows any row: `smart` finds out what a skill does by trying it."""

from __future__ import annotations

from functools import partial
from typing import cast, final

from fracas.combat.own.tactics import tactic_for
from fracas.games.party.bots.evaluation import MoveTrial
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.moves import Move, aims_of, candidates, ready_skills
from fracas.games.party.state import PartySight
from fracas.games.party.tables import Skill
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command


@final
class RandomBot(Bot):
    """An even choice among the actions that are ready, then among the targets."""

    def choose(self) -> Command:
        sight = cast(PartySight, self.sight)
        battle, actor = sight.battle(), sight.actor()
        ready = ready_skills(battle, actor)
        index = ready[self.rng.pick(len(ready))]
        targets = candidates(battle, actor, actor.sheet.skills[index])
        return Move(actor, index, targets[self.rng.pick(len(targets))]).command()


@final
class SmartBot(Bot):
    """Finds each skill's best target with middling luck, then takes the skill that gains most on average."""

    def choose(self) -> Command:
        sight = cast(PartySight, self.sight)
        trial = MoveTrial(sight.battle(), sight.seat)
        actor = trial.battle.fighters[sight.actor().number]
        if trial.battle.lineup.has_tactics and (move := self._by_rows(trial, actor)) is not None:
            return move.command()
        best: Move | None = None
        best_gain = 0
        for index in ready_skills(trial.battle, actor):
            trial.move = _best_aim(trial, actor, index)
            gain = trial.gain()
            if best is None or gain > best_gain:
                best, best_gain = trial.move, gain
        assert best is not None
        return best.command()

    def _by_rows(self, trial: MoveTrial, actor: Fighter) -> Move | None:
        battle = trial.battle.with_luck(self.rng)
        unit = battle.fighters[actor.number]
        chosen = tactic_for(battle.lineup.book, battle, unit, partial(aims_of, battle, unit))
        if chosen is None:
            return None
        index = actor.sheet.skills.index(cast(Skill, chosen[0]))
        return (
            _best_aim(trial, actor, index)
            if chosen[1] is None
            else Move(unit, index, cast(Fighter, chosen[1]))
        )


def _best_aim(trial: MoveTrial, actor: Fighter, index: int) -> Move:
    moves = [
        Move(actor, index, target) for target in candidates(trial.battle, actor, actor.sheet.skills[index])
    ]
    best, best_gain = moves[0], 0
    if len(moves) > 1:
        for move in moves:
            trial.move = move
            gain = trial.guess()
            if move is moves[0] or gain > best_gain:
                best, best_gain = move, gain
    return best
