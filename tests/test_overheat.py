"""The example combat plugin, which adds columns and words to the general battle."""

import json
import re
from pathlib import Path

import pytest

import fracas
from examples.overheat.overheat.game import Overheat
from fracas import Command
from fracas.conformance import CHECKS, Subject
from fracas.kernel import registry
from fracas.kernel.records import plain
from fracas.lab.batch import plan, play
from fracas.packs.loader import inspect

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "examples" / "overheat"
SOURCE = (FOLDER / "overheat" / "game.py").read_text("utf-8")


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    fracas.register(Overheat())


def fight(first, second, *moves):
    match = fracas.start("overheat", 1, options={"first": first, "second": second})
    for move in moves:
        match.send(match.waiting[0], Command("use", *move))
    return match


def hp_and_heat(match):
    return [(unit["hp"], unit["stats"]["heat"]) for unit in match.view(None)["units"]]


def test_it_is_150_lines_of_python_or_fewer_and_no_other_code():
    files = [each for each in FOLDER.rglob("*") if each.is_file() and each.suffix != ".pyc"]
    assert {each.suffix for each in files} == {".py", ".csv", ".toml"}
    assert sum(len(each.read_text("utf-8").splitlines()) for each in files if each.suffix == ".py") <= 150


def test_the_tutorial_quotes_it_as_it_is():
    quoted = re.findall(r"```py\n(.*?)```", (ROOT / "docs" / "make-a-game.md").read_text("utf-8"), re.DOTALL)
    assert len(quoted) >= 4
    assert [code for code in quoted if code not in SOURCE] == []


@pytest.mark.parametrize("check", CHECKS)
def test_it_conforms(check):
    check(Subject("overheat"))


def test_its_pack_has_no_warnings_and_is_told_in_each_language():
    report = inspect(Overheat.pack_folder)
    assert report.faults == ()
    codex = Overheat().codex(report.pack, "en")
    hose = next(skill for skill in codex.skills if skill.id == "hose")
    assert hose.text == "Deal 2 damage. Move up to 4 of its own Heat to the target."
    assert codex.units[0].notes == ["Blowout: Burst", "Cools by 1 when it rests"]
    chinese = plain(Overheat().codex(report.pack, "zh-Hant"))
    entries = [each for table in ("units", "skills", "statuses", "passives") for each in chinese[table]]
    told = [[each["name"], each["text"], each.get("notes")] for each in entries]
    assert re.findall("[a-z]{2,}", json.dumps(told, ensure_ascii=False).replace("null", "")) == []


def test_a_robot_heats_as_it_acts_hits_harder_for_it_and_cools_as_it_rests():
    moves = [(0, "piston", 2), (2, "hose", 1), (0, "piston", 2), (2, "hose", 1), (1, "hose", 2)]
    match = fight("anvil kettle", "buzz", *moves)
    assert hp_and_heat(match) == [(32, 6 - 1), (25 - 4, 0), (21 - 4 - 7 - 2, 0)]


def test_pump_moves_only_what_its_user_has():
    match = fight("kettle", "anvil", (0, "scald"), (1, "plating", 1), (0, "hose", 1))
    assert [heat for _, heat in hp_and_heat(match)] == [0, 1 + 2 + 2]


def test_one_blowout_sets_off_the_next():
    match = fight("kettle", "anvil", (0, "scald"), (1, "piston", 0), (0, "scald"), (1, "piston", 0))
    events = match.send(0, Command("use", 0, "scald"))
    used = [event.ability for event in events if event.type == "action"]
    assert used == ["scald", "boil_over", "burst"]


def test_the_battle_is_a_draw_when_its_rounds_run_out():
    match = fight("anvil", "anvil")
    while match.result is None:
        match.send(match.waiting[0], Command("end"))
    assert (match.result, match.length) == (fracas.Result.draw(), 30)


def test_a_seat_s_moves_are_its_choices_in_order():
    match = fracas.start("overheat")
    moves = [[move["unit"], move["skill"], move["target"]] for move in match.view(0)["moves"]]
    assert moves == [[*command.args, None][:3] for command in match.choices(0)[:-1]] != []
    assert match.choices(0)[-1] == Command("end")
    assert match.view(1)["moves"] == match.view(None)["moves"] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"first": "anvil " * 25}, "option first: .*room for 8"),
        ({"second": "anvl"}, 'unknown unit or team "anvl"; did you mean "anvil"'),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(fracas.BadOption, match=message):
        fracas.start("overheat", options=options)


def test_the_stock_bot_beats_chance_from_either_side():
    pack = fracas.load_pack("overheat")
    assert play(plan(pack, {}, ["smart", "random"], 10, 0)).wins[0] >= 8
    assert play(plan(pack, {}, ["random", "smart"], 10, 0)).wins[1] >= 8


@pytest.mark.parametrize(("table", "id"), [("units", "fuse"), ("skills", "detonate"), ("skills", "rivets")])
def test_the_studio_tries_a_row_on_the_designer_s_team(table, id):
    demo = Overheat().playtest(fracas.load_pack("overheat"), table, id)
    assert demo.options == {"first": "fuse,kettle,sparky"}
