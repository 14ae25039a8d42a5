"""A match of Blocks: every seat is a side, and the last one standing wins."""

from __future__ import annotations

from typing import final

from fracas.combat.hooks import trigger
from fracas.combat.state import SceneState
from fracas.combat.triggers import START
from fracas.games.blocks.options import Lineup
from fracas.games.blocks.rules.board import Board
from fracas.games.blocks.rules.contest import Contest
from fracas.games.blocks.rules.locking import run_to
from fracas.games.blocks.rules.moves import is_mirrored, open_commands, perform, stiffness
from fracas.games.blocks.rules.sequence import Sequence
from fracas.games.blocks.rules.well import Piece, Stack
from fracas.games.blocks.tables import Shape
from fracas.games.blocks.view import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, require
from fracas.kernel.native import i64
from fracas.kernel.parts import stateful
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight


@stateful
@final
class BlocksState(SceneState):
    """`length` is the ticks, counting the one under way. Someone alone plays against side 1, and loses."""

    def __init__(self, contest: Contest) -> None:
        super().__init__(tuple(range(len(contest.boards))))
        self.contest = contest
        self.length = contest.tick

    def side_count(self) -> int:
        return max(len(self.sides), 2)

    def waiting(self) -> tuple[int, ...]:
        return ()

    def choices(self, seat: int) -> list[Command]:
        return open_commands(self.contest, self.contest.boards[seat])

    def apply(self, seat: int, command: Command) -> None:
        contest = self.contest
        if self.result is not None:
            raise IllegalCommand("the match is over")
        contest.events = self.events
        perform(contest, contest.boards[seat], command)
        # While someone stands, the verdict waits for the tick's end: they may yet top out in it.
        if not contest.boards[seat].alive and not contest.opponents(contest.boards[seat]):
            contest.tick += 1
            self._end()

    def tick(self) -> None:
        contest = self.contest
        contest.events = self.events
        standing: i64 = 0
        for board in contest.boards:
            run_to(contest, board, contest.tick + 1 - (contest.settings.most_lag if board.self_paced else 0))
        for board in contest.boards:
            if board.alive:
                standing += 1
        self.length = contest.tick = contest.tick + 1
        if standing < min(len(contest.boards), 2):
            self._end()

    def is_out(self, seat: int) -> bool:
        return not self.contest.boards[seat].alive

    def retire(self, seat: int) -> None:
        contest, board = self.contest, self.contest.boards[seat]
        if board.alive:
            contest.events = self.events
            contest.top_out(board, "resigned")
            if len(contest.opponents(board)) < 2:
                contest.tick += 1
                self._end()

    def _end(self) -> None:
        self.length = self.contest.tick
        self.end(verdict(self.contest))

    def scene(self) -> Contest:
        return self.contest

    def hp_by_side(self, sides: int) -> list[int]:
        return []

    def view(self, seat: int | None) -> object:
        return view(self.contest, self.result is not None)

    def restored(self) -> None:
        boards = self.contest.boards
        self.length = self.contest.tick
        if self.result is not None:
            require(len([board for board in boards if board.alive]) < min(len(boards), 2), "the result")
            self.result = verdict(self.contest)

    def redraw(self, seat: int, rng: Rng) -> None:
        contest = self.contest
        seed = rng.below(1 << 30)
        contest.sequence.rng, contest.holes = stream(seed, "pieces"), stream(seed, "holes")
        contest.aims, contest.rng = stream(seed, "aims"), rng

    def sight(self, seat: int) -> BlocksSight:
        return BlocksSight(self, seat)


@final
class BlocksSight(Sight):
    """Every board is public."""

    def __init__(self, state: BlocksState, seat: int) -> None:
        super().__init__(state, seat)
        self._contest = state.contest
        self.board = state.contest.boards[seat]

    def after_hold(self) -> Shape | None:
        """The piece that hold would bring, if that can be seen."""
        board = self.board
        if board.hold is not None or not board.settings.previews:
            return board.hold
        return self._contest.sequence.at(board.dealt)

    def can_steer(self) -> bool:
        return self.board.tick - self.board.moved >= stiffness(self._contest, self.board)

    def is_mirrored(self) -> bool:
        return is_mirrored(self._contest, self.board)


def verdict(contest: Contest) -> Result:
    if len(contest.boards) == 1:
        return Result((1, 0))
    return Result(tuple([contest.outlasting(board) for board in contest.boards]))


def begin(lineup: Lineup, seed: int) -> BlocksState:
    return BlocksState(line_up(lineup, seed, stream(seed, "luck")))


def line_up(lineup: Lineup, seed: int, luck: Rng) -> Contest:
    settings = lineup.settings
    sequence = Sequence(settings, stream(seed, "pieces"))
    sequence.draw_to(1 + settings.previews)
    contest = Contest(settings, lineup.preset, sequence, stream(seed, "holes"), stream(seed, "aims"), luck)
    contest.boards = [
        Board(seat, settings, Stack(settings), Piece(sequence.at(0))) for seat in range(lineup.players)
    ]
    for board in contest.boards:
        trigger(contest, START, board, board)
    return contest
