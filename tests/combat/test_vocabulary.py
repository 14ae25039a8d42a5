"""Every word of the language has its phrases and its place in the docs."""

import csv
import re
from pathlib import Path

import pytest

from fracas.combat.language.core import ASSIGN, OPERATORS, STACKS_OF, STEPS
from fracas.combat.language.narrator import PHRASES
from fracas.games.ships.codex import OWN_PHRASES
from fracas.games.ships.verbs import VOCABULARY

PAGE = Path(__file__).parents[2] / "docs" / "cells.md"
VERBS = [*VOCABULARY.verbs, *VOCABULARY.facts, *OPERATORS.values(), *STEPS.values(), ASSIGN, STACKS_OF]
ROWS = [
    row for file in (PHRASES, OWN_PHRASES) for row in csv.DictReader(file.read_text("utf-8").splitlines())
]
BY_ID = {row["id"]: row for row in ROWS}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_phrase_has_three_languages_with_the_same_placeholders():
    for row in ROWS:
        for language in ("en", "zh-Hans", "zh-Hant"):
            assert row[language] and placeholders(row[language]) == placeholders(row["en"]), row["id"]


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.phrase or verb.name)
def test_a_verbs_phrase_uses_exactly_its_parameters(verb):
    parts = {param.name for param in verb.params} | ({"more"} if verb.more else set())
    assert placeholders(BY_ID[f"phrase.{verb.phrase or verb.name}"]["en"]) == parts


def test_every_stat_and_trigger_has_a_name():
    names = [
        *(f"stats.{name}" for name in VOCABULARY.stats),
        *(f"triggers.{name}" for name in VOCABULARY.triggers),
    ]
    assert [name for name in names if name not in BY_ID] == []


def test_the_docs_give_every_word_with_its_parameters():
    words = [verb.usage for verb in VOCABULARY.verbs] + [f".{fact.name}" for fact in VOCABULARY.facts]
    page = PAGE.read_text("utf-8")
    assert [
        word for word in (*words, *VOCABULARY.stats, *VOCABULARY.triggers) if f"`{word}`" not in page
    ] == []
