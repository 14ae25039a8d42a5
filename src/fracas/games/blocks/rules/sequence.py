"""The order of pieces, which is the same for every player."""

from __future__ import annotations

from typing import final

from fracas.games.blocks.tables import Settings, Shape
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, stateful
from fracas.kernel.rng import Rng
from fracas.kernel.state import Part


@stateful
@final
class Sequence(Part):
    """A piece is drawn from the bag only when someone previews it, so the state holds no hidden ones.

    `drawn` begins with piece number `first`.
    """

    bag: list[Shape]
    drawn: list[Shape]
    first: Count = 0

    def __init__(self, settings: Settings, rng: Rng) -> None:
        self.settings = settings
        self.rng = rng
        self.bag = []
        self.drawn = []

    def draw_to(self, count: i64) -> None:
        while self.first + len(self.drawn) < count:
            if not self.bag:
                self.bag = self.settings.shapes.copy()
            self.drawn.append(self.bag.pop(self.rng.pick(len(self.bag))))

    def at(self, number: i64) -> Shape:
        return self.drawn[number - self.first]

    def forget_before(self, number: i64) -> None:
        while self.first < number:
            self.drawn.pop(0)
            self.first += 1
