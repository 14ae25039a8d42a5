"""Every recipe passes its own tests, reads well in its tooltips, and plays as a whole match."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

import fracas
from fracas.kernel.command import WAIT
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from fracas.kernel.save import resume
from fracas.packs.loader import inspect
from fracas.packs.text import LANGUAGES

ROOT = Path(__file__).parents[1]
RECIPES = sorted(each.parent.name for each in ROOT.glob("examples/cookbook/*/pack.toml"))
MOST_STEPS = 400

every_recipe = pytest.mark.parametrize("name", RECIPES)


@cache
def recipe(name):
    report = inspect(ROOT / "examples/cookbook" / name)
    assert report.faults == ()
    return report.pack


@every_recipe
def test_it_passes_its_tests_and_is_in_the_manual(name):
    verdicts = find_game(recipe(name).game).test(recipe(name))
    assert verdicts and [each.message() for each in verdicts if not each.ok] == []
    assert f"(../examples/cookbook/{name})" in (ROOT / "docs/cookbook.md").read_text("utf-8")


@every_recipe
def test_its_tooltips_are_whole_sentences(name):
    for language in LANGUAGES:
        codex = plain(find_game(recipe(name).game).codex(recipe(name), language))
        text = json.dumps(
            [codex.get(part) for part in ("skills", "abilities", "statuses", "passives", "own")]
        )
        assert not re.findall(r"\b(?:phrase|triggers|status|own)\.|\{amount|\{units", text)


def options_for(pack):
    """A match between the units of its last test."""
    test = pack.tables["tests"][-1]
    sides = {side: ",".join(test[side]) for side in ("first", "second")}
    return sides | {"party": {"level": 9}, "arena": {"wins": 1}}.get(pack.game, {})


@every_recipe
def test_a_match_goes_the_same_when_it_is_saved_cloned_or_explained(name):
    pack = recipe(name)
    explainer = find_game(pack.game).explainer(pack)
    options = options_for(pack) if pack.game != "arena" else {"first": pack.tables["tests"][-1]["first"][:1]}
    match, explained = (fracas.start(pack.game, 3, each, options) for each in (pack, explainer.pack))
    bots = [fracas.seat_bot(match, seat, "smart") for seat in (0, 1)]
    copy, reasons = fracas.load(json.loads(json.dumps(match.save()))), 0
    assert copy.pack.digest == pack.digest
    for step in range(MOST_STEPS):
        if match.result:
            break
        if step % 5 == 4:
            copy = resume(json.loads(json.dumps(match.save(pack=False))), lambda _: pack)
        seat = match.waiting[0] if match.waiting else step % 2
        command = bots[seat].choose() if match.choices(seat) else WAIT
        events, copy = match.send(seat, command) + match.advance(), copy.clone()
        assert copy.send(seat, command) + copy.advance() == events and copy.view(0) == match.view(0)
        told = []
        for move in (lambda: explained.send(seat, command), explained.advance):  # noqa: B023
            explainer.watch(explained.state)
            told += (some := move())
            reasons += sum(bool(each and each.steps) for each in explainer.reasons(some, "en"))
        assert told == events
    assert reasons > 0
