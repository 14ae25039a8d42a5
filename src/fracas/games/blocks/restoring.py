"""Rebuilds a match from its snapshot, refusing one that the rules could not have reached."""

from fracas.combat.saving import require, restore_numbers, restore_vitals, saved_row
from fracas.games.blocks.board import NEVER, Board
from fracas.games.blocks.contest import MOST_ROWS, Contest
from fracas.games.blocks.rows import Preset, Rulebook, Shape
from fracas.games.blocks.sequence import Sequence
from fracas.games.blocks.snapshot import COUNTS, SavedBoard, Snapshot
from fracas.games.blocks.state import BlocksState, verdict
from fracas.games.blocks.viewing import AIM_NAMES
from fracas.games.blocks.views import PieceView
from fracas.games.blocks.well import EMPTY, GARBAGE, Piece, Stack
from fracas.kernel.rng import restore_rng

_LARGEST = 2**48


def restore(book: Rulebook, preset: Preset, players: int, saved: Snapshot) -> BlocksState:
    require(len(saved.luck) == 4, "the random state")
    require(len(saved.boards) == players, "the number of boards")
    require(_within(0, saved.tick, saved.first), "the clock")
    pieces, holes, aims, luck = map(restore_rng, saved.luck)
    sequence = Sequence(book.shapes, pieces)
    sequence.bag = [_shape(book, kind) for kind in saved.bag]
    sequence.drawn = [_shape(book, kind) for kind in saved.drawn]
    sequence.first = saved.first
    contest = Contest(book, preset, sequence, holes, aims, luck)
    contest.tick = saved.tick
    contest.boards = [_board(contest, seat, saved) for seat in range(players)]
    state = BlocksState(contest)
    if saved.over:
        require(sum(board.alive for board in contest.boards) < min(players, 2), "the result")
        state.result = verdict(contest)
    return state


def _board(contest: Contest, seat: int, whole: Snapshot) -> Board:
    book, saved, whose = contest.book, whole.boards[seat], f"of board {seat}"
    board = Board(seat, book, _stack(book, saved, whose), _piece(book, saved.piece, whose))
    restore_vitals(board, saved.vitals, book.statuses)
    require(_within(0, *saved.counts.values()), f"the counts {whose}")
    restore_numbers(board, COUNTS, saved.counts, f"the counts {whose}")
    require(_within(NEVER, saved.moved, saved.out_at) and board.tick <= whole.tick, f"the clock {whose}")
    if board.alive:
        require(whole.tick - board.tick <= book.most_lag + 1, f"the clock {whose}")
        require(board.piece.fits(board.stack), f"the piece {whose}")
        drawn = whole.first + len(whole.drawn)
        require(whole.first <= board.dealt <= drawn - book.previews, f"the pieces dealt to board {seat}")
    require(0 <= saved.target < len(whole.boards), f"the target {whose}")
    require(len(saved.streaks) == len(board.streaks) and _within(0, *saved.streaks), f"the streaks {whose}")
    require(
        all(0 < each.rows <= MOST_ROWS and _within(0, each.ready) for each in saved.incoming),
        f"the queue {whose}",
    )
    items = {item.id: item for item in contest.preset.items}
    board.items = [saved_row(items, "item", name) for name in saved.items]
    board.hold = None if saved.hold is None else _shape(book, saved.hold)
    board.incoming = [(each.rows, each.ready) for each in saved.incoming]
    board.swapped, board.self_paced, board.moved = saved.swapped, saved.self_paced, saved.moved
    board.out_at, board.streaks = saved.out_at, list(saved.streaks)
    board.aim, board.target = AIM_NAMES.index(saved.aim), saved.target
    return board


def _stack(book: Rulebook, saved: SavedBoard, whose: str) -> Stack:
    stack, letters = Stack(book), {EMPTY, GARBAGE, *(shape.letter for shape in book.shapes)}
    require(len(saved.rows) <= book.ceiling + 1, f"the height {whose}")
    for at, row in enumerate(saved.rows):
        require(len(row) == book.columns and set(row) <= letters, f"row {at} {whose}")
        stack.add(at, row)
    return stack


def _piece(book: Rulebook, saved: PieceView, whose: str) -> Piece:
    sound = _within(-9, saved.x, saved.y, saved.lowest) and _within(0, saved.fall, saved.rest, saved.renewals)
    require(sound and 0 <= saved.turn < 4, f"the piece {whose}")
    piece = Piece(_shape(book, saved.kind))
    piece.x, piece.y, piece.turn, piece.fall = saved.x, saved.y, saved.turn, saved.fall
    piece.rest, piece.renewals, piece.lowest = saved.rest, saved.renewals, saved.lowest
    return piece


def _shape(book: Rulebook, kind: int) -> Shape:
    require(0 <= kind < len(book.shapes), "a kind of piece")
    return book.shapes[kind]


def _within(least: int, *numbers: int) -> bool:
    return all(least <= number < _LARGEST for number in numbers)
