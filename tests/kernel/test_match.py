import ast
import copy
import json
import sys
from pathlib import Path

import pytest

import fracas
from fracas import BadOption, Command, IllegalCommand, UnknownName


def test_the_first_choice_always_plays_to_the_end():
    for options in ({"mode": "battle"}, {"mode": "advanced"}, None):
        match = fracas.start("ships", seed=7, pack=None, options=options)
        while match.result is None:
            for seat in match.waiting:
                events = match.send(seat, match.choices(seat)[0])
            assert match.advance() == []
        assert events[-1].to_json() == {"type": "end", "winner": match.result.winner, "rounds": match.length}
        assert (match.waiting, match.choices(0), match.view(None)["stage"]) == ([], [], "over")
        with pytest.raises(IllegalCommand, match="the match is over"):
            match.send(0, Command("rest"))


def test_a_command_may_be_its_json_form():
    match = fracas.start("ships", seed=1)
    match.send(0, json.loads(json.dumps(Command("use", 2).to_json())))
    assert match.view(0)["orders"] == [{"ship": 0, "ability": "cannon3", "targets": []}]


@pytest.mark.parametrize(
    ("seat", "command", "message"),
    [
        (0, Command("use", 7), "ship 0 (middle) needs an action; choose from use 0, use 1, use 2, rest"),
        (1, Command("rest"), "it is seat 0's round"),
        (2, Command("rest"), "there is no seat 2"),
        (-1, Command("rest"), "there is no seat -1"),
        ("0", Command("rest"), "there is no seat '0'"),
        (0, "rest", "a command is one of the choices"),
        (0, None, "a command is one of the choices"),
        (0, {"verb": "use", "args": [True]}, "a command is one of the choices"),
        (0, {"verb": "use", "args": [1.0]}, "a command is one of the choices"),
    ],
)
def test_an_illegal_command_says_why_and_changes_nothing(seat, command, message):
    match = fracas.start("ships", seed=1)
    before = match.save()
    with pytest.raises(IllegalCommand) as refusal:
        match.send(seat, command)
    assert message in str(refusal.value)
    assert match.save() == before


def test_a_draft_commits_whole_or_not_at_all():
    match = fracas.start("ships", seed=1)
    before = match.save()
    with pytest.raises(IllegalCommand, match="send target 4 to target 7"):
        match.commit(0, [Command("rest"), Command("use", 0), Command("target", 0)])
    assert match.save() == before
    assert match.commit(0, [Command("rest")] * 4)[0].type == "round"


@pytest.mark.parametrize("draft", [None, Command("rest"), {"verb": "rest"}])
def test_a_draft_must_be_a_list(draft):
    with pytest.raises(IllegalCommand, match="a draft is a list"):
        fracas.start("ships").preview(0, draft)


def test_deepcopy_gives_an_independent_match():
    match = fracas.start("ships", seed=1)
    twin = copy.deepcopy(match)
    twin.commit(0, [Command("rest")] * 4)
    assert (match.length, twin.length) == (0, 1)


def test_changing_a_save_or_a_view_does_not_reach_the_match():
    match = fracas.start("ships", seed=1, options={"first": ["big"]})
    before = json.dumps(match.save())
    save = match.save()
    save["pack"]["tables"]["ships"][0]["skills"].clear()
    save["options"]["first"].clear()
    match.view(0)["ships"].clear()
    assert json.dumps(match.save()) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"first": ["bgi"]}, 'option first: unknown ship "bgi"; did you mean "big"?'),
        ({"first": "galleon"}, '"galleon" is the name of the ship "big"; write that'),
        ({"mdoe": "boss"}, 'unknown option "mdoe"; did you mean "mode"?'),
        ({"mode": "random", "money": "lots"}, "option money: 'lots' is not a whole number"),
        ({"mode": "random", "money": 2.5}, "option money: '2.5' is not a whole number"),
        ({"money": 5}, "option money does nothing in battle mode; set mode to advanced or random"),
        ({"first": []}, "option first: a fleet needs a ship"),
        ({"mode": "test"}, "fracas sim ships --scenarios FILE"),
        (["mode"], "options are a mapping"),
    ],
)
def test_a_bad_option_says_what_to_do(options, message):
    with pytest.raises(BadOption) as refusal:
        fracas.start("ships", options=options)
    assert message in str(refusal.value)


def test_an_unknown_game_is_named():
    with pytest.raises(UnknownName, match='did you mean "ships"'):
        fracas.start("ship")


def test_rules_import_only_the_standard_library_and_read_no_clock():
    source = Path(__file__).parents[2] / "src" / "fracas"
    allowed = {*sys.stdlib_module_names, "fracas"} - {"random", "time", "datetime", "os", "math", "pickle"}
    files = [file for folder in ("kernel", "combat", "games") for file in (source / folder).rglob("*.py")]
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            # IEEE 754 fixes a square root to the last bit, so it alone is the same on every platform.
            if isinstance(node, ast.ImportFrom) and ast.unparse(node) == "from math import sqrt":
                continue
            if isinstance(node, ast.Import | ast.ImportFrom) and file.name != "native.py":
                modules = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                )
                assert {module.split(".")[0] for module in modules} <= allowed, file
