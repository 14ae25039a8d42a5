"""Brings saved Party matches up to date."""

from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.party.rules.lineup import Lineup
from fracas.kernel.records import Json


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    fighters = [unit_from_version_1(each, number=at) for at, each in enumerate(old["fighters"])]
    sides = {"first": fighters[: lineup.first_count], "second": fighters[lineup.first_count :]}
    return {"battle": old | sides, "result": old["ranks"], "length": old["round"]}
