"""What everyone sees of a match of Blocks."""

from fracas.combat.events import Holding
from fracas.combat.view import OwnNumbers, own_numbers, show
from fracas.games.blocks.rules.board import Aim, Board
from fracas.games.blocks.rules.contest import Contest
from fracas.games.blocks.rules.moves import is_mirrored, stiffness
from fracas.kernel.records import Record


class PieceView(Record):
    """`kind` counts along the pack's pieces. `x` and `y` are its box's lower left corner, with y up.

    `turn` counts clockwise turns. `fall` is the progress to the next row, `rest` the ticks spent on the
    ground, `renewals` those of the lock delay used, and `lowest` the lowest row that it has reached.
    """

    kind: int
    x: int
    y: int
    turn: int
    fall: int
    rest: int
    renewals: int
    lowest: int


class Incoming(Record):
    """Queued garbage, which may rise from the board's tick `ready`."""

    rows: int
    ready: int


class BoardView(OwnNumbers):
    """A seat's board at its own `tick`. `rows` go up from the floor to the top of the stack.

    In a row, "." is empty, "#" garbage, and "a" onwards the kinds of piece. `swapped` means that hold has
    been used on this piece. `combo` shows until the tick `combo_until`. Moves and turns are ignored for
    `stiffness` ticks after the one at `moved`. `target` is the chosen rival. `place` counts from 1, once it
    is decided.
    """

    tick: int
    rows: list[str]
    piece: PieceView | None
    next: list[int]
    hold: int | None
    swapped: bool
    pieces: int
    lines: int
    level: int
    score: int
    combo: int
    combo_until: int
    best_combo: int
    sent: int
    incoming: list[Incoming]
    aim: Aim
    target: int | None
    charge: float
    items: list[str]
    statuses: list[Holding]
    mirrored: bool
    stiffness: int
    moved: int
    achievements: list[str]
    place: int | None


class BlocksView(Record):
    """The commands: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `hold`, `wait` and `resign`.

    Where the preset allows: `aim random|highest|lowest|split`, `aim SEAT`, `skill ID` and `use ITEM`.
    """

    preset: str
    tick: int
    boards: list[BoardView]


def view(contest: Contest, over: bool) -> BlocksView:
    return BlocksView(
        contest.preset.id, contest.tick, [_board(contest, each, over) for each in contest.boards]
    )


def _board(contest: Contest, board: Board, over: bool) -> BoardView:
    settings, piece = contest.settings, board.piece
    previewed = range(board.dealt, board.dealt + (settings.previews if board.alive else 0))
    streaks = zip(settings.achievements, board.streaks, strict=True)
    return show(
        BoardView,
        board,
        stats=own_numbers(contest, board),
        rows=board.stack.rows.copy(),
        piece=show(PieceView, piece, kind=piece.shape.index) if board.alive else None,
        next=[contest.sequence.at(number).index for number in previewed],
        hold=None if board.hold is None else board.hold.index,
        combo=board.live_combo(),
        incoming=[Incoming(rows, ready) for rows, ready in board.incoming],
        target=board.target if board.aim is Aim.CHOSEN else None,
        mirrored=is_mirrored(contest, board),
        stiffness=stiffness(contest, board),
        achievements=[each.id for each, streak in streaks if streak == each.streak],
        place=contest.outlasting(board) + 1 if over or not board.alive else None,
    )
