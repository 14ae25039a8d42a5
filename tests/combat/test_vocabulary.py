"""Every word of the language has its phrases and its place in the reference."""

import csv
import re
from pathlib import Path

import pytest

from fracas.combat.language.core import ASSIGN, OPERATORS, SETTERS, STACKS_OF, STEPS
from fracas.combat.language.narrator import PHRASES
from fracas.kernel.registry import find_game

REFERENCE = Path(__file__).parents[2] / "docs" / "reference"
SCHEMAS = {
    game: find_game(game).schema for game in ("ships", "party", "dungeon", "blocks", "arena", "battle")
}
VOCABULARIES = {game: schema.vocabulary for game, schema in SCHEMAS.items()}
GRAMMAR = [*OPERATORS.values(), *STEPS.values(), *SETTERS.values(), ASSIGN, STACKS_OF]
VERBS = [
    pytest.param(game, verb, id=f"{game}-{verb.phrase or verb.name}")
    for game, vocabulary in VOCABULARIES.items()
    for verb in (*vocabulary.verbs, *vocabulary.facts, *GRAMMAR)
    # No codex reads out the formula for XP, or a test.
    if verb.only not in ("xp", "test")
]
ROWS = {
    game: [
        row
        for file in (PHRASES, *schema.phrases)
        for row in csv.DictReader(file.read_text("utf-8").splitlines())
    ]
    for game, schema in SCHEMAS.items()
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
    # How long a status lasts is added by `phrase.lasting`.
    parts = {param.name for param in verb.params if param.name != "lasts"} | (
        {"more"} if verb.more else set()
    )
    assert placeholders(BY_ID[game][f"phrase.{verb.phrase or verb.name}"]["en"]) == parts


@each_game
def test_every_stat_and_trigger_has_a_name(game):
    names = [
        *(f"stats.{name}" for name in VOCABULARIES[game].stats),
        *(
            f"triggers.{name}"
            for name in VOCABULARIES[game].triggers
            if name not in VOCABULARIES[game].unused
        ),
    ]
    assert [name for name in names if name not in BY_ID[game]] == []


@each_game
def test_the_reference_gives_every_word_with_its_parameters_and_meaning(game):
    vocabulary = VOCABULARIES[game]
    words = [verb.usage for verb in vocabulary.verbs] + [f".{fact.name}" for fact in vocabulary.facts]
    triggers = [name for name in vocabulary.triggers if name not in vocabulary.unused]
    page = (REFERENCE / f"{game}.md").read_text("utf-8")
    described = re.findall(r"^\| `([^`]+)` \| [^|]+ \|$", page, re.MULTILINE)
    assert [word for word in (*words, *vocabulary.stats, *triggers) if word not in described] == []
