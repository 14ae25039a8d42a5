"""A real-time plugin: the clock runs until someone has rung twice."""

from dataclasses import dataclass
from pathlib import Path

from fracas import Command, Event, Game, Result, State
from fracas.kernel.command import WAIT

RING = Command("ring")


@dataclass(frozen=True)
class Rang(Event):
    type = "rang"
    rings: int


class Tower(State):
    def __init__(self, ticks, rings):
        super().__init__((0,))
        self.length, self.rings = ticks, rings
        self.result = Result.win(0) if rings == 2 else None

    def side_count(self):
        return 2

    def waiting(self):
        return ()

    def choices(self, seat):
        return [WAIT, RING]

    def apply(self, seat, command):
        if command == RING:
            self.rings += 1
            self.result = Result.win(0) if self.rings == 2 else None
            if self.events is not None:
                self.events.append(Rang(self.rings))

    def tick(self):
        self.length += 1

    def view(self, seat):
        return {"ticks": self.length}

    def save(self):
        return [self.length, self.rings]

    def redraw(self, seat, rng):
        pass


class Bells(Game):
    name = "bells"
    tick_rate = 20

    def prepare(self, pack, options):
        return lambda seed: Tower(0, 0)

    def restore(self, pack, options, data):
        return Tower(*data)


class Belfry(Bells):
    """The test serves this one's screen."""

    name = "belfry"
    screen = Path("belfry.js")
