"""A unit's HP and statuses in a save, and the checks that any game makes when it restores one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from fracas.combat.cooldowns import Cooldowns, mask_of, slots_in
from fracas.combat.status import Held, Status
from fracas.combat.unit import Unit
from fracas.kernel.errors import BadFile, unknown
from fracas.kernel.fixed import LIMIT
from fracas.kernel.result import Result

T = TypeVar("T")


@dataclass(frozen=True)
class SavedStatus:
    status: str
    stacks: int


@dataclass(frozen=True)
class Vitals:
    """HP and stacks count ten-thousandths."""

    hp: int
    max_hp: int
    statuses: list[SavedStatus]


@dataclass(frozen=True)
class Condition(Vitals):
    """`used` and `spent` list slots of `waits`."""

    waits: list[int]
    used: list[int]
    spent: list[int]


def vitals_of(unit: Unit) -> Vitals:
    return Vitals(unit.hp, unit.max_hp, [SavedStatus(held.status.id, held.stacks) for held in unit.held])


def restore_vitals(unit: Unit, saved: Vitals, statuses: Mapping[str, Status]) -> None:
    require(0 <= saved.hp <= saved.max_hp <= LIMIT and saved.max_hp > 0, f"the HP of unit {unit.number}")
    require(all(0 < held.stacks <= LIMIT for held in saved.statuses), f"the statuses of unit {unit.number}")
    unit.hp, unit.max_hp, unit.alive = saved.hp, saved.max_hp, saved.hp > 0
    unit.held = [Held(saved_row(statuses, "status", held.status), held.stacks) for held in saved.statuses]
    unit.index_statuses()


def condition_of(unit: Unit, cooldowns: Cooldowns) -> Condition:
    statuses = vitals_of(unit).statuses
    used, spent = slots_in(cooldowns.used_this_turn), slots_in(cooldowns.spent)
    return Condition(unit.hp, unit.max_hp, statuses, cooldowns.waits.copy(), used, spent)


def restore_condition(
    unit: Unit, cooldowns: Cooldowns, saved: Condition, statuses: Mapping[str, Status]
) -> None:
    restore_vitals(unit, saved, statuses)
    slots = range(len(cooldowns.waits))
    require(
        len(saved.waits) == len(slots)
        and all(0 <= wait <= LIMIT for wait in saved.waits)
        and all(slot in slots for slot in (*saved.used, *saved.spent)),
        f"the cooldowns of unit {unit.number}",
    )
    cooldowns.waits = list(saved.waits)
    cooldowns.cooling = mask_of([slot for slot in slots if saved.waits[slot]])
    cooldowns.used_this_turn = mask_of(saved.used)
    cooldowns.spent = mask_of(saved.spent)


def numbers_of(holder: object, names: Sequence[str]) -> dict[str, int]:
    """Some of an object's whole-number fields, by name."""
    return {name: getattr(holder, name) for name in names}


def restore_numbers(holder: object, names: Sequence[str], saved: Mapping[str, int], what: str) -> None:
    require(set(saved) == set(names) and all(abs(each) <= LIMIT for each in saved.values()), what)
    for name in names:
        setattr(holder, name, saved[name])


def saved_result(ranks: list[int]) -> Result:
    require(ranks in ([0, 0], [0, 1], [1, 0]), "the result")
    return Result(tuple(ranks))


def saved_row(rows: Mapping[str, T], noun: str, row_id: str) -> T:
    if row_id not in rows:
        raise BadFile(unknown(noun, row_id, rows))
    return rows[row_id]


def require(holds: bool, what: str) -> None:
    if not holds:
        raise impossible(what)


def impossible(what: str) -> BadFile:
    return BadFile(f"{what} can't be right")
