"""Brings older packs and saved matches of Ships up to date."""

from fracas.combat.migrating import mask_from_version_1, unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.ships.options import SIDES
from fracas.games.ships.rules.lineup import Lineup
from fracas.kernel.records import Json
from fracas.kernel.schema import Former

FORMER = {
    "skills": Former("abilities", columns={"aftermath": "after"}),
    "ships": Former(columns={"abilities": "skills"}),
    "text": Former(
        spellings=(("id", r"^abilities\.", "skills."), ("id", r"^ability\.aftermath$", "skill.after"))
    ),
}


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    battle = {"rng": old["rng"], "round": old["round"]}
    for side, name in enumerate(SIDES):
        battle[name] = [
            unit_from_version_1(
                ship,
                number=side * len(old["first"]) + at,
                side=side,
                position=at,
                disabled=mask_from_version_1(ship["disabled"]),
            )
            for at, ship in enumerate(old[name])
        ]
    length = old["round"] if old["ranks"] or old["shops"] else old["round"] - 1
    return old | {"battle": battle, "result": old["ranks"], "length": length}
