"""How `mcts` plays on. A rival who moves at random makes a careless move look safe."""

from typing import cast

from fracas.combat.battle.bots.players import QuickBot, standing
from fracas.combat.battle.rules.acting import act
from fracas.combat.battle.rules.moves import Move
from fracas.combat.battle.state import BattleSight, BattleState
from fracas.kernel.bot import Bot
from fracas.kernel.command import Command


class GreedyBot(Bot):
    """Makes the move that does most at once. It reads secrets, so it may play only imagined battles.

    Where a row of `ai` names a skill, the rows decide.
    """

    def choose(self) -> Command:
        state = cast(BattleSight, self.sight).state
        moves = state.moves(self.sight.seat)
        if len(moves) < 2 or any(row.skill is not None for row in moves[0].actor.sheet.tactics):
            return QuickBot(self.sight, self.rng).choose()
        return state.command(max(moves, key=lambda move: self._after(state, move)))

    def _after(self, state: BattleState, move: Move) -> float:
        battle = state.battle.with_luck(self.rng)
        act(battle, move.copy_for(battle))
        return standing(BattleState(battle), self.sight.seat)
