"""The limits that stop a pack from looping for ever. Whenever one cuts a result short, it is reported."""

from __future__ import annotations

from typing import Final

from fracas.combat.events import Cause, Halted, Limit
from fracas.kernel.copying import reduced
from fracas.kernel.event import Event
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Unsaved, stateful_base
from fracas.kernel.state import Part

# The loop turns and triggers that one action may take.
FUEL: Final = 20_000
# An action's last steps are watched, to find the rows that keep it going.
LAST_STEPS: Final = 100
# What must be finished before its caller can go on, such as a `before` hook, nests this deep.
MOST_DEPTH: Final = 6
# The units and rows that one number or query may look at, with all that it asks in turn.
MOST_LOOKS: Final = 100_000
MOST_SEARCH_DEPTH: Final = 10

_NO_HALTS: Final[tuple[Halted, ...]] = ()


@stateful_base
@mypyc_attr(allow_interpreted_subclasses=True)
class Budget(Part):
    """`halts` has each different cut so far, even if no events are built. `untold` are in no event yet."""

    untold: Unsaved[tuple[Halted, ...]]

    def __init__(self) -> None:
        self.events: list[Event] | None = None
        self.fuel: i64 = FUEL
        self.depth: i64 = 0
        self.searches: i64 = 0
        self.looks: i64 = 0
        self.halts = _NO_HALTS
        self.untold = _NO_HALTS
        self._suspects: list[Cause] | None = None
        self._watching = False
        self._stopped = False

    def refuel(self) -> None:
        self.fuel = FUEL
        self._watching = False

    def burn_fuel(self, cause: Cause) -> bool:
        """Pays for one loop turn or trigger of a row. False if the action has run out."""
        self.fuel -= 1
        return self.fuel >= LAST_STEPS or self._burn_last_fuel(cause)

    def _burn_last_fuel(self, cause: Cause) -> bool:
        suspects = self._suspects
        if suspects is None or not self._watching:
            suspects = self._suspects = []
            self._watching, self._stopped = True, False
        if self._stopped:
            return False
        if cause not in suspects:
            suspects.append(cause)
        if self.fuel < 0:
            self._stopped = True
            self.halt("steps", FUEL, sorted(suspects, key=str))
        return not self._stopped

    def descend(self, cause: Cause) -> bool:
        """False if this is too deep to go into. Otherwise `depth` is to be counted down afterwards."""
        if self.depth >= MOST_DEPTH:
            self.halt("depth", MOST_DEPTH, [cause])
            return False
        self.depth += 1
        return True

    def begin_search(self) -> None:
        """Views search too, and never refuel, so a search has an allowance of its own."""
        if self.searches == 0:
            self.looks = 0
        self.searches += 1

    def look(self, cause: Cause) -> bool:
        """False once the search has gone too far. Formulas that ask each other in a circle soon go
        too deep.
        """
        self.looks += 1
        if self.searches > MOST_SEARCH_DEPTH and self.looks < MOST_LOOKS:
            self.looks = MOST_LOOKS
            self.halt("depth", MOST_SEARCH_DEPTH, [cause])
        elif self.looks == MOST_LOOKS:
            self.halt("looks", MOST_LOOKS, [cause])
        return self.looks < MOST_LOOKS

    def end_search(self) -> None:
        self.searches -= 1
        if self.searches == 0:
            self.fuel -= self.looks >> 8

    def capped(self, amount: i64, most: i64, cause: Cause) -> i64:
        """An amount, held to the most that the game can deal with."""
        if amount > most:
            self.halt("amount", most, [cause])
        return min(amount, most)

    def halt(self, limit: Limit, most: i64, rows: list[Cause]) -> None:
        """Reports a cut. One that is met again and again in the same step is reported once."""
        halted = Halted(limit, most, [Cause(row.table, row.id) for row in rows])
        if halted not in self.halts:
            self.halts = (*self.halts, halted)
            if self.events is None:
                self.untold = (*self.untold, halted)
        if self.events is not None and halted not in self.events[-LAST_STEPS:]:
            self.events.append(halted)

    def report_to(self, events: list[Event] | None) -> None:
        """Sets `events`. They begin with any cut that was made while the match was being set up."""
        self.events = events
        if events is not None and self.untold:
            events.extend(self.untold)
            self.untold = _NO_HALTS

    def __reduce__(self) -> tuple[object, ...]:
        return reduced(self)
