"""Which of a unit's abilities are ready. Abilities are numbered slots, and sets of them are bit masks."""

from __future__ import annotations

from typing import Annotated, Final, final

from fracas.kernel.copying import fields_of
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.parts import Count, stateful

MOST_SLOTS: Final = 60
ONCE: Final = -1

Slots = Annotated[i64, range(1 << MOST_SLOTS)]


@stateful
@final
@mypyc_attr(acyclic=True)
class Cooldowns:
    """Cooldown N means N of the owner's turns without the ability: nothing recovers in the turn of use."""

    waits: list[Count]
    used_this_turn: Slots
    spent: Slots

    def __init__(self, waits: list[Count], cooling: i64) -> None:
        self.waits = waits
        self.cooling = cooling
        self.used_this_turn = 0
        self.spent = 0

    def unready(self) -> i64:
        return self.cooling | self.used_this_turn | self.spent

    def use(self, slot: i64, cooldown: i64) -> None:
        self.used_this_turn |= 1 << slot
        if cooldown == ONCE:
            self.spent |= 1 << slot
        elif cooldown > 0:
            self.waits[slot] = cooldown
            self.cooling |= 1 << slot

    def end_turn(self, recovering: i64) -> None:
        """Takes a turn off the wait of each slot in `recovering` that wasn't just used."""
        due = self.cooling & recovering & ~self.used_this_turn
        self.used_this_turn = 0
        if due:
            self._recover(due)

    def _recover(self, due: i64) -> None:
        slot: i64 = 0
        while due:
            if due & 1:
                wait: i64 = self.waits[slot]
                self.waits[slot] = wait - 1
                if wait == 1:
                    self.cooling ^= 1 << slot
            due >>= 1
            slot += 1

    def clear(self, slots: i64) -> None:
        for slot in slots_in(slots & self.cooling):
            self.waits[slot] = 0
        self.cooling &= ~slots

    def take_back(self) -> None:
        """Undoes this turn's uses."""
        for slot in slots_in(self.used_this_turn):
            self.waits[slot] = 0
        self.cooling &= ~self.used_this_turn
        self.spent &= ~self.used_this_turn
        self.used_this_turn = 0

    def become(self, source: Cooldowns) -> None:
        if self.cooling or source.cooling:
            self.waits = source.waits.copy()
        self.cooling = source.cooling
        self.used_this_turn = source.used_this_turn
        self.spent = source.spent

    def restored(self) -> None:
        self.cooling = mask_of([slot for slot, wait in enumerate(self.waits) if wait])

    def __reduce__(self) -> tuple[object, ...]:
        return Cooldowns, (self.waits, self.cooling), fields_of(self)


def mask_of(slots: list[int]) -> i64:
    mask: i64 = 0
    for slot in slots:
        mask |= 1 << slot
    return mask


def slots_in(mask: i64) -> list[int]:
    return [slot for slot in range(int(mask).bit_length()) if mask >> slot & 1]
