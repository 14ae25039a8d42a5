"""Checks a rule with a row of the tests table, in a mod that is written for it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fracas.kernel.registry import find_game
from fracas.packs.loader import inspect
from tests.games.mods import mod, write_mod

# Ships with 100 HP, whose one skill does nothing but name a target.
HULK = {"id": "hulk", "hp": 100, "cost": 1, "skills": "shot"}


def verdict(do="", expect="1", game="ships", given="", luck="", first="hulk", second="hulk", **tables):
    if game == "ships":
        tables["ships"] = [HULK, *({**HULK, **row} for row in tables.get("ships", ()))]
        tables.setdefault("skills", [{"id": "shot", "effect": "damage(10)"}])
    test = {
        "id": "it",
        "first": first,
        "second": second,
        "given": given,
        "luck": luck,
        "do": do,
        "expect": expect,
    }
    (result,) = find_game(game).test(mod(game, tests=[test], **tables))
    return result


def holds(do="", expect="1", **scene):
    result = verdict(do, expect, **scene)
    assert result.ok, result.message()
    return True


def faults(game="party", **tables):
    """Each as its place, its message and the text that it underlines."""
    with TemporaryDirectory() as folder:
        found = inspect(write_mod(Path(folder), game, **tables)).faults
    return [
        (each.place, each.message, each.source[slice(*each.span)] if each.span else "")
        for each in found
        if not each.warning
    ]
