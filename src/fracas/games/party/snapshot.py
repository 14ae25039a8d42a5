"""A Party match as it is saved. Who stands where follows from the options, so it is not repeated here."""

from dataclasses import dataclass

from fracas.combat.saving import Condition, condition_of
from fracas.games.party.battle import Battle
from fracas.kernel.result import Result


@dataclass(frozen=True)
class SavedFighter:
    character: str
    condition: Condition
    mp: int
    max_mp: int
    due: bool


@dataclass(frozen=True)
class Snapshot:
    round: int
    ranks: list[int] | None
    rng: list[int]
    order: list[int]
    fighters: list[SavedFighter]


def snapshot(battle: Battle, result: Result | None) -> Snapshot:
    fighters = [
        SavedFighter(
            each.sheet.character.id, condition_of(each, each.cooldowns), each.mp, each.max_mp, each.due
        )
        for each in battle.fighters
    ]
    ranks = None if result is None else list(result.ranks)
    return Snapshot(battle.round, ranks, battle.rng.save(), battle.order.copy(), fighters)
