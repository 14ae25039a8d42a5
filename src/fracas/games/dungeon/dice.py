"""The dice on the table."""

from __future__ import annotations

from typing import Final, final

from fracas.games.dungeon.rows import Rulebook
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.rng import Rng

MOST_DICE: Final = 12
MOST_SHIFT: Final = 99
# A die whose every face crits would otherwise be rerolled for ever.
LONGEST_CRIT: Final = 20


@final
class Die:
    """A character die: its first face, then one for each crit reroll. A reroll makes a new one."""

    def __init__(self, faces: list[int], feat_used: bool) -> None:
        self.faces = faces
        self.feat_used = feat_used


@final
class Throw:
    """`shift` is added to each face of a character die before anything else reads it.

    `extras` are the debuffs' dice, each a status's id and a face. `sure` passes a check whatever is rolled.
    """

    def __init__(self, rulebook: Rulebook, dice: list[Die], event: i64) -> None:
        self.rulebook = rulebook
        self.dice = dice
        self.event = event
        self.extras: list[tuple[str, int]] = []
        self.shift: i64 = 0
        self.factor: i64 = ONE
        self.sure = False
        self.shifted = False

    def last(self, die: Die) -> i64:
        face: i64 = die.faces[-1]
        return face + self.shift

    def value(self, die: Die) -> i64:
        value: i64 = 0
        for face in die.faces:
            if face + self.shift > self.rulebook.misses_to:
                value += face + self.shift
        return value

    def total(self) -> i64:
        total: i64 = 0
        for die in self.dice:
            total += self.value(die)
        return total

    def crits(self, die: Die) -> bool:
        return self.last(die) >= self.rulebook.crits_from and len(die.faces) < LONGEST_CRIT

    def passes(self) -> bool:
        for die in self.dice:
            if self.last(die) >= self.rulebook.passes_from:
                return True
        return self.sure

    def clone(self) -> Throw:
        copy = Throw(self.rulebook, self.dice.copy(), self.event)
        copy.extras = self.extras
        copy.shift = self.shift
        copy.factor = self.factor
        copy.sure = self.sure
        copy.shifted = self.shifted
        return copy


def roll(faces: list[int], rng: Rng) -> int:
    return faces[rng.below(len(faces))]
