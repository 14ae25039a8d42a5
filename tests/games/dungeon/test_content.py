"""The built-in pack is as large and as translated as it should be, and its themes share only the rules."""

import re
from dataclasses import fields

import pytest

import fracas
from fracas.games.dungeon.entries import Face
from fracas.games.dungeon.tables import EventType
from fracas.packs.loader import inspect
from fracas.packs.text import LANGUAGES

PACK = fracas.load_pack("dungeon")
ENEMIES = PACK.rows("enemies")
ABILITIES = {
    f"ability_{name}" for name in ("debuff_reduce", "debuff_dot", "debuff_blind", "ignore_armor", "weaken")
}


def themes(language):
    return fracas.start("dungeon").game.codex(PACK, language).themes


def faces(theme):
    """Everything that the theme names and pictures, by table and id."""
    tables = {field.name: getattr(theme, field.name) for field in fields(theme)}
    lists = {table: rows for table, rows in tables.items() if isinstance(rows, list)}
    return {(table, row.id): row for table, rows in lists.items() for row in rows if isinstance(row, Face)}


def drawn():
    return [row for row in PACK.tables["events"] if row["weight"] and row["type"] != "event_boss"]


def bosses():
    return [PACK.rows("events")[floor["boss"]] for floor in PACK.tables["floors"]]


def test_the_pack_loads_without_a_warning():
    assert inspect("dungeon").faults == ()


def test_four_characters_have_the_four_classic_skills_between_them():
    characters = PACK.tables["characters"]
    skills = {row[column] for row in characters for column in ("combat_skill", "explore_skill")}
    assert len(characters) >= 4
    assert skills >= {"double_strike", "elemental_burst", "foresight", "evade"}


def test_some_characters_are_open_from_the_start_and_some_are_not():
    assert {bool(row["unlock"]) for row in PACK.tables["characters"]} == {True, False}


def test_twelve_enemies_have_the_five_abilities_between_them():
    met = {enemy for row in drawn() for enemy in row["enemies"]}
    assert len(met) >= 12
    assert {ability for enemy in met for ability in ENEMIES[enemy]["passives"]} >= ABILITIES


def test_there_are_four_bosses_and_two_have_phases():
    assert len({boss["id"] for boss in bosses()}) >= 4
    assert sum(len(boss["enemies"]) > 1 for boss in bosses()) >= 2


def test_twenty_events_cover_the_eight_types():
    assert len(drawn()) >= 20
    assert {row["type"] for row in drawn() + bosses()} == {each.value for each in EventType}


def test_the_six_consumables_are_there_with_their_timings():
    timings = {f"consumable_atk_{letter}": "combat" for letter in "abc"}
    timings |= {"consumable_def_a": "any", "consumable_def_b": "any", "consumable_def_c": "check"}
    assert {name: PACK.rows("consumables")[name]["timing"] for name in timings} == timings


def test_no_floor_is_easier_than_the_one_above():
    difficulties = [row["difficulty"] for row in PACK.tables["floors"]]
    assert difficulties == sorted(difficulties)


def test_every_text_is_in_all_three_languages():
    assert [row["id"] for row in PACK.tables["text"] if not all(map(row.get, LANGUAGES))] == []


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_no_english_name_or_sentence_shows_in_chinese(language):
    for theme in themes(language):
        texts = [part for face in faces(theme).values() for part in (face.name, face.lore, face.text)]
        texts += [outcome.text for event in theme.events for outcome in event.outcomes]
        texts += [*theme.terms.values(), *(floor.name for floor in theme.floors)]
        assert [text for text in texts if re.search("[a-z{]", text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tooltip_is_written_out(language):
    for theme in themes(language):
        for face in (*theme.skills, *theme.consumables, *theme.statuses, *theme.passives, *theme.offers):
            assert face.text and "{" not in face.text and "phrase." not in face.text, face.id


def test_every_place_and_creature_has_its_lore():
    for theme in themes("en"):
        places = [event for event in theme.events if event.type != "event_combat"]
        told = (theme, *theme.floors, *theme.characters, *theme.enemies, *places)
        assert [row.id for row in told if not row.lore] == []


def test_the_second_theme_has_a_twin_of_every_text():
    keys = {key for key in PACK.rows("text") if not key.startswith(("themes.", "station.", "phrase."))}
    assert {f"station.{key}" for key in keys} <= set(PACK.rows("text"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_second_theme_changes_every_name(language):
    first, second = themes(language)
    ours, theirs = faces(first), faces(second)
    assert ours.keys() == theirs.keys()
    assert [key for key in ours if ours[key].name == theirs[key].name] == []
    assert not set(first.terms.values()) & set(second.terms.values())
    assert not {floor.name for floor in first.floors} & {floor.name for floor in second.floors}


def test_the_second_theme_changes_every_picture():
    first, second = themes("en")
    ours, theirs = faces(first), faces(second)
    assert [key for key in ours if ours[key].icon == theirs[key].icon] == []
    assert [name for name, prop in first.props.items() if prop == second.props[name]] == []
    assert len({floor.backdrop.scenery for floor in first.floors + second.floors}) == 2 * len(first.floors)


def test_the_second_themes_sentences_use_its_own_words():
    first, second = themes("en")
    words = [face.name for face in (*first.resources, *first.statuses, *first.consumables)]
    old = re.compile(rf"\b({'|'.join([*words, *first.terms.values()])})s?\b")
    texts = [face.text for face in faces(second).values()] + [offer.cost for offer in second.offers]
    texts += [outcome.text for event in second.events for outcome in event.outcomes]
    assert [text for text in texts if old.search(text)] == []
