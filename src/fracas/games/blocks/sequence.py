"""The order of pieces, which is the same for every player."""

from __future__ import annotations

from typing import final

from fracas.games.blocks.rows import Shape
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng


@final
class Sequence:
    """A piece is drawn from the bag only when someone previews it, so the state holds no hidden ones.

    `drawn` begins with piece number `first`.
    """

    def __init__(self, shapes: list[Shape], rng: Rng) -> None:
        self.shapes = shapes
        self.rng = rng
        self.bag: list[Shape] = []
        self.drawn: list[Shape] = []
        self.first: i64 = 0

    def draw_to(self, count: i64) -> None:
        while self.first + len(self.drawn) < count:
            if not self.bag:
                self.bag = self.shapes.copy()
            self.drawn.append(self.bag.pop(self.rng.pick(len(self.bag))))

    def at(self, number: i64) -> Shape:
        return self.drawn[number - self.first]

    def forget_before(self, number: i64) -> None:
        while self.first < number:
            self.drawn.pop(0)
            self.first += 1

    def clone(self) -> Sequence:
        copy = Sequence(self.shapes, self.rng.clone())
        copy.bag, copy.drawn, copy.first = self.bag.copy(), self.drawn.copy(), self.first
        return copy
