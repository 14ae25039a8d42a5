"""Boards set up by hand."""

import fracas
from fracas import Command
from fracas.games.blocks.rules.well import Piece

KINDS = "IOTSZJL"


class Table:
    """A match whose seat 0 is played, unless another is named."""

    def __init__(self, preset="classic", players=2, seed=1, pack=None):
        self.match = fracas.start("blocks", seed, pack, {"preset": preset, "players": players})
        self.contest = self.match.state.contest
        self.boards = self.contest.boards
        self.events = []

    def send(self, *commands, seat=0):
        for command in commands:
            verb, *args = command.split()
            self.events += self.match.send(seat, Command(verb, *(int(a) if a.isdigit() else a for a in args)))
        return self

    def wait(self, ticks):
        for _ in range(ticks):
            self.events += self.match.advance()
        return self

    def stack(self, *rows, seat=0):
        """Replaces a stack with rows written from the top."""
        stack = self.boards[seat].stack
        stack.remove(list(range(len(stack.rows))))
        for row in rows:
            stack.add(0, row)
        return self

    def piece(self, letter, x=None, y=None, turn=0, seat=0):
        piece = self.boards[seat].piece = Piece(self.contest.settings.shapes[KINDS.index(letter)])
        if x is not None:
            piece.x, piece.y, piece.turn = x, y, turn
            piece.lowest = piece.bottom()
        return piece

    def clear(self, lines, seat=0):
        """Drops an upright I beside that many rows, on an otherwise empty board."""
        self.stack(*[".aaaaaaaaa"] * lines, seat=seat).piece("I", -2, 10, turn=1, seat=seat)
        self.events = []
        return self.send("drop", seat=seat).last("clear")

    def reach(self, level=0, combo=1, seat=0):
        """Sets things so that the next clear is made at this level and combo."""
        board = self.boards[seat]
        board.lines, board.combo, board.combo_until = 4 * level, combo - 1, board.tick
        return self

    def all(self, kind):
        return [event for event in self.events if event.type == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    def view(self, seat=0):
        return self.match.view()["boards"][seat]

    def garbage(self, seat):
        return sum("#" in row for row in self.view(seat)["rows"])

    def queued(self, seat):
        return sum(each["rows"] for each in self.view(seat)["incoming"])

    def cells(self, seat=0):
        piece = self.boards[seat].piece
        return {(piece.x + x, piece.y + y) for x, y in piece.shape.poses[piece.turn].cells}
