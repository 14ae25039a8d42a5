"""Brings older packs and saved matches of Party up to date."""

from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.party.rules.lineup import Lineup
from fracas.kernel.records import Json
from fracas.kernel.schema import Former

# Only a stat stands first in a modifier's brackets, so a status of the same name is left alone.
_MODIFIERS = Former(
    spellings=(("modifiers", r"\b((?:add|scale|at_least|at_most)\s*[(（]\s*)helpless\b", r"\1stunned"),)
)
FORMER = {
    "statuses": _MODIFIERS,
    "passives": _MODIFIERS,
    "text": Former(spellings=(("id", r"^(stats|phrase\.\w+)\.helpless\b", r"\1.stunned"),)),
}


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    fighters = [unit_from_version_1(each, number=at) for at, each in enumerate(old["fighters"])]
    sides = {"first": fighters[: lineup.first_count], "second": fighters[lineup.first_count :]}
    return {"battle": old | sides, "result": old["ranks"], "length": old["round"]}
