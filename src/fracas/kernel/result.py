"""How a match ended."""

from dataclasses import dataclass
from functools import cached_property

from fracas.kernel.records import Json


@dataclass(frozen=True)
class Result:
    """A rank for each side, 0 being best. Sides may share a rank."""

    ranks: tuple[int, ...]

    @cached_property
    def winner(self) -> int | None:
        """The side that is first on its own, or None for a draw."""
        return self.ranks.index(0) if self.ranks.count(0) == 1 else None

    def value(self, side: int) -> float:
        """From -1 to 1: the share of the other sides that it beat, less the share that beat it."""
        own = self.ranks[side]
        return sum((rank > own) - (rank < own) for rank in self.ranks) / max(len(self.ranks) - 1, 1)

    def to_json(self) -> Json:
        return {"ranks": list(self.ranks), "winner": self.winner}

    @staticmethod
    def win(side: int, sides: int = 2) -> "Result":
        return Result(tuple(0 if other == side else 1 for other in range(sides)))

    @staticmethod
    def draw(sides: int = 2) -> "Result":
        return Result((0,) * sides)
