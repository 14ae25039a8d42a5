"""Brings saved Arena matches up to date."""

from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.arena.rules.field import Phase
from fracas.games.arena.rules.lineup import Lineup
from fracas.kernel.records import Json


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    """Version 1 left out each unit's side and hero, and numbered the phases."""
    tallies = [tally | tally["numbers"] for tally in old["tallies"]]
    heroes = [*(tally["hero"] for tally in tallies), *(dummy.hero.id for dummy in lineup.dummies)]
    sides = [*lineup.sides, *[1] * len(lineup.dummies)]
    field = old["numbers"] | {"rng": old["luck"], "rounds": old["rounds"], "tallies": tallies}
    field["phase"] = list(Phase)[field["phase"]].value
    field["fighters"] = [
        unit_from_version_1(each, number=at, side=sides[at], hero=heroes[at])
        for at, each in enumerate(old["fighters"])
    ]
    field["shots"] = [
        shot | shot["numbers"] | {"pattern": shot["effect"], "side": sides[shot["numbers"]["owner"]]}
        for shot in old["shots"]
    ]
    return {"field": field, "result": None, "length": old["length"]}
