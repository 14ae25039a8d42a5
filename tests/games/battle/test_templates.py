"""Each template is a finished game: it passes its own tests, and reads well in every language."""

import json
import re
from functools import cache

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from fracas.packs.loader import inspect
from fracas.packs.text import LANGUAGES

GAME = find_game("battle")

every_template = pytest.mark.parametrize("name", GAME.templates)


@cache
def template(name):
    report = inspect(GAME.templates[name])
    assert report.faults == ()
    return report.pack


def text_of(name, part, id):
    return next(each["text"] for each in plain(GAME.codex(template(name), "en"))[part] if each["id"] == id)


@every_template
def test_it_passes_its_own_tests(name):
    verdicts = GAME.test(template(name))
    assert len(verdicts) >= 15 and [each.message() for each in verdicts if not each.ok] == []


@every_template
@pytest.mark.parametrize("language", LANGUAGES)
def test_its_tooltips_are_short_and_in_the_language(name, language):
    codex = plain(GAME.codex(template(name), language))
    rows = [row for part in ("units", "skills", "statuses", "passives", "phases") for row in codex[part]]
    told = [text for row in rows for text in (row["name"], row["text"], *row.get("notes", ()))]
    assert max(map(len, told)) < 200
    assert not re.findall(r"[{_]" if language == "en" else r"[A-Za-z{]", json.dumps(told, ensure_ascii=False))


def test_a_status_that_only_other_cells_read_is_told_by_its_lore():
    assert text_of("deck", "statuses", "weak").startswith("Its hits deal 25% less damage. Counts down")


def test_a_skill_with_only_an_after_cell_is_told_without_afterwards():
    assert text_of("deck", "skills", "scatter") == "Hit a random enemy for 3, 3 times."


def run_of(name, bot, mode="run"):
    match = fracas.start("battle", 1, template(name), {"mode": mode})
    bots = [fracas.seat_bot(match, seat, bot) for seat in range(2 if mode == "versus" else 1)]
    while match.result is None:
        seat = match.waiting[0]
        assert "halted" not in [event.type for event in match.send(seat, bots[seat].choose())]
    return match.view()["run"]


@every_template
def test_both_bots_finish_its_run_and_smart_gets_further(name):
    smart, random = (run_of(name, bot)["companies"][0]["wins"] for bot in ("smart", "random"))
    assert smart >= 5 and smart > random


def test_two_who_shop_at_once_fight_until_one_has_no_lives():
    assert min(each["lives"] for each in run_of("line", "reference", "versus")["companies"]) == 0


@every_template
def test_every_stage_has_a_name_and_every_stop_has_words(name):
    for language in LANGUAGES:
        run = plain(GAME.codex(template(name), language))["run"]
        assert [each["id"] for each in run["stages"] if each["kind"] != "fight" and not each["text"]] == []
        told = [each[part] for each in run["stages"] + run["boons"] for part in ("name", "text")]
        assert not re.findall(r"[{_]" if language == "en" else r"[A-Za-z{]", "".join(told))
