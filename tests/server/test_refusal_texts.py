"""Every refusal that can reach a browser is translated, and no translation has outlived its message."""

import ast
import json
import re
from functools import cache
from pathlib import Path

import pytest

pytestmark = pytest.mark.source

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src/fracas"
TABLES = sorted(ROOT.glob("web/src/locales/*.json"))
SERVING = ("combat/battle", "games", "kernel", "server", "packs/editing", "packs/writing/archive.py")
# A table's faults are in English, and the last is told only in a terminal.
UNTRANSLATED = {"CellError", "PackError", "CannotServe"}
# These speak only to whoever starts the server, in a terminal.
STARTING = ("backup", "data_folder", "migrations", "encryption", "opening", "postgres", "transfer")


@cache
def trees():
    return {path: ast.parse(path.read_text()) for path in SOURCE.rglob("*.py")}


@cache
def constants():
    statements = (each for tree in trees().values() for each in tree.body if isinstance(each, ast.Assign))
    return {ast.unparse(each.targets[0]): each.value for each in statements}


def templates(node):
    """The texts that an expression can be, with {} for each value that is filled in."""
    match node:
        case ast.Constant(str(text)):
            return {text}
        case ast.JoinedStr(parts):
            return {"".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)}
        case ast.IfExp(body=body, orelse=other):
            return templates(body) | templates(other)
        case ast.Name(name) if name.isupper():
            return templates(constants().get(name))
    return set()


def kinds_of_refusal():
    classes = [node for tree in trees().values() for node in tree.body if isinstance(node, ast.ClassDef)]
    kinds = {"FracasError", "Problem"}
    while more := {each.name for each in classes if kinds & {*map(ast.unparse, each.bases)}} - kinds:
        kinds |= more
    return kinds - UNTRANSLATED


def refusals():
    kinds = kinds_of_refusal()
    for path, tree in trees().items():
        if path.relative_to(SOURCE).as_posix().startswith(SERVING) and path.stem not in STARTING:
            for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
                if ast.unparse(call.func).removeprefix("messages.") in kinds:
                    yield from templates(call.args[-1])


def test_the_shipped_languages_are_among_the_tables():
    assert {table.stem for table in TABLES} >= {"en", "zh-Hans", "zh-Hant"}


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.stem)
def test_every_refusal_is_translated(table):
    translations = json.loads(table.read_text(encoding="utf-8-sig"))["refusals"]
    worded = {text for text in refusals() if re.search("[a-z]", text)}
    written = {text for tree in trees().values() for node in ast.walk(tree) for text in templates(node)}
    assert sorted(worded - set(translations)) == []
    assert sorted(set(translations) - written) == []
    for english, translation in translations.items():
        blanks = [int(number) for number in re.findall(r"[{\[](\d)[}\]]", translation)]
        assert max(blanks, default=0) <= english.count("{}"), english
