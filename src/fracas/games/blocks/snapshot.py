"""A match as it is saved."""

from dataclasses import dataclass

from fracas.combat.saving import Vitals, numbers_of, vitals_of
from fracas.games.blocks.board import Board
from fracas.games.blocks.contest import Contest
from fracas.games.blocks.viewing import AIM_NAMES, piece_view
from fracas.games.blocks.views import Aim, Incoming, PieceView

# The fields of a `Board` that are plain counts.
COUNTS = ("tick", "dealt", "pieces", "lines", "score", "combo", "combo_until", "best_combo", "sent", "charge")


@dataclass(frozen=True)
class SavedBoard:
    vitals: Vitals
    counts: dict[str, int]
    rows: list[str]
    piece: PieceView
    hold: int | None
    swapped: bool
    self_paced: bool
    moved: int
    out_at: int
    incoming: list[Incoming]
    aim: Aim
    target: int
    items: list[str]
    streaks: list[int]


@dataclass(frozen=True)
class Snapshot:
    """`luck` has the streams for pieces, holes, aims and cells."""

    tick: int
    over: bool
    boards: list[SavedBoard]
    bag: list[int]
    drawn: list[int]
    first: int
    luck: list[list[int]]


def snapshot(contest: Contest, over: bool) -> Snapshot:
    sequence = contest.sequence
    return Snapshot(
        tick=contest.tick,
        over=over,
        boards=[_board(board) for board in contest.boards],
        bag=[shape.kind for shape in sequence.bag],
        drawn=[shape.kind for shape in sequence.drawn],
        first=sequence.first,
        luck=[rng.save() for rng in (sequence.rng, contest.holes, contest.aims, contest.rng)],
    )


def _board(board: Board) -> SavedBoard:
    return SavedBoard(
        vitals=vitals_of(board),
        counts=numbers_of(board, COUNTS),
        rows=board.stack.rows.copy(),
        piece=piece_view(board.piece),
        hold=None if board.hold is None else board.hold.kind,
        swapped=board.swapped,
        self_paced=board.self_paced,
        moved=board.moved,
        out_at=board.out_at,
        incoming=[Incoming(rows, ready) for rows, ready in board.incoming],
        aim=AIM_NAMES[board.aim],
        target=board.target,
        items=[item.id for item in board.items],
        streaks=board.streaks.copy(),
    )
