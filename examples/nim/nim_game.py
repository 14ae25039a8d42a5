"""A whole Fracas game: two players take stones from a heap, and whoever takes the last one wins.

A die decides how many may be taken each turn.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fracas import BadOption, Command, Event, Game, IllegalCommand, Result, State
from fracas.kernel.options import Option, Options
from fracas.kernel.pack import Pack
from fracas.kernel.rng import Rng, restore_rng, stream


@dataclass(frozen=True)
class Took(Event):
    type = "took"
    seat: int
    stones: int
    left: int


class Heap(State):
    def __init__(self, stones: int, most: int, turns: int, rng: Rng) -> None:
        super().__init__()
        self.stones = stones
        self.most = most
        self.length = turns
        self.rng = rng
        if stones == 0:
            self.result = Result.win((turns - 1) % 2)

    def waiting(self) -> tuple[int, ...]:
        return (self.length % 2,)

    def choices(self, seat: int) -> list[Command]:
        most = min(self.most, self.stones) if seat in self.waiting() else 0
        return [Command("take", stones) for stones in range(1, most + 1)]

    def apply(self, seat: int, command: Command) -> None:
        if command not in self.choices(seat):
            raise IllegalCommand(f"on your turn, take 1 to {min(self.most, self.stones)} stones")
        self.stones -= command.index
        self.length += 1
        self.most = 2 + self.rng.below(3)
        if self.events is not None:
            self.events.append(Took(seat, command.index, self.stones))
        if self.stones == 0:
            self.result = Result.win(seat)

    def view(self, seat: int | None) -> object:
        return {"stones": self.stones, "most": self.most}

    def save(self) -> object:
        return {"stones": self.stones, "most": self.most, "turns": self.length, "rng": self.rng.save()}

    def redraw(self, seat: int, rng: Rng) -> None:
        self.rng = rng


class Nim(Game):
    name = "nim"
    options = (Option("stones", "number", "The size of the heap.", default=15),)

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        if options["stones"] < 1:
            raise BadOption("option stones: the heap needs a stone")
        return lambda seed: Heap(options["stones"], 3, 0, stream(seed, "die"))

    def restore(self, pack: Pack, options: Options, data: Any) -> State:
        return Heap(data["stones"], data["most"], data["turns"], restore_rng(data["rng"]))


class Pebbles(Nim):
    """The same game with a screen of its own, where `Nim` gets the plain one."""

    name = "pebbles"
    screen = Path(__file__).with_name("nim_screen.js")
