"""Every tool's report, in every language."""

import csv
import json
import re
from dataclasses import replace

import pytest

from fracas.lab.balance import balance
from fracas.lab.cells import find_cells, with_values
from fracas.lab.crew import Crew
from fracas.lab.curve import curve
from fracas.lab.diff import diff
from fracas.lab.meta import meta
from fracas.lab.reports.formats import as_csv, as_html, as_json, as_text
from fracas.lab.study import Setup
from fracas.lab.sweep import sweep
from fracas.lab.text import PHRASES
from fracas.lab.tune import tune
from fracas.lab.why import why
from fracas.packs.text import LANGUAGES, shipped
from tests.games.battle.games import game

EVIL = "=<script>alert(1)</script>"
NAMES = {
    "units.hero": "英雄",
    "units.rat": "老鼠",
    "skills.poke": "戳",
    "run.yard": "院子",
    "measures.left": "余",
}


@pytest.fixture(scope="module")
def setup():
    text = "\n".join(f"{id}|{EVIL}|{name}|{name}" for id, name in NAMES.items())
    pack = game(
        settings="id|company\nstandard|hero",
        units="id|hp\nhero|3\nrat|2",
        skills="id|effect\npoke|damage(roll(1, 2))",
        run="id|kind|enemies\nyard|fight|rat",
        measures="id|value\nleft|self.hp",
        text=f"id|en|zh-Hans|zh-Hant\n{text}",
    )
    return Setup(pack, bots=["random"], games=8)


TOOLS = {
    "balance": balance,
    "why": why,
    "meta": meta,
    "curve": curve,
    "sweep": lambda setup, crew: sweep(setup, "units.rat.hp=1,9", crew),
    "diff": lambda setup, crew: diff(
        setup, with_values(setup.pack, {find_cells(setup.pack, "units.rat.hp")[0]: "9"}), crew
    ),
    "tune": lambda setup, crew: tune(setup, ["units.rat.hp=1..9"], trials=2, crew=crew)[0],
}


@pytest.mark.parametrize("tool", TOOLS)
def test_a_report_has_no_english_in_chinese_and_names_stay_text(setup, tool):
    found = TOOLS[tool](setup, Crew())
    page = as_html(found).decode()
    assert "&lt;script&gt;" in page and "<script" not in page
    assert not any(
        cell.startswith("=")
        for row in csv.reader(as_csv(found).decode("utf-8-sig").splitlines())
        for cell in row
    )
    assert set(re.findall(r'href="#(replay-\d+)"', page)) <= set(re.findall(r'id="(replay-\d+)"', page))
    for language in LANGUAGES[1:]:
        page = as_html(found, language).decode()
        assert f'<html lang="{language}">' in page
        prose = re.sub(
            r"<style>.*?</style>|<code>.*?</code>|fracas sim[^<]*|--set[^<]*|<[^>]*>", " ", page, flags=re.S
        )
        words = set(re.findall(r"[A-Za-z]{3,}", prose + as_text(found, language)))
        assert words <= {
            "tiny",
            "random",
            "units",
            "rat",
            "hero",
            "skills",
            "poke",
            "measures",
            "Fracas",
            "game",
            "json",
        }
        assert json.loads(as_json(found, language))["summary"][0] in page


def test_every_phrase_has_the_same_parts_in_every_language():
    for id, row in shipped(PHRASES).items():
        assert len({frozenset(re.findall(r"\{\w+\}", row[each])) for each in LANGUAGES}) == 1, id


def test_the_new_tools_give_the_same_result_in_worker_processes(setup):
    with Crew(2) as crew:
        for tool in (why, meta, curve):
            assert tool(replace(setup, games=30), crew) == tool(replace(setup, games=30))
