"""Brings older packs and saved runs of Dungeon up to date."""

from fracas.combat.migrating import unit_from_version_1
from fracas.combat.rulebook import Rulebook
from fracas.games.dungeon.rules.lineup import Lineup
from fracas.games.dungeon.tables import Card
from fracas.kernel.records import Json
from fracas.kernel.schema import Former

FORMER = {
    "enemies": Former(columns={"abilities": "passives"}),
    "text": Former(spellings=(("id", r"\bphrase\.gain$", "phrase.give.self"),)),
}

_TOTALS = ("kills", "bosses", "rooms", "xp_gained", "currency_gained", "best_hit")


def from_version_1(old: Json, lineup: Lineup, book: Rulebook) -> Json:
    """Version 1 left out the boss and the enemy, which follow from the place."""
    floor, area, foe, throw = lineup.settings.floors[old["floor"]], old["area"], old["foe"], old["throw"]
    boss = floor.boss.id if old["area_number"] == floor.areas - 1 else None
    if foe is not None:
        enemy = book.get(Card, [*area["events"], boss][area["at"]]).enemies[foe["phase"]]
        foe = unit_from_version_1(foe, enemy=enemy.id, floor=old["floor"])
    run = old | dict(zip(_TOTALS, old["totals"], strict=True)) | {"rng": old["dice"], "foe": foe}
    run["hero"] = unit_from_version_1(old["hero"], character=lineup.character.id)
    run["area"] = area | {"cards": area["events"], "boss": boss}
    run["throw"] = throw and throw | {"extras": [[each["status"], each["face"]] for each in throw["extras"]]}
    return {"run": run, "result": None, "length": run["rooms"]}
