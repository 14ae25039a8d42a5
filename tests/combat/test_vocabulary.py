"""Every word of the language has its phrases and its place in the docs."""

import csv
import re
from pathlib import Path

import pytest

from fracas.combat.language.core import ASSIGN, OPERATORS, STACKS_OF, STEPS
from fracas.combat.language.narrator import PHRASES
from fracas.games.arena import telling as arena_telling
from fracas.games.arena import verbs as arena_verbs
from fracas.games.blocks import codex as blocks_codex
from fracas.games.blocks import verbs as blocks_verbs
from fracas.games.dungeon import codex as dungeon_codex
from fracas.games.dungeon import verbs as dungeon_verbs
from fracas.games.party import codex as party_codex
from fracas.games.party import schema as party_schema
from fracas.games.party import verbs as party_verbs
from fracas.games.ships import codex as ships_codex
from fracas.games.ships import verbs as ships_verbs

PAGE = Path(__file__).parents[2] / "docs" / "cells.md"
VOCABULARIES = {
    "ships": ships_verbs.VOCABULARY,
    "party": party_verbs.VOCABULARY,
    "dungeon": dungeon_verbs.SKILL_VOCABULARY,
    "blocks": blocks_verbs.LOCK_VOCABULARY,
    "arena": arena_verbs.VOCABULARY,
}
WRITERS = {
    "ships": ships_codex,
    "party": party_codex,
    "dungeon": dungeon_codex,
    "blocks": blocks_codex,
    "arena": arena_telling,
}
GRAMMAR = [*OPERATORS.values(), *STEPS.values(), ASSIGN, STACKS_OF]
# The damage formula is read out in the codex, and has a word of its own.
NARRATED = VOCABULARIES | {"party": party_schema.DAMAGE.vocabulary}
VERBS = [
    pytest.param(game, verb, id=f"{game}-{verb.phrase or verb.name}")
    for game, vocabulary in NARRATED.items()
    for verb in (*vocabulary.verbs, *vocabulary.facts, *GRAMMAR)
]
ROWS = {
    game: [
        row
        for file in (PHRASES, writer.OWN_PHRASES)
        for row in csv.DictReader(file.read_text("utf-8").splitlines())
    ]
    for game, writer in WRITERS.items()
}
BY_ID = {game: {row["id"]: row for row in rows} for game, rows in ROWS.items()}

each_game = pytest.mark.parametrize("game", VOCABULARIES)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@each_game
def test_every_phrase_has_three_languages_with_the_same_placeholders(game):
    for row in ROWS[game]:
        for language in ("en", "zh-Hans", "zh-Hant"):
            assert row[language] and placeholders(row[language]) == placeholders(row["en"]), row["id"]


@pytest.mark.parametrize(("game", "verb"), VERBS)
def test_a_verbs_phrase_uses_exactly_its_parameters(game, verb):
    parts = {param.name for param in verb.params} | ({"more"} if verb.more else set())
    assert placeholders(BY_ID[game][f"phrase.{verb.phrase or verb.name}"]["en"]) == parts


@each_game
def test_every_stat_and_trigger_has_a_name(game):
    names = [
        *(f"stats.{name}" for name in VOCABULARIES[game].stats),
        *(f"triggers.{name}" for name in VOCABULARIES[game].triggers),
    ]
    assert [name for name in names if name not in BY_ID[game]] == []


@each_game
def test_the_docs_give_every_word_with_its_parameters(game):
    vocabulary = NARRATED[game]
    words = [verb.usage for verb in vocabulary.verbs] + [f".{fact.name}" for fact in vocabulary.facts]
    page = PAGE.read_text("utf-8")
    assert [
        word for word in (*words, *vocabulary.stats, *vocabulary.triggers) if f"`{word}`" not in page
    ] == []
