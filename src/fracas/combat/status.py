"""Statuses and passives: tags, stat modifiers and triggers that a unit carries."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Cause
from fracas.combat.nodes import Effect, Number
from fracas.kernel.native import i64

# A stat is its base plus every `add`, times every `scale`, then held within `at_least` and `at_most`.
ADD: Final = 0
SCALE: Final = 1
AT_LEAST: Final = 2
AT_MOST: Final = 3

# Every game has these triggers. Its own are numbered from FIRST_GAME_TRIGGER.
GAIN: Final = 0
HURT: Final = 1
HEALED: Final = 2
DEATH: Final = 3
FIRST_GAME_TRIGGER: Final = 4


@final
class Modifier:
    def __init__(self, stat: i64, operation: i64, amount: Number, condition: Number | None = None) -> None:
        self.stat = stat
        self.operation = operation
        self.amount = amount
        self.condition = condition


@final
class Reaction:
    def __init__(self, trigger: i64, effect: Effect) -> None:
        self.trigger = trigger
        self.effect = effect


@final
class Status:
    """A compiled row. Tags, stats and triggers are bit masks, so most checks on a unit are one `&`."""

    def __init__(self, table: str, row_id: str, index: i64) -> None:
        self.id = row_id
        self.index = index
        self.cause = Cause(table, row_id)
        self.tags: i64 = 0
        self.blocks: i64 = 0
        self.most: i64 = 0
        self.separate = False
        self.absorbs = False
        self.harmful = False
        # Which of the game's moments takes a stack off; 0 for none.
        self.fades: i64 = 0
        self.modifiers: list[Modifier] = []
        self.reactions: list[Reaction] = []
        self.modifies: i64 = 0
        self.listens: i64 = 0

    def behave(self, modifiers: list[Modifier], reactions: list[Reaction]) -> None:
        """Set after every status exists, because cells name each other's rows."""
        self.modifiers = modifiers
        self.reactions = reactions
        for modifier in modifiers:
            self.modifies |= 1 << modifier.stat
        for reaction in reactions:
            self.listens |= 1 << reaction.trigger

    def __deepcopy__(self, memo: object) -> Status:
        """A row is known by its identity, and never changes, so every copy of a match shares it."""
        return self


@final
class Held:
    """A status on a unit. `stacks` is whatever the row counts: turns, charges or shield points."""

    def __init__(self, status: Status, stacks: i64) -> None:
        self.status = status
        self.stacks = stacks

    def __reduce__(self) -> tuple[object, ...]:
        return Held, (self.status, self.stacks)
