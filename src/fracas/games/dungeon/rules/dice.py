"""The dice on the table."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.games.dungeon.tables import MOST_DICE, Settings
from fracas.kernel.errors import require
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64
from fracas.kernel.parts import Count, Shared, frozen, stateful
from fracas.kernel.rng import Rng
from fracas.kernel.state import Part

MOST_SHIFT: Final = 99
# A die whose every face crits would otherwise be rerolled for ever.
LONGEST_CRIT: Final = 20


@frozen
@final
class Die:
    """A character die: its first face, then one for each crit reroll. A reroll makes a new one."""

    def __init__(self, faces: list[int], feat_used: bool) -> None:
        self.faces = faces
        self.feat_used = feat_used


@stateful
@final
class Throw(Part):
    """`shift` is added to each face of a character die before anything else reads it.

    `extras` are the debuffs' dice, each a status's id and a face. `sure` passes a check whatever is rolled.
    """

    extras: Shared[list[tuple[str, int]]]
    shift: Annotated[i64, range(-MOST_SHIFT, MOST_SHIFT + 1)] = 0
    factor: Count = ONE
    sure: bool = False
    shifted: bool = False

    def __init__(self, settings: Settings, dice: list[Die], event: i64) -> None:
        self.settings = settings
        self.dice = dice
        self.event = event
        self.extras = []

    def last(self, die: Die) -> i64:
        face: i64 = die.faces[-1]
        return face + self.shift

    def value(self, die: Die) -> i64:
        value: i64 = 0
        for face in die.faces:
            if face + self.shift > self.settings.misses_to:
                value += face + self.shift
        return value

    def total(self) -> i64:
        total: i64 = 0
        for die in self.dice:
            total += self.value(die)
        return total

    def crits(self, die: Die) -> bool:
        return self.last(die) >= self.settings.crits_from and len(die.faces) < LONGEST_CRIT

    def passes(self) -> bool:
        for die in self.dice:
            if self.last(die) >= self.settings.passes_from:
                return True
        return self.sure

    def restored(self) -> None:
        faces, events = self.settings.character_die.faces, self.settings.event_die.faces
        require(len(self.dice) <= MOST_DICE and min(events) <= self.event <= max(events), "the dice")
        for die in self.dice:
            require(0 < len(die.faces) <= LONGEST_CRIT and set(die.faces) <= set(faces), "the dice")


def roll(faces: list[int], rng: Rng) -> int:
    return faces[rng.below(len(faces))]
