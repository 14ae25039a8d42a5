"""No rule code knows a row's id, and no rule reads a theme."""

import re
from functools import cache

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.lab.batch import plan, record
from fracas.packs.loader import restore_pack

PACK = fracas.load_pack("dungeon")
TABLES = (
    *("floors", "events", "outcomes", "offers", "wares", "enemies", "characters", "skills", "consumables"),
    *("statuses", "passives", "dice", "levels", "settings", "backdrops", "themes"),
)
REFERENCES = {
    *("id", "boss", "backdrop", "floors", "enemies", "offers", "wares", "event", "consumable", "passives"),
    *("bag", "combat_skill", "explore_skill", "passives", "picks", "die", "character_die", "event_die"),
    *("tags", "blocks"),
}
CELLS = {"effect", "cost", "surrender", "spoils", "modifiers", "triggers"}
TAGS = {tag for row in PACK.tables["statuses"] for tag in row["tags"]}
IN_CELLS = {*TAGS, *PACK.rows("statuses"), *PACK.rows("consumables")}
# Numbered backwards, so that the ids also sort differently.
NEW_IDS = {
    old: f"x{999 - at}" for at, old in enumerate(sorted(TAGS.union(*(PACK.rows(table) for table in TABLES))))
}


def renamed(column, value):
    if column in REFERENCES and isinstance(value, list):
        return [NEW_IDS[old] for old in value]
    if column in REFERENCES and isinstance(value, str):
        return NEW_IDS[value]
    if column in CELLS and value:
        # `stunned` is also a stat, which is a modifier's first argument.
        return re.sub(
            r"(?<!add\()\b\w+", lambda word: NEW_IDS[word[0]] if word[0] in IN_CELLS else word[0], value
        )
    return value


@cache
def renamed_pack():
    data = PACK.to_json()
    tables = data["tables"]
    for table in TABLES:
        tables[table] = [
            {column: renamed(column, value) for column, value in row.items()} for row in tables[table]
        ]
    return restore_pack(data | {"tables": tables | {"text": [], "art": []}})


@cache
def themes_swapped():
    data = PACK.to_json()
    tables = data["tables"]
    return restore_pack(data | {"tables": tables | {"themes": tables["themes"][::-1]}})


def numbers(value):
    """An event without its ids."""
    if isinstance(value, dict):
        return {key: item if key == "type" else numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [numbers(item) for item in value]
    return "id" if isinstance(value, str) else value


def events(pack, character, bot, seed):
    return [plain(step.events) for step in record(plan(pack, {"character": character}, [bot], 1, seed)).steps]


@pytest.mark.parametrize("bot", ["random", "smart"])
@pytest.mark.parametrize(("seed", "character"), list(enumerate(PACK.rows("characters"))))
def test_renaming_every_id_changes_no_result(seed, character, bot):
    other = renamed_pack()
    assert not any(set(other.rows(table)) & set(PACK.rows(table)) for table in TABLES)
    assert numbers(events(other, NEW_IDS[character], bot, seed)) == numbers(
        events(PACK, character, bot, seed)
    )


def test_a_seed_plays_the_same_with_the_other_theme_as_the_default():
    character = PACK.tables["characters"][0]["id"]
    assert events(themes_swapped(), character, "smart", 7) == events(PACK, character, "smart", 7)
