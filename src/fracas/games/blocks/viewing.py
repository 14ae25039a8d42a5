"""Builds the view, which is the same for everyone."""

from typing import get_args

from fracas.games.blocks.board import CHOSEN, Board
from fracas.games.blocks.contest import Contest
from fracas.games.blocks.moves import is_mirrored, stiffness
from fracas.games.blocks.views import Aim, BlocksView, BoardView, Incoming, PieceView
from fracas.games.blocks.well import Piece
from fracas.kernel.fixed import to_number

AIM_NAMES: tuple[Aim, ...] = get_args(Aim)


def view(contest: Contest, over: bool) -> BlocksView:
    return BlocksView(
        contest.preset.id, contest.tick, [_board(contest, each, over) for each in contest.boards]
    )


def piece_view(piece: Piece) -> PieceView:
    kind = piece.shape.kind
    return PieceView(kind, piece.x, piece.y, piece.turn, piece.fall, piece.rest, piece.renewals, piece.lowest)


def _board(contest: Contest, board: Board, over: bool) -> BoardView:
    book = contest.book
    previewed = range(board.dealt, board.dealt + (book.previews if board.alive else 0))
    return BoardView(
        tick=board.tick,
        rows=board.stack.rows.copy(),
        piece=piece_view(board.piece) if board.alive else None,
        next=[contest.sequence.at(number).kind for number in previewed],
        hold=None if board.hold is None else board.hold.kind,
        swapped=board.swapped,
        pieces=board.pieces,
        lines=board.lines,
        level=board.level(),
        score=board.score,
        combo=board.live_combo(),
        combo_until=board.combo_until,
        best_combo=board.best_combo,
        sent=board.sent,
        incoming=[Incoming(rows, ready) for rows, ready in board.incoming],
        aim=AIM_NAMES[board.aim],
        target=board.target if board.aim == CHOSEN else None,
        charge=to_number(board.charge),
        items=[item.id for item in board.items],
        statuses=board.holdings(),
        mirrored=is_mirrored(contest, board),
        stiffness=stiffness(contest, board),
        moved=board.moved,
        achievements=[
            each.id
            for each, streak in zip(book.achievements, board.streaks, strict=True)
            if streak == each.streak
        ],
        place=contest.outlasting(board) + 1 if over or not board.alive else None,
    )
