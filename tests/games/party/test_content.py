"""The built-in pack is as large, as translated and as hard as it should be."""

from itertools import pairwise

import pytest

import fracas
from fracas.kernel import rng
from fracas.lab.batch import plan, play
from fracas.packs.loader import inspect

PACK = fracas.load_pack("party")
LANGUAGES = ("en", "zh-Hans", "zh-Hant")
BATTLES = [PACK.rows("battles")[line["battle"]] for line in PACK.tables["story"] if line["battle"]]
GAMES = 30 if rng.__file__.endswith(".py") else 400


def test_the_pack_loads_without_a_warning():
    assert inspect("party").faults == ()


def test_the_campaign_has_eight_battles_with_scenes_between_them():
    assert len({battle["id"] for battle in BATTLES}) >= 8
    assert not any(line["battle"] and after["battle"] for line, after in pairwise(PACK.tables["story"]))


def test_the_campaign_uses_14_characters_30_skills_and_4_backdrops():
    cast = {slot.partition("@")[0] for row in BATTLES for slot in row["enemy"] + row["my_team"] if slot}
    assert len(cast) >= 14
    assert len({skill for name in cast for skill in PACK.rows("characters")[name]["skills"]}) >= 30
    assert len({battle["background"] for battle in BATTLES}) >= 4


def test_every_kind_of_target_has_a_skill_and_there_are_joint_skills():
    skills = PACK.tables["skills"]
    assert {row["targets"] for row in skills} == {"one", "row", "column", "all", "self", "ally", "allies"}
    assert any(row["casters"] for row in skills)


def test_every_row_has_its_text_in_every_language():
    tables = ("roles", "characters", "skills", "statuses", "passives", "backdrops", "battles")
    keys = {f"{table}.{row}" for table in tables for row in PACK.rows(table)}
    keys |= {f"story.{line['id']}" for line in PACK.tables["story"] if not line["battle"]}
    assert keys <= set(PACK.rows("text"))
    assert all(row[language] for row in PACK.tables["text"] for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tooltip_is_written_out(language):
    codex = fracas.start("party").game.codex(PACK, language)
    for entry in (*codex.skills, *codex.statuses, *codex.passives):
        assert entry.text and "{" not in entry.text and "phrase." not in entry.text, entry.id


@pytest.mark.parametrize(
    ("battle", "player", "least", "most"),
    [("first", "smart", 0.9, 1), ("last", "smart", 0.35, 0.65), ("last", "random", 0, 0.099)],
)
def test_the_campaign_starts_easy_and_ends_even(battle, player, least, most):
    tally = play(plan(PACK, {"battle": battle}, [player, "smart"], GAMES, 0))
    assert least <= tally.wins[0] / GAMES <= most
