"""Follows docs/make-a-skill.md to the letter."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from tests.games.party.scenes import Scene
from tests.serving import Server

PAGE = (Path(__file__).parents[2] / "docs" / "make-a-skill.md").read_text("utf-8")
CHECK, TIMELINE = re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL)
SERVE, SIM = re.findall(r"```sh\n(.*?)\n```", PAGE)


def write_tides(folder: Path) -> Path:
    (folder / "tides").mkdir()
    for name, text in re.findall(r"`(tides/[\w.]+)`\n\n```\w*\n(.*?)```", PAGE, re.DOTALL):
        (folder / name).write_text(text, "utf-8")
    return folder / "tides"


def serve_tides(folder: Path) -> Server:
    write_tides(folder)
    program, command, *arguments = shlex.split(SERVE)
    assert (program, command) == ("fracas", "serve")
    return Server(folder, arguments=arguments)


@pytest.fixture(scope="module")
def tides(tmp_path_factory):
    return write_tides(tmp_path_factory.mktemp("designer"))


def run(command: str, tides: Path) -> str:
    arguments = [sys.executable, "-m", *shlex.split(command)]
    return subprocess.run(arguments, cwd=tides.parent, capture_output=True, text=True, check=True).stdout


def test_the_pack_is_six_files_and_no_code(tides):
    assert sorted(file.suffix for file in tides.iterdir()) == [".csv"] * 5 + [".toml"]


def test_the_commands_print_what_the_page_shows(tides):
    command, printed = CHECK
    assert re.sub(r"\d+ rows", "", run(command, tides)) == re.sub(r"\d+ rows", "", printed)
    command, printed = TIMELINE
    assert run(command, tides) == printed
    assert "20 games" in run(SIM, tides)


@pytest.mark.parametrize(("aim", "row"), [(1, [0, 1, 2, 3]), (6, [4, 5, 6, 7])])
def test_the_skill_hits_and_chills_exactly_one_row(tides, aim, row):
    options = {"first": "sable", "second": " ".join(["golem"] * 8)}
    battle = Scene(fracas.start("party", seed=1, pack=fracas.load_pack(tides), options=options), [])
    battle.match.send(0, battle.command("riptide", aim))
    enemies = battle.units[1:]
    assert [unit.slot for unit in enemies if unit.hp < unit.max_hp] == row
    assert [unit.slot for unit in enemies if "chill" in unit.held] == row


def test_the_skill_has_its_own_timeline_in_the_codex(tides):
    codex = fracas.start("party").game.codex(fracas.load_pack(tides), "en")
    assert [skill.name for skill in codex.skills if skill.id == "riptide"] == ["Riptide"]
    others = dict(codex.staging.timelines)
    own = others.pop("riptide")
    assert [(step.name, step.start) for step in own.steps] == [
        ("leap", 0),
        ("wave", 0.4),
        ("geyser", 0.8),
        ("walk", 1.2),
    ]
    assert [step.keyframe for step in own.steps if step.hit] == [0.9]
    assert own not in others.values()
