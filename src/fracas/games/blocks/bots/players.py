"""Three players of one method, who differ in pace and in mistakes. They send what a person sends."""

from __future__ import annotations

from typing import cast, final

from fracas.games.blocks.bots.evaluation import Placement, placements
from fracas.games.blocks.rules.moves import CCW, CW, DROP, HOLD, LEFT, RIGHT
from fracas.games.blocks.rules.well import Piece
from fracas.games.blocks.state import BlocksSight, BlocksState
from fracas.kernel.bot import Bot
from fracas.kernel.command import WAIT, Command
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng
from fracas.kernel.state import Sight


class Stacker(Bot):
    """It waits `thought` ticks at each new piece and `pace` between keys.

    `slips` is the percentage of pieces that go to one of the next best places. With mirrored controls,
    `muddles` is the percentage of keys that it forgets to reverse.
    """

    def __init__(self, sight: Sight, rng: Rng, thought: i64, pace: i64, slips: i64, muddles: i64) -> None:
        super().__init__(sight, rng)
        self.seen = cast(BlocksSight, sight)
        self.thought = thought
        self.pace = pace
        self.slips = slips
        self.muddles = muddles
        self.pause: i64 = 0
        self.goal: Placement | None = None
        # The piece, and the stack's height, that `goal` is for; and where the piece was at the last key.
        self.number: i64 = -1
        self.height: i64 = 0
        self.last: tuple[i64, i64] = (-1, 0)

    def choose(self) -> Command:
        board = self.seen.board
        if board.pieces != self.number:
            self.number, self.goal, self.pause = board.pieces, None, self.thought
            return self._power()
        if self.pause > 0:
            self.pause -= 1
            return WAIT
        if not self.seen.can_steer():
            return WAIT
        piece, goal = board.piece, self.goal
        here = (piece.turn, piece.x)
        if goal is None or len(board.stack.rows) != self.height or here == self.last:
            self.goal = goal = self.plan()
            self.height = len(board.stack.rows)
        self.pause, self.last = self.pace, here
        if goal.held and not board.swapped:
            self.last = (-1, 0)
            return HOLD
        if piece.turn != goal.turn:
            return self._steer(CW, CCW, (goal.turn - piece.turn) & 3 != 3)
        return DROP if piece.x == goal.x else self._steer(RIGHT, LEFT, goal.x > piece.x)

    def plan(self) -> Placement:
        board = self.seen.board
        found = placements(board.stack, board.piece, False)
        other = None if board.swapped else self.seen.after_hold()
        if other is not None and not self.slips:
            found += placements(board.stack, Piece(other), True)
        best = _take_best(found)
        if self.slips and self.rng.odds(self.slips, 100):
            for _ in range(min(1 + self.rng.below(3), len(found))):
                best = _take_best(found)
        return best

    def _steer(self, forwards: Command, backwards: Command, wanted: bool) -> Command:
        reverses = self.seen.is_mirrored() and not self.rng.odds(self.muddles, 100)
        return forwards if wanted != reverses else backwards

    def _power(self) -> Command:
        """The first skill or item that, tried on a copy, changes a stack or adds a status."""
        for command in self.sight.choices():
            if command.verb == "skill" or command.verb == "use":
                trial = cast(BlocksState, self.sight.imagine(self.rng.clone()))
                before = _standing(trial)
                trial.apply(self.sight.seat, command)
                if _standing(trial) != before:
                    return command
        return WAIT


def _take_best(found: list[Placement]) -> Placement:
    best: i64 = 0
    for at in range(1, len(found)):
        if found[at].worth > found[best].worth:
            best = at
    return found.pop(best)


def _standing(state: BlocksState) -> list[tuple[int, int, int]]:
    return [(len(board.stack.rows), board.queued(), len(board.held)) for board in state.contest.boards]


@final
class EasyBot(Stacker):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 50, 20, 15, 40)


@final
class NormalBot(Stacker):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 24, 9, 5, 30)


@final
class SmartBot(Stacker):
    def __init__(self, sight: Sight, rng: Rng) -> None:
        super().__init__(sight, rng, 5, 3, 0, 20)
