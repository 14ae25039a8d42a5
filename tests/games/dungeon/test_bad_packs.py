"""A pack that can't be played is refused, naming the cell."""

import re

import pytest

import fracas
from fracas.kernel.errors import PackError
from tests.games.dungeon.scenes import BOMB, FLOORS, POTION, STUN, dungeon
from tests.games.mods import mod

TOP, SECOND = FLOORS[:2]

# The table, the row's changed cells, the column that is blamed, and words of the message.
FAULTS = [
    ("floors", {"id": TOP, "boss": "-"}, "boss", ""),
    ("floors", {"id": TOP, "boss": "liar"}, "boss", 'did you mean "lair"'),
    ("floors", {"id": TOP, "boss": "brawl"}, "boss", "not a boss"),
    ("floors", {"id": TOP, "areas": 0}, "areas", "1"),
    ("enemies", {"id": "chief", "hp": "5 5 5"}, "hp", "no value for floor 4"),
    ("enemies", {"id": "chief", "damage": "4 _ 4 4"}, "damage", "no value for floor 2"),
    ("enemies", {"id": "chief", "xp": "_ 1 1 1"}, "xp", "no value for floor 1"),
    ("enemies", {"id": "chief", "hp": "5 5 5 5 5"}, "hp", "more values"),
    ("enemies", {"id": "chief", "hp": "5 0 5 5"}, "hp", "1"),
    ("enemies", {"id": "chief", "passives": "ability_weeken"}, "passives", "ability_weaken"),
    ("events", {"id": "lair", "enemies": ""}, "enemies", "needs enemies"),
    ("events", {"id": "brawl", "enemies": "dummy chief"}, "enemies", "only a boss"),
    ("events", {"id": "camp", "offers": ""}, "offers", "needs offers"),
    ("events", {"id": "camp", "wares": "salve"}, "wares", "has no wares"),
    ("events", {"id": "snare", "price": 1}, "price", "event_random"),
    ("events", {"id": "cache", "type": "event_check_risk"}, "type", "no outcome for 1, 2, 3, 4, 5, 6"),
    ("outcomes", {"id": "fate", "faces": "1 2 3 4 5 6 7"}, "faces", "never shows 7"),
    ("outcomes", {"id": "twin", "event": "omen", "faces": "3"}, "faces", "already"),
    ("outcomes", {"id": "stray", "event": "camp", "faces": "3"}, "event", "no outcomes"),
    ("outcomes", {"id": "fate", "effect": "gain(suply, 1)"}, "effect", 'did you mean "supply"'),
    ("outcomes", {"id": "fate", "effect": "attack(2)"}, "effect", "attack"),
    ("wares", {"id": "mail", "resale": 4}, "resale", "less than 4"),
    ("wares", {"id": "mail", "surrender": ""}, "surrender", "selling"),
    ("characters", {"id": "hero", "hp": 31}, "hp", "at most 30"),
    ("characters", {"id": "hero", "bag": f"{BOMB} {BOMB}"}, "bag", "different"),
    ("characters", {"id": "hero", "bag": f"{BOMB} {STUN} {POTION}"}, "bag", "holds 2"),
    ("characters", {"id": "hero", "combat_skill": "evade"}, "combat_skill", "combat"),
    ("characters", {"id": "hero", "unlock": "wins", "unlock_at": ""}, "unlock_at", "both"),
    ("levels", {"id": "3", "xp": 6}, "xp", "over 6"),
    ("dice", {"id": "event", "faces": "-"}, "faces", ""),
    ("text", {"id": "screen.menu.newGam", "en": "Go"}, "id", 'did you mean "screen.menu.newGame"'),
    ("text", {"id": "station.screen.menu.newGam", "en": "Go"}, "id", 'did you mean "screen.menu.newGame"'),
    ("art", {"id": "staton.enemies.chief", "icon": "rat"}, "id", 'did you mean "station"'),
]


def faults(**tables):
    with pytest.raises(PackError) as refusal:
        dungeon(**tables)
    return [fault for fault in refusal.value.faults if not fault.warning]


def names_the_cell(fault, table, row, column):
    return re.search(rf"{table}\.csv, [A-Z]+\d+ \({re.escape(row)}, {column}\)", fault.place)


@pytest.mark.parametrize(("table", "row", "column", "words"), FAULTS, ids=[str(each[1]) for each in FAULTS])
def test_a_bad_cell_is_named(table, row, column, words):
    [fault] = faults(**{table: [row]})
    assert names_the_cell(fault, table, row["id"], column), fault
    assert words in fault.message


def test_a_floor_with_no_events_is_named():
    [fault] = faults(events=[{"id": "nook", "floors": " ".join(FLOORS[1:])}])
    assert names_the_cell(fault, "floors", TOP, "id"), fault
    assert "no events" in fault.message


def test_an_enemy_needs_values_only_where_it_is_met():
    enemies = [{"id": "dummy", "hp": "_ 5", "damage": "_ 1"}]
    dungeon(enemies=enemies, events=[{"id": "brawl", "weight": 1, "floors": SECOND}])
    found = faults(enemies=enemies, events=[{"id": "brawl", "weight": 1, "floors": f"{TOP} {SECOND}"}])
    assert names_the_cell(found[0], "enemies", "dummy", "hp"), found


def test_a_new_floor_blames_the_inherited_enemies_that_have_no_value_for_it():
    last = fracas.load_pack("dungeon").tables["floors"][-1]
    with pytest.raises(PackError, match=r"pack dungeon, enemies\.csv.* no value for floor 5"):
        mod(
            "dungeon",
            floors=[{"id": "abyss", "areas": 1, "boss": last["boss"], "backdrop": last["backdrop"]}],
        )
