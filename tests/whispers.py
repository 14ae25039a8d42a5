"""A plugin with secrets: on each turn a seat hears a whisper that no other does, and everyone some echoes."""

from dataclasses import dataclass

from fracas import Command, Event, Game, Result, State
from fracas.kernel.options import Option

LISTEN = Command("listen")


@dataclass(frozen=True)
class Whisper(Event):
    type = "whisper"
    to: int
    turn: int


@dataclass(frozen=True)
class Echo(Event):
    type = "echo"
    turn: int
    count: int


class Gallery(State):
    def __init__(self, options, turn):
        super().__init__()
        self.options, self.length = dict(options), turn
        self.result = Result.win(0) if turn == options["turns"] else None

    def waiting(self):
        return (self.length % 2,)

    def choices(self, seat):
        return [LISTEN] if seat in self.waiting() else []

    def apply(self, seat, command):
        if self.events is not None:
            self.events.append(Whisper(seat, self.length))
            self.events.extend(Echo(self.length, count) for count in range(self.options["echoes"]))
        self.length += 1
        self.result = Result.win(0) if self.length == self.options["turns"] else None

    def reveal(self, event, seat):
        return None if isinstance(event, Whisper) and event.to != seat else event

    def view(self, seat):
        return {"turn": self.length}

    def save(self):
        return self.length

    def redraw(self, seat, rng):
        pass


class Whispers(Game):
    name = "whispers"
    options = (
        Option("turns", "number", "How long it lasts.", default=20),
        Option("echoes", "number", "How many each turn has.", default=1),
    )

    def prepare(self, pack, options):
        return lambda seed: Gallery(options, 0)

    def restore(self, pack, options, data):
        return Gallery(options, data)
