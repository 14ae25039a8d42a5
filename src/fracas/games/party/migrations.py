"""Brings older packs and saved matches of Party up to date."""

from fracas.combat.battle.rules.lineup import FIELD
from fracas.combat.battle.tables import Turns
from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.party.lineup import PartyLineup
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


def from_version_1(old: Json, lineup: PartyLineup, book: Rulebook) -> Json:
    fighters = [
        unit_from_version_1(each, number=at, origin=at, zone=FIELD, slot=lineup.sheets[at].slot)
        for at, each in enumerate(old["fighters"])
    ]
    due = [number for number in old["order"] if fighters[number]["due"] and fighters[number]["hp"] > 0]
    asked = due[:1] if old["ranks"] is None else []
    turn = {
        "phase": next(each.index for each in lineup.phases if each.turns is Turns.SPEED),
        "asking": "turn" if asked else "nothing",
        "asked": asked,
        "owing": sum(1 << lineup.sheets[number].side for number in asked),
    }
    rest = {"fighters": fighters, "extra": [], "turns": 0, "has_acted": True, "piles": []}
    return {"battle": old | turn | rest, "result": old["ranks"], "length": old["round"]}
