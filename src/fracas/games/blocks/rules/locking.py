"""A piece's life on a board: it is dealt, falls, locks, clears and attacks."""

from __future__ import annotations

from fracas.combat.hooks import trigger
from fracas.combat.nodes import Number
from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.combat.timing import wear
from fracas.games.blocks.events import Achieved, Cancelled, Cleared, Found, Locked
from fracas.games.blocks.rules.board import MOST_ROWS, Aim, Board
from fracas.games.blocks.rules.contest import Contest
from fracas.games.blocks.rules.stats import BY_PIECE, BY_SECOND, ON_ATTACK, ON_CLEAR, POWER, SPREAD
from fracas.games.blocks.rules.well import Piece
from fracas.games.blocks.tables import TICK_RATE, Shape, ticks
from fracas.kernel.fixed import ONE, bounded, whole
from fracas.kernel.native import i64


def run_to(contest: Contest, board: Board, tick: i64) -> None:
    while board.alive and board.tick < tick:
        board.tick += 1
        if board.held:
            wear(contest, board, board.held, BY_SECOND, board.tick, TICK_RATE)
        if board.piece.tick(board.stack, board.gravity()):
            lock(contest, board, 0)


def hard_drop(contest: Contest, board: Board) -> None:
    piece = board.piece
    start = piece.y
    piece.y = board.stack.landing(piece.shape, piece.turn, piece.x, piece.y)
    lock(contest, board, start - piece.y)


def hold(contest: Contest, board: Board) -> None:
    kept, board.hold = board.hold, board.piece.shape
    _spawn(contest, board, _deal(contest, board) if kept is None else kept)
    board.swapped = True


def lock(contest: Contest, board: Board, dropped: i64) -> None:
    piece, stack = board.piece, board.stack
    contest.begin_action()
    contest.garbage_carried, contest.level = len(stack.garbage()), board.level()
    board.pieces += 1
    filled = stack.place(piece.shape, piece.turn, piece.x, piece.y)
    if contest.events is not None:
        contest.events.append(
            Locked(board.number, board.pieces, piece.shape.index, piece.x, piece.y, piece.turn, dropped)
        )
    if piece.bottom() >= contest.settings.rows:
        contest.top_out(board, "locked")
        return
    stack.remove(filled)
    # The next piece is in hand, but not yet judged, while this one's effects play out.
    board.piece = Piece(_deal(contest, board))
    settle(contest, board, filled)


def settle(contest: Contest, board: Board, filled: list[i64]) -> None:
    """What follows a lock that has taken these rows off the stack."""
    contest.lines, contest.combo, contest.attack = len(filled), board.live_combo(), 0
    if filled:
        _clear(contest, board, filled)
    elif board.incoming:
        _raise_queue(contest, board)
    if board.alive:
        _achieve(contest, board)
        contest.fade(board, BY_PIECE)
        _spawn(contest, board, board.piece.shape)


def _deal(contest: Contest, board: Board) -> Shape:
    sequence = contest.sequence
    shape = sequence.at(board.dealt)
    board.dealt += 1
    sequence.draw_to(board.dealt + contest.settings.previews)
    slowest = board.dealt
    for other in contest.boards:
        if other.alive:
            slowest = min(slowest, other.dealt)
    sequence.forget_before(slowest)
    return shape


def _spawn(contest: Contest, board: Board, shape: Shape) -> None:
    board.piece, board.swapped = Piece(shape), False
    if not board.piece.fits(board.stack):
        contest.top_out(board, "blocked")


def _clear(contest: Contest, board: Board, filled: list[i64]) -> None:
    preset = contest.preset
    contest.combo = board.combo = contest.combo + 1
    board.combo_until = board.tick + ticks(preset.combo_window)
    board.best_combo = max(board.best_combo, board.combo)
    points = count(contest, board, preset.score)
    base = count(contest, board, preset.base_attack)
    level_bonus = count(contest, board, preset.level_bonus)
    combo_bonus = count(contest, board, preset.combo_bonus)
    attack: i64 = 0
    if contest.opponents(board):
        parts = contest.capped(base + level_bonus + combo_bonus, MOST_ROWS, preset.cause)
        power = stat(contest, board, POWER, parts * ONE)
        contest.attack = attack = contest.capped(max(whole(power), 0), MOST_ROWS, preset.cause)
    board.score = bounded(board.score + points)
    board.lines += len(filled)
    if contest.events is not None:
        rows, level = contest.from_top(filled), contest.level
        contest.events.append(
            Cleared(board.number, rows, board.combo, points, level, base, level_bonus, combo_bonus, attack)
        )
    if attack:
        _attack(contest, board, attack)
    _reward(contest, board, len(filled))
    trigger(contest, ON_CLEAR, board, board)


def count(contest: Contest, board: Board, formula: Number) -> i64:
    return max(whole(_value(contest, board, formula)), 0)


def _value(contest: Contest, board: Board, formula: Number) -> i64:
    return formula.value(Context(contest, board, board, contest.preset.cause, None))


def _attack(contest: Contest, board: Board, attack: i64) -> None:
    cancelled = _dequeue(board, attack, False)
    if cancelled and contest.events is not None:
        contest.events.append(Cancelled(board.number, cancelled))
    rows, spread = attack - cancelled, stat(contest, board, SPREAD) > 0
    if rows and (spread or board.aim is Aim.SPLIT):
        _share(contest, board, rows, 1 if spread else 0)
    elif rows:
        contest.send(board, contest.victim(board), rows)
    trigger(contest, ON_ATTACK, board, board)


def _share(contest: Contest, board: Board, rows: i64, least: i64) -> None:
    """The rows that don't divide evenly go to opponents in seat order, from one drawn by lot."""
    among = contest.opponents(board)
    many: i64 = len(among)
    spare = rows % many
    first = contest.aims.pick(many) if spare else 0
    for at in range(many):
        extra = 1 if (at - first + many) % many < spare else 0
        contest.send(board, among[at], max(rows // many + extra, least))


def _raise_queue(contest: Contest, board: Board) -> None:
    rows = _dequeue(board, contest.preset.most_rising, True)
    if rows:
        contest.heave(board, rows)


def _dequeue(board: Board, most: i64, only_ready: bool) -> i64:
    """Takes the oldest rows off the queue, and returns how many."""
    taken: i64 = 0
    while board.incoming and taken < most:
        rows, ready = board.incoming[0]
        if only_ready and ready > board.tick:
            break
        part = min(rows, most - taken)
        taken += part
        if part == rows:
            board.incoming.pop(0)
        else:
            board.incoming[0] = (rows - part, ready)
    return taken


def _reward(contest: Contest, board: Board, lines: i64) -> None:
    preset = contest.preset
    contest.charge(board, max(_value(contest, board, preset.charge), 0), preset.cause)
    if preset.items:
        for _ in range(board.lines // preset.item_lines - (board.lines - lines) // preset.item_lines):
            if len(board.items) < preset.bag:
                _find_item(contest, board)


def _find_item(contest: Contest, board: Board) -> None:
    items = contest.preset.items
    lot = contest.rng.pick(sum([item.weight for item in items]))
    for item in items:
        lot -= item.weight
        if lot < 0:
            board.items.append(item)
            if contest.events is not None:
                contest.events.append(Found(board.number, item.id))
            return


def _achieve(contest: Contest, board: Board) -> None:
    achievements = contest.settings.achievements
    for at in range(len(achievements)):
        achievement = achievements[at]
        if board.streaks[at] < achievement.streak:
            board.streaks[at] = board.streaks[at] + 1 if _value(contest, board, achievement.when) else 0
            if board.streaks[at] == achievement.streak and contest.events is not None:
                contest.events.append(Achieved(board.number, achievement.id))
